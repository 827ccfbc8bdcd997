package agent

import (
	"github.com/porta/porta/ecs/floor"
)

// Home is a component: where an agent belongs.
type Home struct {
	At     floor.Point
	patrol uint16 // An index into Duties.Patrols, plus one.
}

// Duties is a resource: the lists of doors and posts that agents are given.
// Many agents share each.
type Duties struct {
	// Doors are lists of indices into the plan of an agent's wing. The first is empty.
	// The next are for spawned agents: each door of the plan, and the one after it.
	Doors   [][]uint16
	Patrols [][]floor.Point
	// Lettered is the doors that a level marks A to Z.
	Lettered [26][]uint16
}

// NewDuties returns the lists for wings that have so many doors.
func NewDuties(doors int) Duties {
	d := Duties{Doors: [][]uint16{nil}}
	for i := range doors {
		pair := []uint16{uint16(i), uint16((i + 1) % doors)}
		d.Doors = append(d.Doors, pair[:min(2, doors)])
	}
	return d
}

func (d *Duties) size() (doors int) {
	for _, lists := range [...][]doorList{d.Doors, d.Lettered[:]} {
		for _, list := range lists {
			doors += len(list)
		}
	}
	return doors
}
