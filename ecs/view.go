package ecs

import (
	"iter"

	"github.com/porta/porta/ecs/floor"
)

// Rows is a run of agents that have one tree, as views of their components.
// They are good until the next step or command, and are only for reading.
type Rows struct {
	Tree      string
	Agents    []Agent
	Positions []Position
	Motions   []Motion

	table *table
	first int
}

// Marked reports whether an agent's latest tick reached the node that [Watch] marks.
func (r Rows) Marked(i int) bool { return r.table.crowd.Marked(r.first + i) }

// AgentsIn yields every agent that is in a rectangle, and some that are near it.
// Its cost follows what it yields.
func (w *World) AgentsIn(area floor.Rect) iter.Seq[Rows] {
	return func(yield func(Rows) bool) {
		w.refresh()
		for _, t := range w.tables {
			for batch := 0; batch < len(t.reach); batch++ {
				first := batch * batchSize
				for batch < len(t.reach) && t.reach[batch].Overlaps(area) {
					batch++
				}
				end := min(batch*batchSize, len(t.agents))
				if first < end && !yield(Rows{t.squad.brain.id, t.agents[first:end], t.positions[first:end], t.motions[first:end], t, first}) {
					return
				}
			}
		}
	}
}

// Agents yields every agent, until the next step or command.
func (w *World) Agents() iter.Seq[*Agent] {
	return func(yield func(*Agent) bool) {
		for rows := range w.AgentsIn(w.Bounds()) {
			for i := range rows.Agents {
				if !yield(&rows.Agents[i]) {
					return
				}
			}
		}
	}
}

// Place is where an agent is, or false if there is no such agent.
func (w *World) Place(agent Entity) (floor.Point, bool) {
	if t, row := w.find(agent); t != nil {
		return t.positions[row], true
	}
	return floor.Point{}, false
}

// AgentNear finds the agent nearest to a point, within reach.
func (w *World) AgentNear(at floor.Point, reach floor.Length) (found Entity, ok bool) {
	for rows := range w.AgentsIn(floor.Around(at, reach)) {
		for i, place := range rows.Positions {
			if at.Within(reach, place) {
				found, ok, reach = rows.Agents[i].Entity, true, at.Distance(place)
			}
		}
	}
	return found, ok
}
