package mod

import (
	"fmt"
	"path"
	"slices"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/puzzle"
)

// Puzzles reads every puzzle, in playing order. The error has the faults of those that are left out.
func (a *Assets) Puzzles() (puzzles []*puzzle.Puzzle, err error) {
	var problems diag.Problems
	names, err := a.puzzleNames()
	problems.Merge(err)
	for _, name := range names {
		p, err := puzzle.Load(a.FS, puzzle.Path(name), a.Locate)
		problems.Merge(err)
		if err == nil {
			puzzles = append(puzzles, p)
		}
	}
	return puzzles, problems.Err()
}

// FindPuzzle reads a puzzle by its name or number.
func (a *Assets) FindPuzzle(wanted string) (*puzzle.Puzzle, error) {
	names, err := a.puzzleNames()
	if err != nil {
		return nil, err
	}
	name, err := puzzle.Find(names, wanted)
	if err != nil {
		return nil, err
	}
	return puzzle.Load(a.FS, puzzle.Path(name), a.Locate)
}

// PuzzleMods is [Assets.Name] for puzzles, which the player's own trees have no part in.
func (a *Assets) PuzzleMods() string { return a.modNames() }

// PuzzleAfter is the name of the next puzzle, or "".
func (a *Assets) PuzzleAfter(name string) string {
	names, _ := a.puzzleNames() // Whoever has a puzzle has listed them.
	return append(names, "")[slices.Index(names, name)+1]
}

func (a *Assets) puzzleNames() ([]string, error) {
	names, err := puzzle.Names(a.FS)
	if err != nil {
		return nil, fmt.Errorf("cannot read the folder %s: %v", a.Locate(puzzle.Dir), files.Cause(err))
	}
	return names, nil
}

// puzzleFiles lists the puzzles and the trees beside them.
func (a *Assets) puzzleFiles() []string {
	names, _ := files.List(a.FS, puzzle.Dir, level.Extension, ".xml") // Whoever wants the puzzles reports that.
	for i, name := range names {
		names[i] = path.Join(puzzle.Dir, name)
	}
	return names
}
