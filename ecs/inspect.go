package ecs

import (
	"iter"
	"time"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
)

// Now is the number of steps taken.
func (w *World) Now() int { return w.context.Clock.Now }

// Stats describes the world as it is, and its latest step.
type Stats struct {
	Agents, Doors, OpenDoors int
	DoorsOpened              int // Since the start.
	StepStats
}

// StepStats describes one step.
type StepStats struct {
	Census   agent.Census
	Thinking ai.Report
	// Time is what each stage took. Commands includes those since the step before.
	Time [Stages]time.Duration
}

// Stats counts the agents and doors.
func (w *World) Stats() Stats {
	w.events.Check()
	w.restoreResources()
	opened := arche.GetResource[door.History](&w.arche).Opened
	stats := Stats{Agents: w.Population.Count(), DoorsOpened: opened, StepStats: w.LastStep()}
	stats.Doors, stats.OpenDoors = w.Doors.Count()
	return stats
}

// LastStep is the part of [World.Stats] that takes no counting.
func (w *World) LastStep() StepStats {
	return StepStats{w.mover.Census(), w.Trees.Report(), w.timer.last}
}

// Requests yields what agents asked for in the latest step, in no fixed order.
func (w *World) Requests(yield func(agent.Request) bool) { w.mover.Requests(yield) }

// PositionOf is where an agent is. Its own leaves may call it.
func (w *World) PositionOf(a *Agent) Position { return w.context.PositionOf(a) }

// HomeOf is where an agent started. Its own leaves may call it.
func (w *World) HomeOf(a *Agent) Position { return w.context.HomeOf(a) }

// WaitOnDoor has a steady leaf's agent woken when a door changes.
func (w *World) WaitOnDoor(a *Agent, t ai.Turn, d Door) { w.context.WaitOnDoor(a, t, d) }

// AppendMinded appends the doors that an agent minds. Its own leaves may call it.
func (w *World) AppendMinded(doors []Door, a *Agent) []Door { return w.context.AppendMinded(doors, a) }

// Agents yields every agent; see [agent.Population.All].
func (w *World) Agents() iter.Seq[*Agent] {
	w.events.Check()
	return w.Population.All
}

// AgentsIn yields the agents in and near a rectangle; see [agent.Population.In].
func (w *World) AgentsIn(area floor.Rect) iter.Seq[agent.Rows] {
	w.events.Check()
	return w.Population.In(area)
}

// WingsIn yields the wings that overlap a rectangle.
func (w *World) WingsIn(area floor.Rect) iter.Seq[*building.Wing] {
	return func(yield func(*building.Wing) bool) {
		for _, wing := range w.Building.WingsIn(area) {
			if !yield(wing) {
				return
			}
		}
	}
}

// Showing is the activity of its tree's own that an agent is showing, or "".
func (w *World) Showing(e Entity) (words string) {
	if group, index, thinks := w.Trees.Find(e); thinks {
		words, _ = ai.KeyOf[string](group.Crowd, index, agent.ShowingKey)
	}
	return words
}

// Inspection is a copy of what there is to know of one agent.
type Inspection struct {
	Tree       string // Empty if it runs none.
	Status     ai.Status
	Running    []int // The nodes that it is running in.
	Blackboard []ai.Entry
	Position   Position
	Motion     Motion
	Home       Position
	Showing    string // An activity of the tree's own, if any.
	Minds      []Door
	Route      []Position // The corners still ahead.
}

// Inspect describes an agent, or returns false if there is no such agent.
func (w *World) Inspect(e Entity) (Inspection, bool) {
	w.events.Check()
	a := w.Population.Get(e)
	if a == nil || a.Entity != e { // The next step takes in one that is new.
		return Inspection{}, false
	}
	found := Inspection{
		Position: w.PositionOf(a), Motion: w.context.MotionOf(a), Home: w.HomeOf(a),
		Minds: w.AppendMinded(nil, a), Route: w.context.Route(a),
	}
	if group, index, thinks := w.Trees.Find(e); thinks {
		found.Tree, found.Status = group.Name, group.Crowd.Status(index)
		found.Running, found.Blackboard = group.Crowd.Running(index), group.Crowd.Blackboard(index)
		found.Showing = w.Showing(e)
	}
	return found, true
}
