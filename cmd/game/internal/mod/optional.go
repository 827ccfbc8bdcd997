package mod

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
)

// coreFiles are the built-in trees and levels that every mod was written beside. The list never grows.
// A mod may know nothing of the others, which are optional: each gives way to a mod that it does not fit.
func coreFiles() []string {
	return []string{
		"trees/classic.xml", "trees/keeper.xml", "trees/locksmith.xml", "trees/shared.xml", "trees/timid.xml",
		"trees/warden.xml",
		"levels/1-lodge.txt", "levels/2-under-lock.txt", "levels/3-boo.txt", "levels/4-faint-hearts.txt",
		"levels/5-locksmith.txt", "levels/6-night-watch.txt", "levels/7-grand-ball.txt",
	}
}

// optionalFiles lists the paths of those in a folder.
func optionalFiles(dir string) []string {
	files, _ := fs.Glob(assets.FS(), dir+"/*") // It fails only for a bad pattern.
	return slices.DeleteFunc(files, func(file string) bool { return slices.Contains(coreFiles(), file) })
}

// unreplaced is the optional files of a folder that no mod has its own version of.
func (a *Assets) unreplaced(dir string) []string {
	return slices.DeleteFunc(optionalFiles(dir), func(file string) bool {
		_, isReplaced := a.locateInMods(file)
		return isReplaced
	})
}

// loadWithoutMisfits is for trees that fail to load: a mod may have taken the name of an optional tree, or changed
// what one calls. If that is all, it loads the rest, and warns of and returns the files that it has left out.
func (a *Assets) loadWithoutMisfits(world *ecs.World) (misfits []string) {
	without := func(files []string) fs.FS { return btxml.WithNames(unlisting{a.FS, &files}, a.Locate) }
	try := func(leftOut []string) error {
		_, err := btxml.LoadDir[ecs.Agent](without(leftOut), ecs.TreeDir, world.Trees.Leaves()...)
		return err
	}
	untried := a.unreplaced(ecs.TreeDir)
	if try(untried) != nil {
		return nil
	}
	var warnings diag.Problems
	for ; len(untried) > 0; untried = untried[1:] {
		if err := try(slices.Concat(misfits, untried[1:])); err != nil {
			misfits = append(misfits, untried[0])
			warnOfMisfit(&warnings, untried[0], firstLine(err))
		}
	}
	if misfits == nil || world.LoadTrees(without(misfits)) != nil {
		return nil
	}
	a.Warnings = append(a.Warnings, warnings...)
	return misfits
}

// unlistMisfitLevels leaves out, with a warning, each optional level that lacks what it needs of a world's trees.
func (a *Assets) unlistMisfitLevels(world *ecs.World, misfitTrees []string) {
	a.misfitLevels = nil
	if a.mods == nil && !a.isEdited() {
		return
	}
	for _, file := range a.unreplaced(level.Dir) {
		if why := a.whyMisfit(file, world, misfitTrees); why != "" {
			a.misfitLevels = append(a.misfitLevels, file)
			warnOfMisfit(&a.Warnings, file, why)
		}
	}
}

// whyMisfit is "" for a level that fits.
func (a *Assets) whyMisfit(file string, world *ecs.World, misfitTrees []string) string {
	l, err := a.LoadLevel(file, world)
	if err != nil {
		return firstLine(err)
	}
	if misfitTrees == nil {
		return ""
	}
	builtIn := btxml.ReadIndex(assets.FS(), ecs.TreeDir)
	for _, k := range l.Keepers {
		if tree, _ := builtIn.Root(k.Tree); slices.Contains(misfitTrees, tree.Path) {
			return "it needs the game's " + k.Tree + ", and the mod's only shares the name"
		}
	}
	return ""
}

func warnOfMisfit(warnings *diag.Problems, file, why string) {
	warnings.Add(diag.Pos{}, "the game's %s is left out, since it does not fit this mod: %s", file, why)
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

// unlisting leaves some paths out of its folders. They can still be opened.
type unlisting struct {
	fs.FS
	paths *[]string
}

func (u unlisting) Stat(name string) (fs.FileInfo, error) { return fs.Stat(u.FS, name) }

func (u unlisting) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(u.FS, dir)
	isUnlisted := func(e fs.DirEntry) bool { return slices.Contains(*u.paths, path.Join(dir, e.Name())) }
	return slices.DeleteFunc(entries, isUnlisted), err
}
