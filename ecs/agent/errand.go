package agent

import "github.com/porta/porta/ai"

// Errand identifies a leaf that gives orders, so that it can tell its own from another leaf's.
type Errand struct {
	id   errandID
	leaf *ai.Setup
}

// An errandID is a node's index plus one, so that zero is none.
type errandID uint16

// NewErrand returns an action that gives orders. Its tick function passes its
// Errand to [Agent.Carry]; when the action is halted, the order is dropped.
func NewErrand(id string, setup func(s *ai.Setup, e Errand) func(*Agent, ai.Turn) ai.Status) ai.Node {
	return ai.NewAction(id, func(s *ai.Setup) ai.ActionHooks[Agent] {
		e := Errand{errandID(s.Index() + 1), s}
		return ai.ActionHooks[Agent]{Tick: setup(s, e), Halt: func(a *Agent, _ ai.Turn) { a.drop(e.id) }}
	})
}

// Carry gives the agent an order, unless that is what the errand has given
// already, and tells how it is going. An agent has one order at a time: of two
// errands under a Parallel, the later takes over and the earlier fails.
func (a *Agent) Carry(e Errand, t ai.Turn, o Order) ai.Status {
	if a.orderedBy == e.id && a.order == o {
		return a.outcome()
	}
	if a.orderedBy != e.id && a.orderedBy != 0 && e.leaf.WasRunning(t) {
		return ai.Failure
	}
	a.order, a.orderedBy, a.progress = o, e.id, ordered
	return ai.Running
}

// outcome is the status of the current order, which is dropped once it is over.
func (a *Agent) outcome() ai.Status {
	if a.progress&underway != 0 {
		return ai.Running
	}
	done := a.progress == finished
	a.drop(a.orderedBy)
	return ai.SuccessIf(done)
}

// drop stops the agent, but only if its order is still the errand's: a reactive
// node starts its new branch before it halts the old one.
func (a *Agent) drop(e errandID) {
	if a.orderedBy == e {
		a.order, a.orderedBy, a.progress = Order{}, 0, ordered
	}
}

// Resume tells how the errand's order is going, or returns false if it has given
// none. It is for a leaf that picks its goal once, when it starts.
func (a *Agent) Resume(e Errand) (status ai.Status, ok bool) {
	if a.orderedBy != e.id {
		return ai.Failure, false
	}
	return a.outcome(), true
}

// GiveUp drops the errand's order and fails.
func (a *Agent) GiveUp(e Errand) ai.Status {
	a.drop(e.id)
	return ai.Failure
}
