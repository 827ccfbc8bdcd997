// Package mod lays a player's folder over the built-in assets and notices when
// it changes. Start at [Open] or [OpenLive]; [Copy] makes such a folder.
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

	root    *os.Root // It keeps includes, and symbolic links, inside the mod.
	lost    error    // Why the folder could not be opened again.
	watcher *watcher
}

// Open returns the built-in assets under the folder dir, or alone if dir is empty.
func Open(dir string) (*Assets, error) {
	a := &Assets{FS: assets.FS(), Dir: dir}
	if dir == "" {
		return a, nil
	}
	err := a.mount()
	if err == nil {
		err = checkLayout(a.root.FS(), dir)
	}
	if err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

// OpenLive is [Open] for a caller that will ask [Assets.Changed].
func OpenLive(dir string) (*Assets, error) {
	a, err := Open(dir)
	if err != nil || dir == "" {
		return a, err
	}
	if a.watcher, err = watch(dir); err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

// mount opens the folder by its name, so that one which has been replaced is found.
func (a *Assets) mount() error {
	root, err := os.OpenRoot(a.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no mod folder %q; make one with \"game mod\"", a.Dir)
	}
	if err != nil {
		return err
	}
	if a.root != nil {
		a.root.Close()
	}
	a.root, a.FS = root, btxml.WithNames(overlay.FS(root.FS(), assets.FS()), a.Locate)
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
func (a *Assets) Changed() bool {
	changed := a.watcher != nil && a.watcher.settled.Swap(false)
	if changed {
		a.lost = a.mount()
	}
	return changed
}

// LoadTrees gives a world the trees as they now are.
func (a *Assets) LoadTrees(world *ecs.World) error {
	if a.lost != nil {
		return a.lost
	}
	return world.LoadTrees(a.FS)
}

// NewWorld returns an empty world with the assets' trees.
func (a *Assets) NewWorld(config ecs.Config) (*ecs.World, error) {
	world := ecs.NewWorld(config)
	if err := a.LoadTrees(world); err != nil {
		world.Close()
		return nil, err
	}
	return world, nil
}

// LoadLevel reads a level, and checks it against a world's trees.
func (a *Assets) LoadLevel(world *ecs.World, file string) (*level.Level, error) {
	return level.LoadAs(a.FS, file, a.Locate(file), world.CheckTree)
}

// Close lets go of the folder.
func (a *Assets) Close() {
	if a.watcher != nil {
		a.watcher.events.Close()
	}
	if a.root != nil {
		a.root.Close()
	}
}
