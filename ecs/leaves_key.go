package ecs

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

func (w *World) keyLeaves() []ai.Node {
	return []ai.Node{
		ai.Condition("HasKey", w.hasKey).Described("Succeeds if the agent holds a key."),
		ai.NewCondition("FindKey", w.findKey).Described("Finds the nearest key that nobody holds."),
		ai.NewAction("TakeKey", w.takeKey).Described("Takes a key within reach. Fails if there is none, or another agent gets it."),
		ai.Action("DropKey", w.dropKey).Described("Lets go of any key, which goes back to its hook."),
		NewErrand("UnlockDoor", w.unlockDoor).Described("Unlocks the door, after which the key goes back to its hook. Fails without a key, or out of reach."),
	}
}

func (w *World) hasKey(a *Agent) bool { return w.keyOf(a.Entity) != nil }

func (w *World) findKey(s *ai.Setup) test {
	at := ai.Output[floor.Point](s, "at", "Where it hangs.")
	return func(a *Agent, t ai.Turn) bool {
		key := w.freeKeyNear(w.PositionOf(a))
		if key != nil {
			at.Set(t, key.Hook)
		}
		return key != nil
	}
}

// takeKey cannot just take it: every agent in the block would see it free.
// So it wishes, and looks at its hand on the next tick.
func (w *World) takeKey(s *ai.Setup) ai.ActionHooks[Agent] {
	askedAt := ai.State[int32](s)
	return ai.ActionHooks[Agent]{
		Start: func(a *Agent, t ai.Turn) { a.wish, *askedAt.Of(t) = a.wish|wishForKey, int32(w.step) },
		Tick: func(a *Agent, t ai.Turn) ai.Status {
			if int(*askedAt.Of(t)) == w.step {
				return ai.Running
			}
			return ai.SuccessIf(w.hasKey(a))
		},
	}
}

func (w *World) dropKey(a *Agent) ai.Status {
	if w.hasKey(a) {
		a.wish |= wishToDropKey
	}
	return ai.Success
}

func (w *World) unlockDoor(s *ai.Setup, e Errand) action {
	door, msec := doorPort(s), msecPort(s, 800, "How long it takes.")
	return func(a *Agent, t ai.Turn) ai.Status {
		if !w.hasKey(a) {
			return a.giveUp(e)
		}
		return w.workOn(a, e, t, Work(stepsIn(msec.Get(t)), door.Get(t), Unlocking), wishToUnlock)
	}
}
