package btxml

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// WithNames returns fsys for a loader whose errors should call each file by
// name(path), such as the path that the user knows it by.
func WithNames(fsys fs.FS, name func(path string) string) fs.FS { return namedFS{fsys, name} }

type namedFS struct {
	fs.FS
	name func(path string) string
}

// Embedding hides these, and an overlay's would be lost.

func (n namedFS) ReadDir(dir string) ([]fs.DirEntry, error) { return fs.ReadDir(n.FS, dir) }
func (n namedFS) Stat(path string) (fs.FileInfo, error)     { return fs.Stat(n.FS, path) }

// A reader reads files and their includes, each once.
type reader struct {
	namedFS
	problems *diag.Problems
	byPath   map[string]*file
	files    []*file  // Each after its includes.
	chain    []string // The paths being read, outermost first.
	bytes    int
}

func newReader(fsys fs.FS, problems *diag.Problems) *reader {
	named, ok := fsys.(namedFS)
	if !ok {
		named = namedFS{fsys, func(path string) string { return path }}
	}
	return &reader{namedFS: named, problems: problems, byPath: map[string]*file{}}
}

// readTop reads a file that the user asked for.
func (r *reader) readTop(name string) *file {
	return r.read(path.Clean(name), diag.Start(r.name(name)))
}

// read returns the file at name. If it cannot be had, the fault is at wantedAt.
func (r *reader) read(name string, wantedAt diag.Pos) *file {
	if f := r.byPath[name]; f != nil {
		return f
	}
	f := &file{path: name, broken: true, ports: map[string][]ai.Attr{}, reaches: map[*file]bool{}}
	data, err := r.contents(name)
	if err != nil {
		r.problems.Add(wantedAt, "cannot read %s: %s", r.name(name), r.whyNot(name, err))
		return f
	}
	r.byPath[name] = f
	if root := parse(r.name(name), data, r.problems); root != nil {
		f.fill(root, r.problems)
	}
	r.chain = append(r.chain, name)
	for _, target := range f.includes {
		included := r.include(f, target)
		f.broken = f.broken || included == nil || included.broken
		if included != nil && r.byPath[included.path] == included && !f.reaches[included] {
			f.reaches[included] = true
			maps.Copy(f.reaches, included.reaches)
		}
	}
	r.chain = r.chain[:len(r.chain)-1]
	r.files = append(r.files, f)
	return f
}

func (r *reader) include(from *file, target ai.Attr) *file {
	relative := strings.ReplaceAll(target.Value, `\`, "/") // As typed on Windows.
	name := path.Join(path.Dir(from.path), relative)
	if path.IsAbs(relative) || strings.Contains(relative, ":") || !fs.ValidPath(name) {
		r.problems.Add(target.Pos, "include %q is outside the folder; copy that file in, and give its path from this one", target.Value)
		return nil
	}
	if i := slices.Index(r.chain, name); i >= 0 {
		var cycle []string
		for _, link := range slices.Concat(r.chain[i:], []string{name}) {
			cycle = append(cycle, r.name(link))
		}
		r.problems.Add(target.Pos, "include cycle: %s; move what they share to a file of its own", strings.Join(cycle, " -> "))
		return nil
	}
	return r.read(name, target.Pos)
}

func (r *reader) contents(name string) ([]byte, error) {
	if len(r.byPath) >= MaxFiles {
		return nil, fmt.Errorf("it makes more than %d files, which is the limit; merge some", MaxFiles)
	}
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(r.FS, name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a plain file; name an XML file")
	}
	opened, err := r.Open(name)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	data, err := io.ReadAll(io.LimitReader(opened, int64(MaxBytes-r.bytes+1)))
	if r.bytes = min(r.bytes+len(data), MaxBytes+1); r.bytes > MaxBytes {
		return nil, fmt.Errorf("it makes more than %d MiB of XML, which is the limit; use fewer or smaller files", MaxBytes>>20)
	}
	return data, err
}

// whyNot words a file system's error without the path, which the user may not know.
func (r *reader) whyNot(name string, err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		neighbours, _ := r.xmlFiles(path.Dir(name))
		return "there is no such file" + r.problems.Suggest(path.Base(name), neighbours)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return err.Error()
}

// xmlFiles lists a folder's trees, less what editors leave beside them.
func (r *reader) xmlFiles(dir string) (names []string, err error) {
	entries, err := fs.ReadDir(r.FS, dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(path.Ext(name), ".xml") && !strings.ContainsAny(name[:1], ".#~") && !entry.IsDir() {
			names = append(names, name)
		}
	}
	return names, err
}
