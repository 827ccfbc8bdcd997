package ai

import "fmt"

// A sweep calls a user's function for each agent in f.todo, lowest first,
// passing each result to f.record.
type sweep func(f *frame)

// record notes the result for the lowest agent of todo and returns the others.
func (f *frame) record(todo mask, s Status) mask {
	bit := todo.lowest()
	f.success |= bit & -mask(s&1)
	f.running |= bit & -mask(s>>1&1)
	f.todo = todo ^ bit
	return todo ^ bit
}

// call runs a sweep over m. An agent for which it panics fails, and the sweep
// goes on with the next.
func (n *node) call(f *frame, m mask, s sweep) (success, running mask) {
	f.todo, f.success, f.running = m, 0, 0
	for f.todo != 0 {
		n.sweepUntilPanic(f, s)
	}
	return f.success, f.running
}

func (n *node) sweepUntilPanic(f *frame, s sweep) {
	defer func() {
		if f.todo != 0 {
			f.fault(n, f.todo.lowest(), panicError{recover()})
			f.todo = f.todo.rest()
		}
	}()
	s(f)
}

type panicError struct{ value any }

func (p panicError) Error() string { return fmt.Sprintf("panic: %v", p.value) }

// sweepOf adapts a hook that returns a status. It returns nil for nil.
func sweepOf[A any](s *Setup, hook func(*A, Turn) Status) sweep {
	if hook == nil {
		return nil
	}
	agents := agentsOf[A](s)
	return func(f *frame) {
		for todo := f.todo; todo != 0; {
			t := f.turn(todo)
			todo = f.record(todo, hook(&(*agents)[t.agent], t))
		}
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
