// Package overlay lays one file system over another, as a mod lies over the
// built-in assets.
package overlay

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// FS returns a file system with the files of both; where a name is in both, top wins.
func FS(top, bottom fs.FS) fs.FS { return layers{top, bottom} }

type layers struct{ top, bottom fs.FS }

func (l layers) Open(name string) (fs.File, error) {
	file, err := l.top.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return l.bottom.Open(name)
	}
	return file, err
}

// Stat spares callers from opening a file, which blocks on a named pipe.
func (l layers) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(l.top, name)
	if errors.Is(err, fs.ErrNotExist) {
		return fs.Stat(l.bottom, name)
	}
	return info, err
}

func (l layers) ReadDir(name string) ([]fs.DirEntry, error) {
	upper, err := fs.ReadDir(l.top, name)
	if errors.Is(err, fs.ErrNotExist) {
		return fs.ReadDir(l.bottom, name)
	}
	if err != nil {
		return nil, err
	}
	lower, err := fs.ReadDir(l.bottom, name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	all := append(upper, lower...)
	slices.SortStableFunc(all, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(all, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}
