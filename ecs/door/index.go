package door

import (
	"errors"
	"fmt"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/internal/events"
	"github.com/porta/porta/ecs/internal/tables"
	"github.com/porta/porta/ecs/step"
)

// Index finds doors by doorway. It is derived from the door entities, and as a
// system it brings itself up to date before agents think. Leaves then ask it
// [Index.IsShut] and the like, which read four bytes a door.
type Index struct {
	// Pool lends the cores.
	Pool *workers.Pool

	world    *arche.World
	building *building.Building
	clock    *step.Clock
	history  *History

	positionID, openID, doorID arche.ID
	tables                     *tables.Scanner

	// By doorway.
	states   []state
	entities []arche.Entity
	places   []floor.Point

	reading reading
	changed []building.Doorway // Since TakeChanged.
	hung    int                // How many doorways have a door.
	stale   bool               // A door entity has come or gone.
}

// A state is a Door's id with, in place of its doorway, its Kinds and the low bits of its slams. Zero is no door.
type state uint32

// Kinds is a set of things that a door can be.
type Kinds uint8

// The kinds.
const (
	Hung Kinds = 1 << iota // Any door that is there.
	Ajar
	Shut
	Locked
	Openable // Shut, and not locked.

	kindBits = iota
)

// NewIndex returns the index of a world that has the Building, Clock and History resources.
// c times its jobs, and may be nil.
func NewIndex(world *arche.World, c clock.Clock) *Index {
	x := &Index{
		world: world, building: arche.GetResource[building.Building](world),
		clock: arche.GetResource[step.Clock](world), history: arche.GetResource[History](world),
		positionID: arche.ComponentID[floor.Point](world), openID: arche.ComponentID[Open](world),
		doorID: arche.ComponentID[Door](world),
	}
	x.Pool, x.reading.job = &workers.Pool{}, workers.Job{Do: x.readRows, Clock: c}
	x.tables = tables.NewScanner(world, x.openID)
	events.Of(world).Add(events.Handler{
		Changed:  func(e *arche.EntityEvent) { x.stale = x.stale || e.Added.Get(x.openID) || e.Removed.Get(x.openID) },
		Missed:   func() { x.stale = true },
		Reset:    func() { x.resize(0) },
		Restored: x.afterRestore,
	})
	return x
}

// Update reads every door's components. The error tells of doors that are not
// in a doorway of their own, which do not count until they are.
func (x *Index) Update() error {
	if !x.stale && x.readStates() {
		return nil
	}
	err := x.rebuild()
	x.stale = err != nil
	return err
}

// stateOf has no branch, since which doors are open cannot be predicted.
func stateOf(d Door, o Open, now int) state {
	open, locked := bit(o.IsOpen), bit(o.LockedAt(now))
	kinds := Hung | Ajar*open | Shut*(1-open) | Locked*locked | Openable*(1-(open|locked))
	return state(d.id&^doorwayMask) | state(o.Slams)<<kindBits&doorwayMask | state(kinds)
}

func (x *Index) set(doorway building.Doorway, s state) {
	if x.states[doorway] != s {
		x.states[doorway] = s
		x.noteChange(doorway)
	}
}

// noteChange keeps the list within bounds for a game that gives commands and takes no step.
func (x *Index) noteChange(doorway building.Doorway) {
	if len(x.changed) > 2*cap(x.states) {
		slices.Sort(x.changed)
		x.changed = slices.Compact(x.changed)
	}
	x.changed = append(x.changed, doorway)
}

// TakeChanged lists the doorways of which leaves would now hear something new, since
// it was last called. The slice is good until the next update.
func (x *Index) TakeChanged() (doorways []building.Doorway) {
	doorways, x.changed = x.changed, x.changed[:0]
	return doorways
}

func bit(set bool) (one Kinds) {
	if set {
		one = 1
	}
	return one
}

// has reports whether s is a certain door's, and of a kind, in one comparison.
func (s state) has(d Door, kind Kinds) bool {
	return s&(^state(doorwayMask)|state(kind)) == state(d.id&^doorwayMask)|state(kind)
}

// rebuild keeps the doors that are as they were, and hangs all others afresh.
func (x *Index) rebuild() error {
	x.resize(x.building.End())
	kept := make([]bool, len(x.states))
	var others []arche.Entity
	query := x.world.Query(arche.All(x.openID))
	for query.Next() {
		d, at := (*Door)(query.Get(x.doorID)), (*floor.Point)(query.Get(x.positionID))
		isAsItWas := d != nil && at != nil && x.Exists(*d) &&
			x.entities[d.Doorway()] == query.Entity() && x.places[d.Doorway()] == *at
		if !isAsItWas {
			others = append(others, query.Entity())
			continue
		}
		kept[d.Doorway()] = true
		x.set(d.Doorway(), stateOf(*d, *(*Open)(query.Get(x.openID)), x.clock.Now))
	}
	x.hung = 0
	for doorway := range x.states {
		if kept[doorway] {
			x.hung++
		} else {
			x.set(building.Doorway(doorway), 0)
			x.entities[doorway] = arche.Entity{}
		}
	}
	var first error
	for _, e := range others {
		if err := x.adopt(e); first == nil && err != nil {
			first = fmt.Errorf("entity %d has an Open, and so is a door, but %w", e.ID(), err)
		}
	}
	return first
}

// adopt hangs a door that the game made or moved through arche.
func (x *Index) adopt(e arche.Entity) error {
	at := (*floor.Point)(x.world.Get(e, x.positionID))
	if at == nil {
		return errors.New("it has no Position; give it that of an empty doorway")
	}
	doorway, middle, ok := x.building.DoorwayAt(*at)
	switch {
	case !ok:
		return fmt.Errorf("it is at %v, where there is no doorway; move it to an empty one", *at)
	case x.states[doorway] != 0:
		return fmt.Errorf("the doorway at %v has a door already; remove one", *at)
	}
	*at = middle
	if !x.world.Has(e, x.doorID) {
		x.world.Add(e, x.doorID)
	}
	x.hang(e, doorway, middle)
	return nil
}

func (x *Index) hang(e arche.Entity, doorway building.Doorway, at floor.Point) {
	d := x.history.name(doorway)
	*(*Door)(x.world.GetUnchecked(e, x.doorID)) = d
	x.set(doorway, stateOf(d, *(*Open)(x.world.GetUnchecked(e, x.openID)), x.clock.Now))
	x.entities[doorway], x.places[doorway] = e, at
	x.hung++
}

func (x *Index) resize(end building.Doorway) {
	for _, s := range x.states[min(int(end), len(x.states)):] {
		if s != 0 {
			x.hung--
		}
	}
	x.states, x.entities, x.places = resized(x.states, end), resized(x.entities, end), resized(x.places, end)
}

func resized[T any](s []T, end building.Doorway) []T {
	if int(end) <= len(s) {
		return s[:end]
	}
	grown := slices.Grow(s, int(end)-len(s))[:end]
	clear(grown[len(s):])
	return grown
}
