package ecs

import (
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ecs/floor"
)

// Watch says what to observe. Any Watch profiles every tree; none changes the run.
type Watch struct {
	// Follow is an agent whose Mind.Events are recorded.
	Follow Entity
	// MarkTree, if set, is the ID of a tree whose agents at MarkNode are [Rows.Marked].
	MarkTree string
	MarkNode int
	// Breakpoints are by the ID of their tree.
	Breakpoints map[string][]ai.Breakpoint
}

// Watch starts, changes or, with nil, stops observation. The world reads watch
// before every step.
func (w *World) Watch(watch *Watch) {
	w.watch = watch
	if watch == nil {
		for _, t := range w.tables {
			t.crowd.Watch(nil)
		}
	}
	w.aimWatch()
}

func (w *World) aimWatch() {
	if w.watch == nil {
		return
	}
	followed, row := w.find(w.watch.Follow)
	for _, t := range w.tables {
		watch := ai.Watch{Breakpoints: w.watch.Breakpoints[t.squad.brain.id]}
		if t == followed {
			watch.Follow = &row
		}
		if t.squad.brain.id == w.watch.MarkTree {
			watch.Mark = &w.watch.MarkNode
		}
		t.crowd.Watch(&watch)
	}
}

// collectWatch takes what was observed in this step's thinking.
func (w *World) collectWatch() {
	w.followed = Entity{}
	if w.watch == nil {
		return
	}
	if t, _ := w.find(w.watch.Follow); t != nil {
		w.followed, w.events = w.watch.Follow, append(w.events[:0], t.crowd.Events()...)
	}
	for _, b := range w.brains {
		b.sources = b.sources[:0]
		for _, t := range w.tables {
			if t.squad.brain == b {
				b.sources = append(b.sources, t.crowd)
			}
		}
		b.profile.Collect(b.sources...)
	}
}

// Profiles returns a profile for each tree that agents have been given, filled
// while the world is watched. A tree that is reloaded gets a new one.
func (w *World) Profiles() []*profile.Profile {
	profiles := make([]*profile.Profile, len(w.brains))
	for i, b := range w.brains {
		profiles[i] = b.profile
	}
	return profiles
}

// Hit returns an agent that set off a breakpoint in the last step, if any did.
// Ask before the next command.
func (w *World) Hit() (Entity, ai.Hit, bool) {
	for _, t := range w.tables {
		if hit, ok := t.crowd.Hit(); ok && hit.Agent < len(t.agents) {
			return t.agents[hit.Agent].Entity, hit, true
		}
	}
	return Entity{}, ai.Hit{}, false
}

// Mind is a copy of all that there is to know of one agent.
type Mind struct {
	Step       int
	Tree       string
	Nodes      []ai.NodeInfo
	Status     ai.Status
	Events     []ai.Event // Of the last step, if the agent was followed in it.
	Running    []int      // The nodes it is running in.
	Blackboard []ai.Entry
	Position   Position
	Motion     Motion
	Home       floor.Point
	Minds      []Door
	MindsAt    []floor.Point
	Route      []floor.Point // The corners still ahead.
}

// Inspect returns an agent's mind, or false if there is no such agent.
func (w *World) Inspect(e Entity) (Mind, bool) {
	t, row := w.find(e)
	if t == nil {
		return Mind{}, false
	}
	a, wing := &t.agents[row], &w.wings[t.agents[row].wing]
	mind := Mind{
		Step: w.step, Tree: t.squad.brain.id, Nodes: t.crowd.Tree().Nodes(), Status: t.crowd.Status(row),
		Running: t.crowd.Running(row), Blackboard: t.crowd.Blackboard(row), Position: t.positions[row], Motion: t.motions[row],
		Home: w.HomeOf(a), Route: wing.route(a, t.positions[row], t.motions[row]),
	}
	for _, door := range w.dutiesOf(a) {
		if index, _ := wing.index(door); w.door(door) != nil {
			mind.Minds, mind.MindsAt = append(mind.Minds, door), append(mind.MindsAt, wing.DoorAt(index))
		}
	}
	if w.followed == e {
		mind.Events = slices.Clone(w.events)
	}
	return mind, true
}

// route walks an agent's order in thought, as if every door were open.
func (wing *Wing) route(a *Agent, at Position, motion Motion) (corners []floor.Point) {
	if a.order.verb != walkToPoint && a.order.verb != walkToDoor {
		return nil
	}
	here := at.Sub(wing.Origin)
	if motion.Walking() {
		here = here.Add(motion.Velocity().Scale(floor.Length(motion.left), 1))
	}
	const longest = 200
	for len(corners) < longest {
		corners = append(corners, wing.Origin.Add(here))
		if door, inside := wing.Plan.DoorAt(here); inside {
			here = wing.Plan.OutOfDoorway(here, door, true)
		} else if leg := wing.nextLeg(a.order, here, floor.SpreadOf(a.Entity.ID())); leg.Kind == floor.Onward || leg.Kind == floor.IntoDoorway {
			here = leg.To
		} else {
			break
		}
	}
	return corners
}
