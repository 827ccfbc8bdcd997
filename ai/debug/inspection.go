package debug

import (
	"slices"

	"github.com/porta/porta/ai"
)

// Inspection is one agent in the step on show. It works from a copy, so it can still
// be read after the agent has gone.
type Inspection struct {
	Agent Agent
	// Gone is true once it has been removed, and in steps before it came.
	Gone bool

	shown    *Moment
	group    Group
	index    int
	followed bool // The group's crowd has been told to follow it.
}

// Moment is an agent after one step.
type Moment struct {
	Tree  string
	Nodes []ai.NodeInfo
	// Events is what its nodes did. It is nil if the agent had no turn, or was not being inspected yet.
	Events     []ai.Event
	Running    []int
	Blackboard []ai.Entry
	Hit        *Hit // The breakpoint that it set off, if any.
	Details
}

// Shown is the agent as it was last seen.
func (in *Inspection) Shown() *Moment { return in.shown }

// Inspection is that of the inspected agent, or nil.
func (d *Debugger) Inspection() *Inspection { return d.inspection }

// Inspect follows an agent from now on, and reports whether there is such an agent. In a paused
// game with a Past, the last step is taken again, to learn what the agent's nodes did in it.
func (d *Debugger) Inspect(agent Agent) bool {
	_, _, ok := d.target.Locate(agent)
	if ok && (d.inspection == nil || d.inspection.Gone || d.inspection.Agent != agent) {
		d.inspection = d.newInspection(agent)
		d.Sync()
		d.watchAgain()
	}
	return ok
}

// newInspection is of an agent that is there.
func (d *Debugger) newInspection(agent Agent) *Inspection {
	in := &Inspection{Agent: agent}
	in.relocate(d.target)
	in.shown = in.moment(d)
	return in
}

// StopInspecting lets go of the inspected agent.
func (d *Debugger) StopInspecting() { d.inspection = nil }

// follow finds where the agent is now, and reports whether it is still in the same crowd.
func (in *Inspection) follow(target Target) (stayed bool) {
	if !in.followed && !in.Gone {
		return false
	}
	if _, isMember := in.Agent.(Member); isMember {
		// Only the crowd knows where removals have moved it to.
		index, there := in.group.Crowd.Followed()
		in.Gone = in.Gone || !there
		if !in.Gone {
			in.Agent, in.index = Member{in.group.Crowd, index}, index
		}
		return !in.Gone
	}
	was := in.group
	var there bool
	in.group, in.index, there = target.Locate(in.Agent)
	in.Gone = !there
	return there && in.group == was
}

func (in *Inspection) record(d *Debugger) {
	stayed := in.follow(d.target)
	if in.Gone {
		return
	}
	moment := in.moment(d)
	if events := in.group.Crowd.Events(); stayed && len(events) > 0 {
		moment.Events = slices.Clone(events)
	}
	in.shown = moment
}

func (in *Inspection) recordAfterSeek(d *Debugger, watched bool) {
	agent := in.Agent
	if !in.follow(d.target) || !watched || in.Agent != agent { // The events, if any, are not this agent's.
		in.Agent = agent
		in.relocate(d.target)
	}
	in.record(d)
}

// relocate finds the agent after a jump in time. All that there is to know a [Member] by is its index.
func (in *Inspection) relocate(target Target) {
	var there bool
	in.group, in.index, there = target.Locate(in.Agent)
	in.Gone, in.followed = !there, false
}

func (in *Inspection) moment(d *Debugger) *Moment {
	crowd := in.group.Crowd
	m := &Moment{
		Tree: in.group.Name, Nodes: crowd.Nodes(), Details: d.describe(in.Agent),
		Running: crowd.Running(in.index), Blackboard: crowd.Blackboard(in.index),
	}
	if m.Activity == "" && len(m.Running) > 0 {
		m.Activity = m.Nodes[m.Running[len(m.Running)-1]].Label()
	}
	return m
}

func (d *Debugger) describe(agent Agent) Details {
	if d.Describe != nil {
		return d.Describe(agent)
	}
	return d.target.Describe(agent)
}
