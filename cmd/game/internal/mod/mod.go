// Package mod lays a player's folder over the built-in assets and notices when
// it changes. Start at [Open]; [Copy] makes such a folder.
package mod

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/overlay"
)

// Assets is the game's data, with or without a mod.
type Assets struct {
	FS  fs.FS
	Dir string // Empty without a mod.

	root    *os.Root
	watcher *watcher
}

// Open returns the built-in assets under the folder dir, or alone if dir is empty.
func Open(dir string) (*Assets, error) {
	if dir == "" {
		return &Assets{FS: assets.FS()}, nil
	}
	root, err := os.OpenRoot(dir) // A root keeps includes, and symbolic links, inside the mod.
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no mod folder %q; make one with \"game mod\"", dir)
	}
	if err != nil {
		return nil, err
	}
	a := &Assets{Dir: dir, root: root}
	a.FS = btxml.WithNames(overlay.FS(root.FS(), assets.FS()), a.Locate)
	if err = a.checkLayout(); err == nil {
		a.watcher, err = watch(dir)
	}
	if err != nil {
		return nil, errors.Join(err, root.Close())
	}
	return a, nil
}

// checkLayout refuses a folder whose trees would all be passed over.
func (a *Assets) checkLayout() error {
	loose, _ := fs.Glob(a.root.FS(), "*.xml")
	if _, err := a.root.Stat(ecs.TreeDir); err != nil && len(loose) > 0 {
		return fmt.Errorf("%s would not be read: a mod keeps its trees in a folder named %s", filepath.Join(a.Dir, loose[0]), ecs.TreeDir)
	}
	return nil
}

// Locate gives the path on disk of a file that the mod has, and else the name as it is.
func (a *Assets) Locate(name string) string {
	if a.root != nil {
		if _, err := a.root.Lstat(name); err == nil {
			return filepath.Join(a.Dir, name)
		}
	}
	return name
}

// Changed reports whether the mod has been saved to since the last call.
func (a *Assets) Changed() bool { return a.watcher != nil && a.watcher.settled.Swap(false) }

// NewWorld returns an empty world with the assets' trees.
func (a *Assets) NewWorld(config ecs.Config) (*ecs.World, error) {
	world := ecs.NewWorld(config)
	if err := world.LoadTrees(a.FS); err != nil {
		world.Close()
		return nil, err
	}
	return world, nil
}

// LoadLevel reads a level, and checks it against a world's trees.
func (a *Assets) LoadLevel(world *ecs.World, file string) (*level.Level, error) {
	return level.LoadAs(a.FS, file, a.Locate(file), world.CheckTree)
}

// Close stops watching.
func (a *Assets) Close() error {
	if a.root == nil {
		return nil
	}
	return errors.Join(a.watcher.events.Close(), a.root.Close())
}
