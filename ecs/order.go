package ecs

import (
	"math"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

// Order is something for an agent's body to do. It goes on with it whether or
// not the agent thinks. The zero Order is to stand.
type Order struct {
	to     floor.Point
	door   Door
	amount uint16 // The Pace of a walk, or the steps of some work.
	manner
}

// manner is apart so that Order has four fields: Go keeps no more in registers.
type manner struct {
	verb  verb
	doing Activity
}

type verb uint8

const (
	stand verb = iota
	walkToPoint
	walkToDoor
	work
)

// WalkTo is an order to walk to a place in the agent's wing.
func WalkTo(to floor.Point, pace Pace, doing Activity) Order {
	return Order{to: to, amount: uint16(pace), manner: manner{walkToPoint, doing}}
}

// WalkToDoor is an order to walk to the nearer side of a door.
func WalkToDoor(door Door, pace Pace, doing Activity) Order {
	return Order{door: door, amount: uint16(pace), manner: manner{walkToDoor, doing}}
}

// Work is an order to stay put for some steps, facing a door if one is given.
func Work(steps int, at Door, doing Activity) Order {
	return Order{door: at, amount: uint16(min(max(steps, 0), math.MaxUint16)), manner: manner{work, doing}}
}

// progress is how an order is going. The low bits tell the move system at a
// glance whether it has anything to decide.
type progress uint8

const (
	finished progress = 0
	underway progress = 1
	ordered  progress = underway | 2 // Not yet seen by the move system.
	blocked  progress = underway | 4
	failed   progress = 8
)

// Errand is the right of one leaf in a tree to give orders.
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

// giveUp drops the errand's order and fails.
func (a *Agent) giveUp(e Errand) ai.Status {
	a.drop(e.id)
	return ai.Failure
}
