package ai

import "reflect"

// Condition returns a leaf that succeeds when test is true and fails when not.
func Condition[A any](id string, test func(agent *A) bool) Node {
	return userLeaf[A](ConditionNode, id, func(s *Setup) (_, tick sweep) {
		agents := agentsOf[A](s)
		return nil, func(f *frame) {
			block := (*agents)[f.first:]
			for todo := f.todo; todo != 0; {
				todo = f.record(todo, SuccessIf(test(&block[todo.lane()])))
			}
		}
	})
}

// Action returns a leaf that calls tick, again each step while it returns Running.
func Action[A any](id string, tick func(agent *A) Status) Node {
	return userLeaf[A](ActionNode, id, func(s *Setup) (_, _ sweep) {
		agents := agentsOf[A](s)
		return nil, func(f *frame) {
			block := (*agents)[f.first:]
			for todo := f.todo; todo != 0; {
				todo = f.record(todo, tick(&block[todo.lane()]))
			}
		}
	})
}

// NewCondition is [Condition] for a leaf with ports or state; see [Setup].
func NewCondition[A any](id string, setup func(*Setup) func(agent *A, t Turn) bool) Node {
	return userLeaf[A](ConditionNode, id, func(s *Setup) (_, tick sweep) {
		test, agents := setup(s), agentsOf[A](s)
		return nil, func(f *frame) {
			for todo := f.todo; todo != 0; {
				t := f.turn(todo)
				todo = f.record(todo, SuccessIf(test(&(*agents)[t.agent], t)))
			}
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
	return userLeaf[A](ActionNode, id, func(s *Setup) (start, tick sweep) {
		hooks := setup(s)
		if hooks.Tick == nil {
			s.flaw = "it has no Tick hook"
		}
		s.node.onHalt = sweepOfEvent(s, hooks.Halt)
		return sweepOfEvent(s, hooks.Start), sweepOf(s, hooks.Tick)
	})
}

func userLeaf[A any](category Category, id string, setup func(*Setup) (start, tick sweep)) Node {
	n := define(category, id, "", 0, 0, func(s *Setup) rule {
		n := s.node
		start, tick := setup(s)
		return func(f *frame, m mask) (success, running mask) {
			if start != nil {
				m = n.start(f, m, start)
			}
			success, running = n.call(f, m, tick)
			return success &^ running, running
		}
	})
	n.kind.agent = reflect.TypeFor[A]()
	return n
}

// start runs a Start hook for the fresh agents of m, and returns m less any
// for which it panicked.
func (n *node) start(f *frame, m mask, hook sweep) mask {
	fresh := n.fresh(f, m)
	started, _ := n.call(f, fresh, hook)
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
