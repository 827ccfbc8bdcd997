package ai

import "fmt"

// A sweep is a rule that calls a user's function for each agent, lowest first.
// Every leaf call passes through one, so each shape of function has a loop of
// its own rather than an adapter. Each defers rescue.
type sweep = rule

// rescue lets a sweep survive a panic: the agent that it struck fails, and
// the sweep goes on with the rest of todo.
func (n *node) rescue(f *frame, self sweep, todo, success, running *mask) {
	if *todo == 0 {
		return
	}
	f.fault(n, todo.lowest(), panicError{recover()})
	won, busy := self(f, todo.rest())
	*success, *running = *success|won, *running|busy
}

type panicError struct{ value any }

func (p panicError) Error() string { return fmt.Sprintf("panic: %v", p.value) }

// spread turns a status into masks, without a branch.
func (s Status) spread(agent mask) (success, running mask) {
	return agent & -mask(s&1), agent & -mask(s>>1&1)
}

// sweepOf adapts a hook that returns a status. It returns nil for nil.
//
//go:noinline
func sweepOf[A any](s *Setup, hook func(*A, Turn) Status) (self sweep) {
	if hook == nil {
		return nil
	}
	n, agents := s.node, agentsOf[A](s)
	return func(f *frame, todo mask) (success, running mask) {
		defer n.rescue(f, self, &todo, &success, &running)
		for ; todo != 0; todo = todo.rest() {
			t := f.turn(todo)
			won, busy := hook(&(*agents)[t.agent], t).spread(todo.lowest())
			success, running = success|won, running|busy
		}
		return success, running
	}
}

// sweepOfEvent adapts a hook that returns nothing: it succeeds unless it panics.
func sweepOfEvent[A any](s *Setup, hook func(*A, Turn)) sweep {
	if hook == nil {
		return nil
	}
	return sweepOf(s, func(a *A, t Turn) Status {
		hook(a, t)
		return Success
	})
}

// agentsOf points at the crowd's Agents, or is nil while ports are being declared.
func agentsOf[A any](s *Setup) *[]A {
	agents, _ := s.machine.agents.(*[]A)
	return agents
}
