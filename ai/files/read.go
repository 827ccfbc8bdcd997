// Package files reads the files that people edit, and writes files so that a
// failure never leaves half of one. Start at [List], [Read] and [Create].
package files

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// IsTemporary is true of the names that editors and systems leave beside a file,
// such as .#a.xml, ._a.xml, ~$a.txt and a.xml~.
func IsTemporary(name string) bool {
	return strings.IndexAny(name, ".#~") == 0 || strings.HasSuffix(name, "~")
}

// List returns the names in a folder that end in one of some extensions, in
// capitals or not, less temporary files and folders.
func List(fsys fs.FS, dir string, extensions ...string) (names []string, err error) {
	entries, err := fs.ReadDir(fsys, dir)
	for _, entry := range entries {
		name := entry.Name()
		if slices.Contains(extensions, strings.ToLower(path.Ext(name))) && !IsTemporary(name) && !entry.IsDir() {
			names = append(names, name)
		}
	}
	return names, err
}

// Read returns up to limit bytes of a plain file. Its error leaves out the path,
// which may not be the one that the user knows.
func Read(fsys fs.FS, name string, limit int) (data []byte, err error) {
	defer func() { err = Cause(err) }()
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() { // Opening a pipe would wait for ever.
		return nil, errors.New("it is not a plain file; replace it with one")
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(limit)))
}

// Cause is a file system's error without its operation and path.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Named is a file system that knows what errors should call its files.
type Named interface {
	Names() func(path string) string
}

// NamesOf gives what errors should call each file: its path, unless fsys is [Named].
func NamesOf(fsys fs.FS) func(path string) string {
	if named, ok := fsys.(Named); ok {
		return named.Names()
	}
	return func(path string) string { return path }
}
