package ecs

import "github.com/porta/porta/ai"

func (w *World) doorLeaves() []ai.Node {
	return []ai.Node{
		ai.NewCondition("FindShutDoor", w.findShutDoor).Described("Finds the nearest shut door that the agent minds, and a locked one only if there is no other."),
		ai.NewCondition("FindLockedDoor", w.findLockedDoor).Described("Finds the nearest locked door that the agent minds."),
		ai.NewCondition("IsDoorOpen", w.isDoorOpen).Described("Succeeds if the door is open."),
		ai.NewCondition("IsDoorLocked", w.isDoorLocked).Described("Succeeds if the door is locked."),
		ai.NewCondition("IsWayClear", w.isWayClear).Described("Fails if the agent's walk has stopped at a shut door, and tells which."),
		NewErrand("WalkToDoor", w.walkToDoor).Described("Walks to the nearer side of the door, waiting at any shut door on the way."),
		NewErrand("OpenDoor", w.openDoor).Described("Opens the door. Fails if it is out of reach or locked."),
	}
}

func (w *World) findShutDoor(s *ai.Setup) test {
	found := ai.Output[Door](s, "door", "The door found.")
	return func(a *Agent, t ai.Turn) bool {
		var best Door
		for _, door := range w.dutiesOf(a) {
			if w.isShut(door) {
				best = w.moreUrgent(a, best, door)
			}
		}
		if best == (Door{}) {
			return false
		}
		found.Set(t, best)
		return true
	}
}

func (w *World) findLockedDoor(s *ai.Setup) test {
	found := ai.Output[Door](s, "door", "The door found.")
	return func(a *Agent, t ai.Turn) bool {
		var best Door
		for _, door := range w.dutiesOf(a) {
			if w.isLocked(door) {
				best = w.moreUrgent(a, best, door)
				found.Set(t, best)
			}
		}
		return best != Door{}
	}
}

// moreUrgent picks between two shut doors of an agent's wing; the first may be none.
func (w *World) moreUrgent(a *Agent, first, second Door) Door {
	if first == (Door{}) {
		return second
	}
	if locked := w.isLocked(first); locked != w.isLocked(second) {
		if locked {
			return second
		}
		return first
	}
	wing, at := &w.wings[a.wing], w.PositionOf(a)
	i, _ := wing.index(first)
	j, _ := wing.index(second)
	if at.Distance(wing.DoorAt(j)) < at.Distance(wing.DoorAt(i)) {
		return second
	}
	return first
}

func (w *World) isDoorOpen(s *ai.Setup) test {
	door := doorPort(s)
	return func(_ *Agent, t ai.Turn) bool { return w.isOpen(door.Get(t)) }
}

func (w *World) isDoorLocked(s *ai.Setup) test {
	door := doorPort(s)
	return func(_ *Agent, t ai.Turn) bool { return w.isLocked(door.Get(t)) }
}

func (w *World) isWayClear(s *ai.Setup) test {
	blocker := ai.Output[Door](s, "blocker", "The door in the way.")
	return func(a *Agent, t ai.Turn) bool {
		if a.progress != blocked || !w.isShut(a.door) {
			return true
		}
		blocker.Set(t, a.door)
		return false
	}
}

func (w *World) walkToDoor(s *ai.Setup, e Errand) action {
	door, pace, doing := doorPort(s), pacePort(s, 2.4), doingPort(s, GoingToDoor)
	return func(a *Agent, t ai.Turn) ai.Status {
		if w.door(door.Get(t)) == nil {
			return a.giveUp(e)
		}
		return a.Carry(e, t, WalkToDoor(door.Get(t), pace.Get(t), doing.Get(t)))
	}
}

func (w *World) openDoor(s *ai.Setup, e Errand) action {
	door, msec := doorPort(s), msecPort(s, 500, "How long it takes.")
	return func(a *Agent, t ai.Turn) ai.Status {
		d := door.Get(t)
		switch {
		case w.isLocked(d):
			return a.giveUp(e)
		case w.isOpen(d):
			a.drop(e.id)
			return ai.Success
		}
		return w.workOn(a, e, t, Work(stepsIn(msec.Get(t)), d, Opening), wishToOpen)
	}
}

// workOn carries out some work on a door within reach, and then makes a wish of it.
func (w *World) workOn(a *Agent, e Errand, t ai.Turn, o Order, then wish) ai.Status {
	if w.door(o.door) == nil || (a.orderedBy != e.id || a.order != o) && !w.touches(a, o.door) {
		return a.giveUp(e)
	}
	status := a.Carry(e, t, o)
	if status == ai.Success {
		a.wish, a.door = a.wish|then, o.door
	}
	return status
}
