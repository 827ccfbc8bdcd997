// Package level reads the plain-text floor plans that the game's levels are
// drawn in. Start at [Load]; docs/levels.md describes the format.
package level

import (
	"time"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ecs/floor"
)

// Limits on a level file, far above anything that is playable.
const (
	MaxBytes    = 1 << 20
	MaxSide     = 250 // Columns, and rows.
	MaxKeepers  = 20_000
	MaxSettings = 32 // For one keeper.
)

// Dir is the folder of levels, in the built-in assets and in a mod.
const Dir = "levels"

// Extension ends the name of every level file.
const Extension = ".txt"

// Level is a checked floor plan with its cast.
type Level struct {
	Name      string // The file's, less folder and extension.
	Title     string
	Hints     []string
	Dawn      time.Duration
	Abilities Ability
	Plan      *floor.Plan
	Ghost     floor.Point
	Keys      []floor.Point
	Keepers   []Keeper
	Lettered  [26][]int // The doors marked A to Z, as indices into Plan.Doors.

	// Par is the time to beat, in steps, or 0 for none. It has no bearing on a night,
	// so saves and hashes leave it out: a level that comes from a save has none.
	Par int `save:"-"`
}

// Immutable lets snapshots share a level.
func (l *Level) Immutable() {}

// Keeper is one letter on the map.
type Keeper struct {
	At       floor.Point
	Tree     string
	Count    int           // How many start around there.
	Doors    []int         // Those it minds, as indices into Plan.Doors.
	Patrol   []floor.Point // Its posts, in order.
	Settings []Setting
}

// Setting is a value, as written, for a key of a keeper's tree.
type Setting struct {
	Key, Value string
	Pos        diag.Pos
}

// CheckSettings reports those that check refuses, as a [diag.Problems].
func (l *Level) CheckSettings(check func(tree, key string, value any) error) error {
	var problems diag.Problems
	checked := map[diag.Pos]bool{} // A letter that is on the map many times has one line.
	for _, k := range l.Keepers {
		for i := 0; i < len(k.Settings) && !checked[k.Settings[i].Pos]; i++ {
			setting := k.Settings[i]
			checked[setting.Pos] = true
			if err := check(k.Tree, setting.Key, setting.Value); err != nil {
				problems.Add(setting.Pos, "for %s, %v", k.Tree, err)
			}
		}
	}
	return problems.Err()
}

// Ability is a set of things that the ghost can do.
type Ability uint8

// The abilities.
const (
	Slam Ability = 1 << iota
	Lock
	Boo
)
