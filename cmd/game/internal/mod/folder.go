package mod

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/overlay"
	"github.com/porta/porta/ecs/puzzle"
)

// assetFolders are those of a mod that the game reads.
func assetFolders() []string { return []string{ecs.TreeDir, level.Dir, puzzle.Dir} }

// IsAssetFolder reports whether the game reads a mod's folder of some name, in any capitals.
func IsAssetFolder(name string) bool { return slices.Contains(assetFolders(), strings.ToLower(name)) }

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

// Locate implements [edit.Store].
func (f Folder) Locate(name string) string { return filepath.Join(f.Dir, name) }

// Write implements [edit.Store]. It keeps the capitals that the mod spells the file and its folder with.
func (f Folder) Write(name string, data []byte) error {
	if spelt, err := overlay.Find(f, name); err == nil {
		name = spelt
	} else if dir, err := overlay.Find(f, path.Dir(name)); err == nil {
		name = path.Join(dir, path.Base(name))
	}
	return edit.Folder(f.whole).Write(name, data)
}

// Of finds the mod that a file is part of: the folder above the nearest one of a
// certain name that the file is under. It returns false if there is none.
func Of(file, folderName string) (dir, within string, ok bool) {
	whole, err := filepath.Abs(file)
	if err != nil {
		return "", "", false
	}
	dir, within = filepath.Dir(file), filepath.Base(whole)
	for above := filepath.Dir(whole); above != filepath.Dir(above); above = filepath.Dir(above) {
		dir, within = filepath.Join(dir, ".."), filepath.Base(above)+"/"+within
		if strings.EqualFold(filepath.Base(above), folderName) {
			return dir, within, true
		}
	}
	return "", "", false
}
