package ai

import "fmt"

// A hookLoop is a rule that calls a user's function for each agent, lowest first.
// Every leaf call passes through one, so each shape of function has a loop of
// its own rather than an adapter. Each defers recoverHook.
type hookLoop = rule

// recoverHook lets a hookLoop survive a panic: the agent that it struck fails, and
// the hookLoop goes on with the rest of todo.
func (n *node) recoverHook(f *frame, self hookLoop, todo, success, running *mask) {
	if *todo == 0 {
		return
	}
	f.fault(n, todo.lowest(), panicError{recover()})
	succeeded, unfinished := self(f, todo.rest())
	*success, *running = *success|succeeded, *running|unfinished
}

type panicError struct{ value any }

func (p panicError) Error() string { return fmt.Sprintf("panic: %v", p.value) }

// masks turns a status into masks, without a branch.
func (s Status) masks(agent mask) (success, running mask) {
	return agent & -mask(s&1), agent & -mask(s>>1&1)
}

// statusLoop adapts a hook that returns a status. It returns nil for nil.
//
//go:noinline
func statusLoop[A any](s *Setup, hook func(*A, Turn) Status) (self hookLoop) {
	if hook == nil {
		return nil
	}
	n, agents := s.node, agentsOf[A](s)
	return func(f *frame, todo mask) (success, running mask) {
		defer n.recoverHook(f, self, &todo, &success, &running)
		for ; todo != 0; todo = todo.rest() {
			t := f.turn(todo)
			succeeded, unfinished := hook(&(*agents)[t.agent], t).masks(todo.lowest())
			success, running = success|succeeded, running|unfinished
		}
		return success, running
	}
}

// eventLoop adapts a hook that returns nothing: it succeeds unless it panics.
func eventLoop[A any](s *Setup, hook func(*A, Turn)) hookLoop {
	if hook == nil {
		return nil
	}
	return statusLoop(s, func(a *A, t Turn) Status {
		hook(a, t)
		return Success
	})
}

// agentsOf points at the crowd's Agents, or is nil while ports are being declared.
func agentsOf[A any](s *Setup) *[]A {
	agents, _ := s.machine.agents.(*[]A)
	return agents
}
