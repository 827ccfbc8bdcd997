// Package mod lays players' folders over the built-in assets, notices when they
// change, and tells which of their files are not read. Start at [Open]; [Copy] makes such a folder.
package mod

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/reload"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/cmd/game/internal/progress"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/overlay"
)

// Assets is the game's data, with any number of mods.
type Assets struct {
	FS fs.FS
	// Warnings tell of what the latest load of trees found to have no effect.
	Warnings diag.Problems

	mods          []Folder // The lowest first.
	watched       *reload.Folder
	workshop      *Workshop
	lacksOptional bool     // The latest load left out an optional tree.
	misfitLevels  []string // The paths that FS does not list.
	wasEdited     bool     // The latest world has run trees from the editor.
}

// Open returns the built-in assets under some folders, each over those before it.
func Open(dirs ...string) (*Assets, error) {
	a := &Assets{FS: assets.FS()}
	for _, dir := range dirs {
		if dir == "" { // As a script gives for an unset variable.
			continue
		}
		folder, err := OpenFolder(dir)
		if err != nil {
			return nil, err
		}
		a.mods, a.FS = append(a.mods, folder), overlay.FS(folder, a.FS)
	}
	if a.mods != nil {
		a.watched = reload.Watch(a.FS)
		a.readFrom(a.watched)
	}
	return a, nil
}

func (a *Assets) readFrom(fsys fs.FS) {
	a.FS = btxml.WithNames(unlisting{fsys, &a.misfitLevels}, a.Locate)
}

// Locate gives the path on disk of a mod's file, and a built-in one's name as it is.
func (a *Assets) Locate(name string) string {
	if path, ok := a.locateInMods(name); ok {
		return path
	}
	if _, err := fs.Stat(assets.FS(), name); err != nil && a.mods != nil {
		return a.mods[len(a.mods)-1].Locate(name) // Where it was looked for.
	}
	return name
}

func (a *Assets) locateInMods(name string) (path string, ok bool) {
	if own, ok := a.workshop.locate(name); ok {
		return own, true
	}
	for _, mod := range slices.Backward(a.mods) {
		if spelt, err := overlay.Find(mod, name); err == nil {
			return mod.Locate(spelt), true
		}
	}
	return "", false
}

// Name tells one set of mods from another, and is "" for none. A world that has run trees from the editor,
// however briefly, counts as having one more, so that its times are kept apart.
func (a *Assets) Name() string {
	if a.wasEdited {
		return a.modNames() + progress.Edited
	}
	return a.modNames()
}

func (a *Assets) isEdited() bool {
	return a.workshop != nil && a.workshop.HasChanges() && !a.workshop.RunsBuiltIn()
}

func (a *Assets) modNames() string {
	var paths []string
	for _, mod := range a.mods {
		paths = append(paths, mod.realPath())
	}
	return strings.Join(paths, "+")
}

// Changed reports whether a mod has been saved to since the last time it said so.
func (a *Assets) Changed() bool { return a.watched != nil && a.watched.Changed() }

// LoadTrees gives a world the trees as they now are, and sets Warnings.
func (a *Assets) LoadTrees(world *ecs.World) error {
	a.Warnings = nil
	var misfits []string
	if err := world.LoadTrees(a.FS); err != nil {
		// An edit that breaks them is a fault to show, and no reason to go on without them.
		isEditToBlame := a.workshop != nil && a.workshop.IsUnsaved() && !a.lacksOptional
		if isEditToBlame {
			return err
		}
		misfits = a.loadWithoutMisfits(world)
		if misfits == nil {
			return err
		}
	}
	a.lacksOptional = misfits != nil
	a.unlistMisfitLevels(world, misfits)
	a.wasEdited = a.wasEdited || a.isEdited()
	library := world.Trees.Library()
	unread, err := a.Unread(library.Files)
	a.Warnings = slices.Concat(a.Warnings, library.Warnings, unread.Misplaced)
	return err
}

// NewWorld returns an empty world with the assets' trees.
func (a *Assets) NewWorld(config ecs.Config) (*ecs.World, error) {
	world := ecs.NewWorld(config)
	a.wasEdited = false
	if err := a.LoadTrees(world); err != nil {
		world.Close()
		return nil, err
	}
	return world, nil
}
