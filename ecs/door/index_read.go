package door

import (
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/internal/tables"
)

// A reading is one table of doors that workers are comparing with the index.
type reading struct {
	job       workers.Job
	opens     []Open
	doors     []Door
	positions []floor.Point
	found     []finding // By worker.
}

type finding struct {
	changed   []int32 // Rows.
	misplaced bool

	_ [64]byte // Keeps the next worker's off this cache line.
}

// readStates reports whether every door is where the index has it.
func (x *Index) readStates() bool {
	r, seen := &x.reading, 0
	r.found = resized(r.found, building.Doorway(x.Pool.Size()))
	for _, t := range x.tables.Scan() {
		r.opens, r.doors = tables.Column[Open](t, x.openID), tables.Column[Door](t, x.doorID)
		r.positions = tables.Column[floor.Point](t, x.positionID)
		if r.doors == nil || r.positions == nil {
			return false
		}
		for i := range r.found {
			r.found[i].changed, r.found[i].misplaced = r.found[i].changed[:0], false
		}
		x.Pool.Run(&r.job, t.Rows, 0)
		for i := range r.found {
			if r.found[i].misplaced {
				return false
			}
			for _, row := range r.found[i].changed {
				x.set(r.doors[row].Doorway(), stateOf(r.doors[row], r.opens[row], x.clock.Now))
			}
		}
		seen += t.Rows
	}
	return seen == x.hung
}

func (x *Index) readRows(worker, from, to int) {
	r, found := &x.reading, &x.reading.found[worker]
	states, places, now := x.states, x.places[:len(x.states)], x.clock.Now
	doors := r.doors[:to]
	opens := r.opens[:to]
	positions := r.positions[:to]
	for row := from; row < to; row++ {
		d := doors[row]
		at := uint(d.Doorway())
		if at >= uint(len(states)) || places[at] != positions[row] || !states[at].has(d, Hung) {
			found.misplaced = true
			return
		}
		if states[at] != stateOf(d, opens[row], now) {
			found.changed = append(found.changed, int32(row))
		}
	}
}
