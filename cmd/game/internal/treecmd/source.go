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
	if _, err := os.Lstat(typed); errors.Is(err, fs.ErrNotExist) {
		return btxml.Source{}, fmt.Errorf("%s: there is no such file", typed)
	}
	var source btxml.Source
	var locate func(string) string
	if dir, within, inMod := mod.Of(typed, ecs.TreeDir); inMod {
		assets, err := mod.Open(dir)
		if err != nil {
			return source, err
		}
		source, locate = btxml.Source{FS: assets.FS, Path: within, Dir: ecs.TreeDir}, assets.Locate
	} else {
		folder, err := mod.OpenFolder(filepath.Dir(typed))
		if err != nil {
			return source, err
		}
		source = btxml.Source{FS: folder, Path: filepath.Base(typed)}
		locate = func(name string) string { return filepath.Join(folder.Dir, name) }
	}
	source.FS = btxml.WithNames(source.FS, func(name string) string {
		if name == source.Path {
			return typed
		}
		return locate(name)
	})
	return source, nil
}
