package mod

import (
	"io/fs"
	"slices"

	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
)

// LoadLevel reads a level's file, and checks it against a world's trees.
func (a *Assets) LoadLevel(file string, world *ecs.World) (*level.Level, error) {
	return LoadLevel(a.FS, file, a.Locate(file), world)
}

// LoadLevel is [level.LoadAs] for a world.
// With a nil one it accepts any tree, so that a level's other faults still show.
func LoadLevel(fsys fs.FS, file, shownAs string, world *ecs.World) (*level.Level, error) {
	if world == nil {
		return level.LoadAs(fsys, file, shownAs, func(string) error { return nil })
	}
	l, err := level.LoadAs(fsys, file, shownAs, world.Trees.Check)
	if err != nil {
		return nil, err
	}
	if err := l.CheckSettings(world.Trees.CheckKey); err != nil {
		return nil, err
	}
	return l, nil
}

// LevelNames lists the levels in playing order. If a mod's level has the number of an optional one,
// all the optional ones come last, so that the mod's keep their places and their numbers.
func (a *Assets) LevelNames() ([]string, error) {
	names, err := level.Names(a.FS)
	others, optional := splitOptional(names)
	for _, name := range others {
		hasSameNumber := func(other string) bool { return level.Number(other) == level.Number(name) }
		if slices.ContainsFunc(optional, hasSameNumber) {
			return slices.Concat(others, optional), err
		}
	}
	return names, err
}

func splitOptional(names []string) (others, optional []string) {
	files := optionalFiles(level.Dir)
	for _, name := range names {
		if slices.Contains(files, level.Path(name)) {
			optional = append(optional, name)
		} else {
			others = append(others, name)
		}
	}
	return others, optional
}

// FindLevel reads a level by its name or number, which means an optional level only if it means no other.
// It also returns the name of the next, or "".
func (a *Assets) FindLevel(wanted string, world *ecs.World) (found *level.Level, next string, err error) {
	names, err := a.LevelNames()
	if err != nil {
		return nil, "", err
	}
	others, _ := splitOptional(names)
	if index, err := level.Find(others, wanted); err == nil {
		wanted = others[index]
	}
	index, err := level.Find(names, wanted)
	if err != nil {
		return nil, "", err
	}
	found, err = a.LoadLevel(level.Path(names[index]), world)
	return found, append(names, "")[index+1], err
}
