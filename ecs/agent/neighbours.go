package agent

import (
	"iter"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/floor"
)

// Neighbours tells leaves who is near. As a system it notes where everyone is before
// agents think, but only once some tree that is in use has a leaf that asks.
type Neighbours struct {
	mover  *MoveSystem
	job    workers.Job
	wanted bool
	tables []Rows
	wings  []neighbourhood
}

// A neighbourhood is the agents of one wing, as of the start of the step.
type neighbourhood struct {
	grid   floor.Grid
	agents []Neighbour
}

// Neighbour is an agent and where it was when the step began.
type Neighbour struct {
	Entity arche.Entity
	At     floor.Point
}

const (
	// MaxNear is the farthest that a leaf can look for others.
	MaxNear = 8 * floor.Tile

	cellScale = 1 // The grid's cells are two tiles a side.
)

// NewNeighbours returns the system that shares a MoveSystem's workers. c times its job, and may be nil.
func NewNeighbours(mover *MoveSystem, c clock.Clock) *Neighbours {
	n := &Neighbours{mover: mover}
	n.job = workers.Job{Do: n.noteWings, Clock: c}
	return n
}

// Update notes where each agent is.
func (n *Neighbours) Update() error {
	if n.wanted {
		wings := len(n.mover.context.Building.Wings)
		n.tables, n.wings = n.mover.population.list(), slices.Grow(n.wings[:0], wings)[:wings]
		n.mover.Pool.Run(&n.job, wings, 0)
	}
	return nil
}

func (n *Neighbours) noteWings(_, from, to int) {
	for number := from; number < to; number++ {
		wing, here := &n.mover.context.Building.Wings[number], &n.wings[number]
		here.agents = here.agents[:0]
		here.grid.Reset(wing.Plan, cellScale)
		for _, r := range n.mover.population.roster.runsOf(number) {
			rows := &n.tables[r.table]
			for row := r.first; row < r.end; row++ {
				if at := rows.Positions[row]; wing.Bounds().Contains(at) {
					here.agents = append(here.agents, Neighbour{rows.Agents[row].Entity, at})
					here.grid.Add(at.Sub(wing.Origin))
				}
			}
		}
	}
}

// Nearby is a leaf's way to ask who is near.
type Nearby struct{ neighbours *Neighbours }

// Nearby is for a leaf's setup function. A leaf that uses it cannot be steady.
func (n *Neighbours) Nearby(s *ai.Setup) Nearby {
	n.wanted = n.wanted || s.IsLive()
	return Nearby{n}
}

// Within yields the other agents of an agent's wing that are within a radius, of up to [MaxNear],
// whatever is between them. Its cost follows how many are about.
func (nearby Nearby) Within(a *Agent, radius floor.Length) iter.Seq[Neighbour] {
	return func(yield func(Neighbour) bool) {
		c := nearby.neighbours.mover.context
		wing, here, at := c.WingOf(a), &nearby.neighbours.wings[a.wing], c.PositionOf(a)
		radius = min(radius, MaxNear)
		box, plan := floor.Around(at.Sub(wing.Origin), radius), wing.Plan.Bounds()
		for cell := range here.grid.CellsIn(floor.Rect{Min: plan.Clamp(box.Min), Max: plan.Clamp(box.Max)}) {
			for i := here.grid.Last(cell); i >= 0; i = here.grid.Before(i) {
				if other := here.agents[i]; other.Entity != a.Entity && at.Within(radius, other.At) && !yield(other) {
					return
				}
			}
		}
	}
}
