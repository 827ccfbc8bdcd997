package ai

// A hookLoop is a rule that calls a user's function for each agent, lowest first.
// Every leaf call passes through one, so each shape of function has a loop of
// its own rather than an adapter. Each defers recoverHook.
type hookLoop = rule

// recoverHook lets a loop survive a panic: the agent that panicked fails, and
// the loop goes on with the rest of todo.
func (n *node) recoverHook(f *frame, loop hookLoop, todo, success, running *mask) {
	if *todo == 0 {
		return
	}
	f.fault(n, todo.lowest(), panicError{recover()})
	succeeded, unfinished := loop(f, todo.rest())
	*success |= succeeded
	*running |= unfinished
}

// masks turns one agent's status into masks, without a branch.
func (s Status) masks(agent mask) (success, running mask) {
	return agent & -mask(s&1), agent & -mask(s>>1&1)
}

// statusLoop adapts a hook that returns a status. It returns nil for nil.
//
//go:noinline
func statusLoop[A any](s *Setup, hook func(*A, Turn) Status) hookLoop {
	if hook == nil {
		return nil
	}
	n := s.node
	var loop hookLoop
	loop = func(f *frame, todo mask) (success, running mask) {
		defer n.recoverHook(f, loop, &todo, &success, &running)
		for ; todo != 0; todo = todo.rest() {
			succeeded, unfinished := hook(lowestAgent[A](f.agents, todo), f.turn(todo)).masks(todo.lowest())
			success, running = success|succeeded, running|unfinished
		}
		return success, running
	}
	return n.inStep(loop)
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
