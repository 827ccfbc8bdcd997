package treecmd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/ecs"
)

// Source finds what a tree file can reach. Under a folder named trees, that is its
// mod and the built-in trees, as in the game. Otherwise it is the file's own folder.
// Files are named as the user would know them.
func Source(typed string) (btxml.Source, error) {
	dir, within, inMod := mod.Of(typed, ecs.TreeDir)
	if _, err := os.Lstat(typed); !inMod || errors.Is(err, fs.ErrNotExist) {
		return LoneSource(typed)
	}
	assets, err := mod.Open(dir)
	if err != nil {
		return btxml.Source{}, err
	}
	return named(btxml.Source{FS: assets.FS, Path: within, Dir: ecs.TreeDir}, typed, assets.Locate), nil
}

// LoneSource is [Source] for a file that is no part of a mod, wherever it is.
func LoneSource(typed string) (btxml.Source, error) {
	if _, err := os.Lstat(typed); errors.Is(err, fs.ErrNotExist) {
		return btxml.Source{}, fmt.Errorf("%s: there is no such file", typed)
	}
	folder, err := mod.OpenFolder(filepath.Dir(typed))
	if err != nil {
		return btxml.Source{}, err
	}
	locate := func(name string) string { return filepath.Join(folder.Dir, name) }
	return named(btxml.Source{FS: folder, Path: filepath.Base(typed)}, typed, locate), nil
}

func named(source btxml.Source, typed string, locate func(string) string) btxml.Source {
	source.FS = btxml.WithNames(source.FS, func(name string) string {
		if name == source.Path {
			return typed
		}
		return locate(name)
	})
	return source
}
