package mod

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/porta/porta/ai/files"
)

// Folder is a folder on disk that no include or link can lead out of. It is found
// by its path each time, so it may be removed and put back.
type Folder struct {
	Dir   string // As the user gave it.
	whole string
}

// OpenFolder checks that a folder is there.
func OpenFolder(dir string) (Folder, error) {
	whole, err := filepath.Abs(dir)
	f := Folder{dir, whole}
	if err == nil {
		_, err = f.Stat(".")
	}
	return f, err
}

func (f Folder) realPath() string {
	path, err := filepath.EvalSymlinks(f.whole)
	if err != nil {
		return f.whole
	}
	return path
}

func within[T any](f Folder, name string, get func(fs.FS, string) (T, error)) (result T, err error) {
	root, err := os.OpenRoot(f.whole)
	if errors.Is(err, fs.ErrNotExist) { // Passed on, it would be taken for a file that the mod lacks.
		return result, fmt.Errorf("there is no mod folder %q; make one with \"game mod\"", f.Dir)
	}
	if err != nil {
		return result, fmt.Errorf("cannot open the folder %q: %v", f.Dir, files.Cause(err))
	}
	defer root.Close()
	return get(root.FS(), name)
}

// Open implements [fs.FS].
func (f Folder) Open(name string) (fs.File, error) { return within(f, name, fs.FS.Open) }

// Stat implements [fs.StatFS].
func (f Folder) Stat(name string) (fs.FileInfo, error) { return within(f, name, fs.Stat) }

// ReadDir implements [fs.ReadDirFS].
func (f Folder) ReadDir(name string) ([]fs.DirEntry, error) {
	if info, err := f.Stat(name); err == nil && !info.IsDir() { // Opening a pipe would wait for ever.
		return nil, fmt.Errorf("%s is not a folder; make it one", filepath.Join(f.Dir, name))
	}
	return within(f, name, fs.ReadDir)
}
