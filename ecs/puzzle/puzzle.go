// Package puzzle turns the tables: a tree plays the ghost, and the player writes the
// keepers' tree. It draws nothing; docs/puzzles.md describes the rules and the files.
//
// [Names] and [Load] read puzzles. [Puzzle.Start] makes the [Run] of a [Solution] on
// one seed, to watch, and [Puzzle.Try] takes those same runs to their end and scores them.
package puzzle

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/porta/porta/ecs/level"
)

const (
	// Dir is the folder of puzzles and their trees, in the built-in assets and in a mod.
	Dir = "puzzles"
	// PlayerTree is the name under which the keepers run a solution.
	PlayerTree = "Player"
)

// Puzzle is a checked puzzle file.
type Puzzle struct {
	// Level has the name, the title, the map, dawn, and the hints from the gentlest on.
	*level.Level
	Idea    string   // What it teaches, in a word or two.
	Story   []string // Paragraphs.
	Palette Palette
	Rules   Rules
	Seeds   []uint64
	Par     Score
	// Starting is the tree that the player is given, which does not solve it.
	Starting Solution
	// Folder is where a solution's includes are found.
	Folder fs.FS

	locate             func(name string) string // For a file of Folder.
	ghostFile, ghostID string
}

// Rules are what has to hold until dawn. A zero Away or Allowance sets no limit.
type Rules struct {
	Patience  int // Seconds that a minded door may stay shut at a stretch.
	Away      int // Seconds that each keeper may spend away from where she started, in all.
	Allowance int // Node calls, of all keepers together.
}

// Goal puts the rules into words, a sentence for each.
func (p *Puzzle) Goal() []string {
	goal := []string{fmt.Sprintf("Until dawn, in %d seconds, "+
		"no door that a keeper minds may stay shut for more than %s.",
		int(p.Dawn.Seconds()), seconds(p.Rules.Patience))}
	if p.Rules.Away > 0 {
		goal = append(goal, fmt.Sprintf("No keeper may be away from home, where she starts, for more than %s in all.",
			seconds(p.Rules.Away)))
	}
	if p.Rules.Allowance > 0 {
		goal = append(goal, fmt.Sprintf("The keepers may make %s node calls in all.", count(p.Rules.Allowance)))
	}
	return goal
}

// Path is where the puzzle of a name is kept.
func Path(name string) string { return path.Join(Dir, name+level.Extension) }

// Names lists the puzzles in playing order: by number, and then by name.
func Names(fsys fs.FS) ([]string, error) { return level.NamesIn(fsys, Dir) }

// Find takes a puzzle's name, or just its number or the rest of it, and returns its name.
func Find(names []string, wanted string) (string, error) {
	index, err := level.Find(names, wanted)
	if err != nil {
		return "", fmt.Errorf("there is no puzzle %q; the puzzles are %s", wanted, strings.Join(names, ", "))
	}
	return names[index], nil
}
