package door

import (
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/internal/tables"
)

// These answer as of the start of the step. Leaves may call them.

// In is the door in a doorway, or the zero Door.
func (x *Index) In(doorway building.Doorway) Door {
	if uint(doorway) >= uint(len(x.states)) || x.states[doorway] == 0 {
		return Door{}
	}
	return Door{uint32(x.states[doorway])&^doorwayMask | uint32(doorway)}
}

// Exists reports whether a door is still there.
func (x *Index) Exists(d Door) bool { return x.has(d, Hung) }

// IsOpen is false of a door that has been removed.
func (x *Index) IsOpen(d Door) bool { return x.has(d, Ajar) }

// IsShut is false of a door that has been removed.
func (x *Index) IsShut(d Door) bool { return x.has(d, Shut) }

// IsLocked is false of a door that has been removed.
func (x *Index) IsLocked(d Door) bool { return x.has(d, Locked) }

func (x *Index) has(d Door, kind Kinds) bool {
	at := uint(d.id & doorwayMask)
	if at >= uint(len(x.states)) {
		return false
	}
	return x.states[at].has(d, kind)
}

// Blocks reports whether a doorway has a shut door in it.
func (x *Index) Blocks(doorway building.Doorway) bool { return x.KindsAt(doorway)&Shut != 0 }

// KindsAt is what the door in a doorway is: nothing, if there is none.
func (x *Index) KindsAt(doorway building.Doorway) Kinds {
	return Kinds(x.states[doorway] & (1<<kindBits - 1))
}

// Place is the middle of a door, which must exist.
func (x *Index) Place(d Door) floor.Point { return x.places[d.Doorway()] }

// These go to the components, and so answer as of now.

// Entity is a door's entity, or false if it has been removed.
func (x *Index) Entity(d Door) (arche.Entity, bool) {
	if !x.Exists(d) {
		return arche.Entity{}, false
	}
	e := x.entities[d.Doorway()]
	return e, x.world.Alive(e)
}

// Get points at a door's component, or is nil if it has been removed. Leaves must not write it.
func (x *Index) Get(d Door) *Open {
	if e, ok := x.Entity(d); ok {
		return (*Open)(x.world.GetUnchecked(e, x.openID))
	}
	return nil
}

// Near finds the door nearest to a point, within reach, that wanted accepts.
// A nil wanted accepts any.
func (x *Index) Near(at floor.Point, reach floor.Length, wanted func(Door) bool) (found Door, ok bool) {
	for _, wing := range x.building.WingsIn(floor.Around(at, reach)) {
		for i := range wing.Plan.Doors {
			d, place := x.In(wing.Doorway(i)), wing.DoorAt(i)
			if at.Within(reach, place) && x.Get(d) != nil && (wanted == nil || wanted(d)) {
				found, ok, reach = d, true, at.Distance(place)
			}
		}
	}
	return found, ok
}

// Count is how many doors there are, and how many are open. Leaves must not call it.
func (x *Index) Count() (doors, open int) {
	for _, t := range x.tables.Scan() {
		opens := tables.Column[Open](t, x.openID)
		for row, d := range tables.Column[Door](t, x.doorID) {
			if x.stale && !x.isHung(d, &opens[row]) {
				continue
			}
			doors++
			open += int(bit(opens[row].IsOpen))
		}
	}
	return doors, open
}

// isHung tells a door from a stray that carries its name.
func (x *Index) isHung(d Door, component *Open) bool { return x.Get(d) == component }
