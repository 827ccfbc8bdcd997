package rewind

import (
	"bytes"
	"io"
	"io/fs"
	"slices"
)

// A keptFS notes what a file system answers. Once it has no source, it gives those answers again.
type keptFS struct {
	source   fs.FS
	names    func(path string) string
	infos    map[string]answer[fs.FileInfo]
	listings map[string]answer[[]fs.DirEntry]
	contents map[string]answer[*bytes.Buffer]
}

type answer[T any] struct {
	value T
	err   error
}

func recall[T any](answers map[string]answer[T], path string) (T, error) {
	a, wasAsked := answers[path]
	if !wasAsked {
		a.err = &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return a.value, a.err
}

// Names implements files.Named.
func (k *keptFS) Names() func(path string) string { return k.names }

func (k *keptFS) Stat(path string) (fs.FileInfo, error) {
	if k.source != nil {
		info, err := fs.Stat(k.source, path)
		k.infos[path] = answer[fs.FileInfo]{info, err}
	}
	return recall(k.infos, path)
}

func (k *keptFS) ReadDir(path string) ([]fs.DirEntry, error) {
	if k.source != nil {
		entries, err := fs.ReadDir(k.source, path)
		k.listings[path] = answer[[]fs.DirEntry]{entries, err}
	}
	entries, err := recall(k.listings, path)
	return slices.Clone(entries), err
}

func (k *keptFS) Open(path string) (fs.File, error) {
	if k.source != nil {
		return k.openSource(path)
	}
	content, err := recall(k.contents, path)
	if err != nil {
		return nil, err
	}
	return keptFile{io.NopCloser(nil), bytes.NewReader(content.Bytes()), k, path}, nil
}

// openSource keeps only as much of a file as is read, since a loader has limits of its own.
func (k *keptFS) openSource(path string) (fs.File, error) {
	file, err := k.source.Open(path)
	content := new(bytes.Buffer)
	k.contents[path] = answer[*bytes.Buffer]{content, err}
	if err != nil {
		return nil, err
	}
	return keptFile{file, io.TeeReader(file, content), k, path}, nil
}

type keptFile struct {
	io.Closer
	io.Reader
	fsys *keptFS
	path string
}

func (f keptFile) Stat() (fs.FileInfo, error) { return f.fsys.Stat(f.path) }
