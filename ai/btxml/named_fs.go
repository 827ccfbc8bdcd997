package btxml

import "io/fs"

// WithNames returns fsys for a loader whose errors should call each file by
// name(path), such as the path that the user knows it by.
func WithNames(fsys fs.FS, name func(path string) string) fs.FS { return namedFS{fsys, name} }

type namedFS struct {
	fs.FS
	name func(path string) string
}

// Names implements files.Named.
func (n namedFS) Names() func(path string) string { return n.name }

// Embedding hides these, and an overlay's would be lost.

func (n namedFS) ReadDir(dir string) ([]fs.DirEntry, error) { return fs.ReadDir(n.FS, dir) }
func (n namedFS) Stat(path string) (fs.FileInfo, error)     { return fs.Stat(n.FS, path) }
