package edit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing/fstest"
	"time"

	"github.com/porta/porta/ai/files"
)

// Store is files that can be saved to.
type Store interface {
	fs.FS
	// Write replaces or adds a file, wholly or not at all.
	Write(path string, data []byte) error
	// Locate tells the user where a file is.
	Locate(path string) string
}

// Folder is a Store on disk. Until it is first written to, it need not exist.
type Folder string

// existing is the folder, or no files if it has not been made yet.
func (f Folder) existing() fs.FS {
	if _, err := os.Stat(string(f)); err != nil && !errors.Is(err, fs.ErrPermission) {
		return fstest.MapFS{}
	}
	return os.DirFS(string(f))
}

// Open implements [fs.FS].
func (f Folder) Open(path string) (fs.File, error) { return f.existing().Open(path) }

// Stat spares callers from opening a file, which blocks on a named pipe.
func (f Folder) Stat(path string) (fs.FileInfo, error) { return fs.Stat(f.existing(), path) }

// Locate implements [Store].
func (f Folder) Locate(path string) string { return filepath.Join(string(f), path) }

// Write implements [Store].
func (f Folder) Write(path string, data []byte) error {
	if f == "" {
		return errors.New("there is no folder to save in")
	}
	if !fs.ValidPath(path) {
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrInvalid}
	}
	if err := os.MkdirAll(filepath.Dir(f.Locate(path)), 0o777); err != nil {
		return err
	}
	return files.Write(f.Locate(path), data)
}

// Memory is a Store that lasts as long as the program.
type Memory struct{ fstest.MapFS }

// InMemory returns a Store of some files, by path.
func InMemory(contents map[string][]byte) Memory { return Memory{files.InMemory(contents)} }

// Locate implements [Store].
func (Memory) Locate(path string) string { return path }

// Write implements [Store].
func (m Memory) Write(path string, data []byte) error {
	m.MapFS[path] = &fstest.MapFile{Data: data, ModTime: time.Now()}
	return nil
}
