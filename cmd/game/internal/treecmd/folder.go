package treecmd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/overlay"
)

// A folder is what a tree file's includes may reach: the mod that it is part of,
// or else its own folder.
type folder struct {
	*os.Root
	isMod bool
	file  string // The file's path within the folder.
	typed string // And as the user gave it.
}

func openFolderOf(typed string) (*folder, error) {
	absolute, err := filepath.Abs(typed)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(absolute); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no such file", typed)
	}
	f, top := &folder{typed: typed}, filepath.Dir(absolute)
	for dir := top; dir != filepath.Dir(dir) && !f.isMod; dir = filepath.Dir(dir) {
		if f.isMod = filepath.Base(dir) == ecs.TreeDir; f.isMod {
			top = filepath.Dir(dir)
		}
	}
	within, err := filepath.Rel(top, absolute)
	if err != nil {
		return nil, err
	}
	f.file = filepath.ToSlash(within)
	if f.Root, err = os.OpenRoot(top); err != nil {
		return nil, fmt.Errorf("%s: %w", typed, err)
	}
	return f, nil
}

// asTyped spells a path of the folder the way the user spelt the file's.
func (f *folder) asTyped(path string) string {
	fromFile, err := filepath.Rel(filepath.Dir(f.file), path)
	if path == f.file || err != nil {
		return f.typed
	}
	return filepath.Join(filepath.Dir(f.typed), fromFile)
}

// over is the folder for a loader: laid over builtIn if it is a mod, and with
// files named as the user would know them.
func (f *folder) over(builtIn fs.FS) fs.FS {
	fsys := f.FS()
	if f.isMod {
		fsys = overlay.FS(fsys, builtIn)
	}
	return btxml.WithNames(fsys, func(path string) string {
		if _, err := f.Lstat(path); err != nil {
			if _, err := fs.Stat(fsys, path); err == nil {
				return "(built-in)/" + path
			}
		}
		return f.asTyped(path)
	})
}
