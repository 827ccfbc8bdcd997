package ai

import (
	"fmt"
	"reflect"
)

// CompositeHooks are the parts of a composite. Only Next is required.
type CompositeHooks[A any] struct {
	// Start comes first in each run.
	Start func(agent *A, t Turn)
	// Next says what to do: [TickChild] or [Return]. In each tick it is first called with a last
	// of -1, and then after each child that it has had ticked, with that child and its result.
	Next func(agent *A, t Turn, last int, result Status) Choice
	// Halt is called once if a run is interrupted, after the children are halted.
	Halt func(agent *A, t Turn)
}

// Choice is what a composite does next.
type Choice struct {
	ticks  bool
	child  int
	result Status
}

// TickChild has a child ticked. One that has had its tick in this step is not ticked again:
// the composite returns Running instead, so that none can hang a step.
func TickChild(index int) Choice { return Choice{ticks: true, child: index} }

// Return ends a composite's tick with a result. It halts the running children that were
// not ticked in this step, and all the others too unless the result is Running.
func Return(result Status) Choice { return Choice{result: result} }

// Children is how many the node has. It is zero when the node is only being listed.
func (s *Setup) Children() int { return len(s.node.children) }

// NewComposite returns a control node of your own; see [Setup]. Give it its children with [Node.Over].
func NewComposite[A any](id string, setup func(*Setup) CompositeHooks[A]) Node {
	n := control(id, "", nil, func(s *Setup) rule {
		n, hooks := s.node, setup(s)
		if hooks.Next == nil {
			s.invalid = "it has no Next hook"
		}
		n.onHalt = eventLoop(s, hooks.Halt)
		c := composite{node: n, choices: newChoices(s), last: State[lastChild](s), start: eventLoop(s, hooks.Start)}
		c.next = statusLoop(s, func(a *A, t Turn) Status {
			last := c.last.Of(t)
			return c.follow(t, hooks.Next(a, t, int(last.index), last.result))
		})
		return c.tick
	}).skipping()
	n.kind.agent = reflect.TypeFor[A]()
	return n
}

type composite struct {
	node        *node
	choices     choices
	last        Var[lastChild]
	start, next hookLoop
}

type lastChild struct {
	index  int16
	result Status
}

// follow picks the child that a choice names, or returns the composite's result.
func (c *composite) follow(t Turn, choice Choice) Status {
	if !choice.ticks {
		return choice.result
	}
	if count := len(c.node.children); choice.child < 0 || choice.child >= count {
		panic(fmt.Sprintf("there is no child %d of %d", choice.child, count))
	}
	tried, picked := c.choices.open(t.frame)
	if tried[choice.child]&t.bit() != 0 {
		return Running
	}
	picked[choice.child] |= t.bit()
	c.last.Of(t).index = int16(choice.child)
	return Failure
}

func (c *composite) tick(f *frame, m mask) (success, running mask) {
	n, going := c.node, m
	if c.start != nil {
		going = n.start(f, m, c.start)
	}
	tried, picked := c.choices.open(f)
	forget(tried, m)
	for todo := going; todo != 0; todo = todo.rest() {
		*c.last.Of(f.turn(todo)) = lastChild{index: -1}
	}
	for going != 0 {
		succeeded, unfinished := c.next(f, going)
		success, running = success|succeeded, running|unfinished
		going, succeeded, unfinished = c.choices.tick(f)
		clear(picked)
		for todo := going; todo != 0; todo = todo.rest() {
			c.last.Of(f.turn(todo)).result = statusOf(todo.lowest(), succeeded, unfinished)
		}
	}
	for i, child := range n.children {
		child.halt(f, m&^(tried[i]&running&^success))
	}
	return success, running
}
