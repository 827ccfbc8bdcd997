package debug

import (
	"slices"

	"github.com/porta/porta/ai"
)

// TimelineSteps is how far back an inspection goes.
const TimelineSteps = 300

// Inspection is one agent's recent steps. It works from copies, so they can still
// be read after the agent has gone or got another tree.
type Inspection struct {
	Agent    Agent
	Timeline History[*Moment]
	// Back is how many steps ago the moment on show is. A step sets it to zero.
	Back int
	Gone bool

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

// Shown is the moment that Back picks.
func (in *Inspection) Shown() *Moment { return in.Timeline.Back(min(in.Back, in.Timeline.Len()-1)) }

// Inspection is that of the inspected agent, or nil.
func (d *Debugger) Inspection() *Inspection { return d.inspection }

// Inspect follows an agent from now on, and reports whether there is such an agent.
func (d *Debugger) Inspect(agent Agent) bool {
	group, index, ok := d.target.Locate(agent)
	if ok && (d.inspection == nil || d.inspection.Gone || d.inspection.Agent != agent) {
		d.inspection = &Inspection{Agent: agent, Timeline: NewHistory[*Moment](TimelineSteps), group: group, index: index}
		d.inspection.Timeline.Add(d.inspection.moment(d))
		d.Sync()
	}
	return ok
}

// StopInspecting lets go of the inspected agent.
func (d *Debugger) StopInspecting() { d.inspection = nil }

// follow finds where the agent is now, and reports whether it is still in the same crowd.
func (in *Inspection) follow(target Target) (stayed bool) {
	if !in.followed {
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
	in.Timeline.Add(moment)
	in.Back = 0
}

func (in *Inspection) moment(d *Debugger) *Moment {
	crowd := in.group.Crowd
	m := &Moment{Tree: in.group.Name, Nodes: crowd.Nodes(), Running: crowd.Running(in.index), Blackboard: crowd.Blackboard(in.index)}
	if d.Describe != nil {
		m.Details = d.Describe(in.Agent)
	} else {
		m.Details = d.target.Describe(in.Agent)
	}
	if m.Activity == "" && len(m.Running) > 0 {
		m.Activity = m.Nodes[m.Running[len(m.Running)-1]].Label()
	}
	return m
}
