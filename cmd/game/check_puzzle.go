//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/puzzle"
)

// inPuzzles reports whether a file is straight in a folder of puzzles.
func inPuzzles(path string) bool {
	_, within, ok := mod.Of(path, puzzle.Dir)
	return ok && strings.Count(within, "/") == 1
}

// checkPuzzle checks a file of a puzzles folder. Only a puzzle can tell whether a tree
// there is the ghost's or the keepers', so a tree is checked through the mod's puzzles.
func (f *findings) checkPuzzle(path string) {
	dir, _, _ := mod.Of(path, puzzle.Dir)
	assets, err := mod.Open(dir)
	_, missing := os.Lstat(path)
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case missing != nil:
		f.faults.Add(diag.Pos{}, "%s: there is no such file", path)
	case err != nil:
		f.faults.Merge(err)
	case extension == level.Extension:
		_, err = puzzle.Load(assets.FS, puzzle.Dir+"/"+filepath.Base(path), assets.Locate)
		f.faults.Merge(err)
	case extension == ".xml":
		_, err = assets.Puzzles()
		f.faults.Merge(err)
	default:
		f.faults.Add(diag.Pos{}, "%s: a puzzle's name has to end in %s, and a tree's in .xml", path, level.Extension)
	}
}
