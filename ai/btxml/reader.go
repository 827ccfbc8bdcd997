package btxml

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/files"
)

const treeExtension, projectExtension = ".xml", ".btproj"

// A reader reads files and their includes, each once.
type reader struct {
	namedFS
	problems, warnings *diag.Problems
	known              map[string]*file  // By identity.
	files              []*file           // Each after its includes.
	chain              []*file           // Those being read, outermost first.
	texts              map[string]string // By path.
	bytes              int
}

func newReader(fsys fs.FS, problems, warnings *diag.Problems) *reader {
	return &reader{
		namedFS: namedFS{fsys, files.NamesOf(fsys)}, problems: problems, warnings: warnings,
		known: map[string]*file{}, texts: map[string]string{},
	}
}

// paths lists the files that have been read, each after its includes.
func (r *reader) paths() (paths []string) {
	for _, f := range r.files {
		paths = append(paths, f.path)
	}
	return paths
}

// readFolder reads the tree files and projects that are straight in a folder.
func (r *reader) readFolder(dir string) {
	names, err := files.List(r.FS, dir, treeExtension, projectExtension)
	switch {
	case err != nil:
		r.problems.Add(diag.Pos{}, "cannot read the folder %s: %s", r.name(dir), r.whyNot(dir, err))
	case len(names) > MaxFiles:
		r.problems.Add(diag.Pos{}, "the folder %s has more than %d tree files, which is the limit; merge some",
			r.name(dir), MaxFiles)
		return
	}
	for _, name := range names {
		r.readTop(path.Join(dir, name))
	}
}

// readTop reads a file that is wanted for its own sake, and not only as an include.
func (r *reader) readTop(name string) *file {
	f := r.read(path.Clean(name), diag.Start(r.name(name)))
	f.isTop = true
	return f
}

// identity is the same for two spellings of one file, where capitals make no difference.
func (r *reader) identity(name string) string {
	if info, err := fs.Stat(r.FS, name); err == nil {
		return path.Join(strings.ToLower(path.Dir(name)), info.Name())
	}
	return name
}

// read returns the file at name. If it cannot be had, the fault is at wantedAt.
func (r *reader) read(name string, wantedAt diag.Pos) *file {
	identity := r.identity(name)
	if f := r.known[identity]; f != nil {
		return f
	}
	f := &file{path: name, broken: true, ports: map[string][]ai.Attr{}, reaches: map[*file]bool{}}
	data, err := r.contents(name)
	if err != nil {
		r.problems.Add(wantedAt, "cannot read %s: %s", r.name(name), r.whyNot(name, err))
		return f
	}
	r.known[identity], f.wasRead, r.texts[name] = f, true, string(data)
	if root := parse(r.name(name), data, r.problems); root != nil {
		f.fill(root, r.problems)
	}
	r.chain = append(r.chain, f)
	for _, target := range f.includes {
		r.include(f, target)
	}
	r.chain = r.chain[:len(r.chain)-1]
	r.files = append(r.files, f)
	return f
}

func (r *reader) include(from *file, target ai.Attr) {
	relative := strings.ReplaceAll(target.Value, `\`, "/") // As typed on Windows.
	name := path.Join(path.Dir(from.path), relative)
	outside := path.IsAbs(relative) || strings.Contains(relative, ":") || !fs.ValidPath(name)
	if from.isProject() {
		r.includeInProject(from, target, name, outside)
		return
	}
	if outside {
		r.problems.Add(target.Pos, "include %q is outside the folder; "+
			"copy that file in, and give its path from this one", target.Value)
		from.broken = true
		return
	}
	included := r.read(name, target.Pos)
	from.broken = from.broken || included.broken
	if included == from {
		r.problems.Add(target.Pos, "this file includes itself, since it replaces any other of its name, "+
			"whatever the capitals; rename it")
		from.broken = true
	} else if i := slices.Index(r.chain, included); i >= 0 {
		var cycle []string
		for _, link := range slices.Concat(r.chain[i:], []*file{included}) {
			cycle = append(cycle, r.name(link.path))
		}
		r.problems.Add(target.Pos, "include cycle: %s; move what they share to a file of its own",
			strings.Join(cycle, " -> "))
		from.broken = true
	} else if included.wasRead && !from.reaches[included] {
		from.reaches[included], included.isIncluded = true, true
		maps.Copy(from.reaches, included.reaches)
	}
}

// includeInProject reads a file that a project lists. A project is only a list, which
// an editor may have left out of date, so a file that is not there is a warning.
func (r *reader) includeInProject(project *file, target ai.Attr, name string, outside bool) {
	if _, err := fs.Stat(r.FS, name); outside || errors.Is(err, fs.ErrNotExist) {
		r.warnings.Add(target.Pos, "the project lists %q, which is not in the folder; copy it in, or remove this line",
			target.Value)
		return
	}
	listed := r.read(name, target.Pos)
	listed.isTop, project.broken = true, project.broken || listed.broken
}

func (r *reader) contents(name string) ([]byte, error) {
	if len(r.known) >= MaxFiles {
		return nil, fmt.Errorf("with its includes the load has more than %d files, which is the limit; merge some",
			MaxFiles)
	}
	data, err := files.Read(r.FS, name, MaxBytes-r.bytes+1)
	r.bytes = min(r.bytes+len(data), MaxBytes+1)
	if r.bytes > MaxBytes {
		return nil, fmt.Errorf("it makes more than %d MiB of XML, which is the limit; use fewer or smaller files",
			MaxBytes>>20)
	}
	return data, err
}

// whyNot words a file system's error without the path, which the user may not know.
func (r *reader) whyNot(name string, err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		neighbours, _ := files.List(r.FS, path.Dir(name), treeExtension)
		return "there is no such file" + r.problems.Suggest(path.Base(name), neighbours)
	}
	return files.Cause(err).Error()
}
