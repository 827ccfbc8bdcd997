// Package level reads the plain-text floor plans that the game's levels are
// drawn in. Start at [Load]; docs/levels.md describes the format.
package level

import (
	"time"

	"github.com/porta/porta/ecs/floor"
)

// Limits on a level file, far above anything that is playable.
const (
	MaxBytes   = 1 << 20
	MaxSide    = 250 // Columns, and rows.
	MaxKeepers = 20_000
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
}

// Keeper is one letter on the map.
type Keeper struct {
	At     floor.Point
	Tree   string
	Count  int           // How many start around there.
	Doors  []int         // Those it minds, as indices into Plan.Doors.
	Patrol []floor.Point // Its posts, in order.
}

// Ability is a set of things that the ghost can do.
type Ability uint8

// The abilities.
const (
	Slam Ability = 1 << iota
	Lock
	Boo
)
