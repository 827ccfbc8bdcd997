package ai

import "reflect"

// Condition returns a leaf that succeeds when test is true and fails when not.
//
//go:noinline
func Condition[A any](id string, test func(agent *A) bool) Node {
	return userLeaf[A](ConditionNode, id, func(s *Setup) (loop hookLoop) {
		n := s.node
		return func(f *frame, todo mask) (success, running mask) {
			defer n.recoverHook(f, loop, &todo, &success, &running)
			for agents := f.agents; todo != 0; todo = todo.rest() {
				ok := test(lowestAgent[A](agents, todo))
				success |= todo.lowest().when(ok)
			}
			return success, 0
		}
	})
}

// Action returns a leaf that calls tick, again each step while it returns Running.
//
//go:noinline
func Action[A any](id string, tick func(agent *A) Status) Node {
	return userLeaf[A](ActionNode, id, func(s *Setup) (loop hookLoop) {
		n := s.node
		return func(f *frame, todo mask) (success, running mask) {
			defer n.recoverHook(f, loop, &todo, &success, &running)
			for agents := f.agents; todo != 0; todo = todo.rest() {
				succeeded, unfinished := tick(lowestAgent[A](agents, todo)).masks(todo.lowest())
				success, running = success|succeeded, running|unfinished
			}
			return success, running
		}
	})
}

// NewCondition is [Condition] for a leaf with ports or state; see [Setup].
//
//go:noinline
func NewCondition[A any](id string, setup func(*Setup) func(agent *A, t Turn) bool) Node {
	return userLeaf[A](ConditionNode, id, func(s *Setup) (loop hookLoop) {
		n, test := s.node, setup(s)
		return func(f *frame, todo mask) (success, running mask) {
			defer n.recoverHook(f, loop, &todo, &success, &running)
			for ; todo != 0; todo = todo.rest() {
				ok := test(lowestAgent[A](f.agents, todo), f.turn(todo))
				success |= todo.lowest().when(ok)
			}
			return success, 0
		}
	})
}

// ActionHooks are the parts of an action. Only Tick is required.
type ActionHooks[A any] struct {
	// Start comes before the first Tick of each run.
	Start func(agent *A, t Turn)
	// Tick does the work. The run lasts while it returns Running.
	Tick func(agent *A, t Turn) Status
	// Halt is called once if a run is interrupted, and never for one that finished.
	// A reactive parent ticks its new branch first and halts the old one after, so
	// undo only what is still this action's own; [Setup.Index] can mark it.
	Halt func(agent *A, t Turn)
}

// NewAction is [Action] for a leaf with ports, state or more hooks; see [Setup].
func NewAction[A any](id string, setup func(*Setup) ActionHooks[A]) Node {
	return userLeaf[A](ActionNode, id, func(s *Setup) rule {
		n, hooks := s.node, setup(s)
		if hooks.Tick == nil {
			s.invalid = "it has no Tick hook"
		}
		n.onHalt = eventLoop(s, hooks.Halt)
		start, tick := eventLoop(s, hooks.Start), statusLoop(s, hooks.Tick)
		if start == nil {
			return tick
		}
		return func(f *frame, m mask) (success, running mask) { return tick(f, n.start(f, m, start)) }
	})
}

func userLeaf[A any](category Category, id string, setup func(*Setup) rule) Node {
	n := define(category, id, "", 0, 0, setup)
	n.kind.agent = reflect.TypeFor[A]()
	return n
}

// start runs a Start hook for the fresh agents of m, and returns m less any
// for which it panicked.
func (n *node) start(f *frame, m mask, hook hookLoop) mask {
	fresh := n.fresh(f, m)
	started, _ := hook(f, fresh)
	return m&^fresh | started
}

// AlwaysSuccess is a leaf that succeeds.
func AlwaysSuccess() Node {
	return leaf("AlwaysSuccess", "Succeeds.", func(*Setup) rule {
		return func(_ *frame, m mask) (success, running mask) { return m, 0 }
	})
}

// AlwaysFailure is a leaf that fails.
func AlwaysFailure() Node {
	return leaf("AlwaysFailure", "Fails.", func(*Setup) rule { return alwaysFail })
}

func alwaysFail(*frame, mask) (success, running mask) { return 0, 0 }
