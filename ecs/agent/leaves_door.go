package agent

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/step"
)

func (c *Context) doorLeaves() []ai.Node {
	return []ai.Node{
		ai.NewCondition("FindShutDoor", c.findDoor(false)).
			Described("Finds the nearest shut door that the agent minds, and a locked one only if there is no other."),
		ai.NewCondition("FindLockedDoor", c.findDoor(true)).Described("Finds the nearest locked door that the agent minds."),
		ai.NewCondition("IsDoorOpen", c.isDoorOpen).Described("Succeeds if the door is open."),
		ai.NewCondition("IsDoorLocked", c.isDoorLocked).Described("Succeeds if the door is locked."),
		ai.NewCondition("IsWayClear", c.isWayClear).Described("Fails if the agent's walk has stopped at a shut door, and tells which."),
		NewErrand("WalkToDoor", c.walkToDoor).Described("Walks to the nearer side of the door, waiting at any shut door on the way."),
		NewErrand("OpenDoor", c.openDoor).Described("Opens the door. Fails if it is out of reach or locked."),
		NewErrand("ShutDoor", c.shutDoor).Described("Shuts the door. Fails if it is out of reach."),
	}
}

// findDoor makes the leaf that looks for a shut door, or for a locked one.
//
//go:noinline
func (c *Context) findDoor(onlyLocked bool) func(*ai.Setup) Test {
	return func(s *ai.Setup) Test {
		found := foundPort(s)
		return func(a *Agent, t ai.Turn) bool {
			var best door.Door
			wing := c.WingOf(a)
			for _, index := range c.dutiesOf(a) {
				doorway := wing.Doorway(int(index))
				if onlyLocked && c.Doors.IsLocked(c.Doors.In(doorway)) || !onlyLocked && c.Doors.Blocks(doorway) {
					best = c.moreUrgent(a, best, c.Doors.In(doorway))
				}
			}
			if best == (door.Door{}) {
				return false
			}
			found.Set(t, best)
			return true
		}
	}
}

// moreUrgent picks between two shut doors; the first may be none.
func (c *Context) moreUrgent(a *Agent, first, second door.Door) door.Door {
	if first == (door.Door{}) {
		return second
	}
	firstLocked, secondLocked := c.Doors.IsLocked(first), c.Doors.IsLocked(second)
	if firstLocked != secondLocked {
		if firstLocked {
			return second
		}
		return first
	}
	if at := c.PositionOf(a); at.Distance(c.Doors.Place(second)) < at.Distance(c.Doors.Place(first)) {
		return second
	}
	return first
}

func (c *Context) isDoorOpen(s *ai.Setup) Test {
	target := DoorPort(s)
	return func(_ *Agent, t ai.Turn) bool { return c.Doors.IsOpen(target.Get(t)) }
}

func (c *Context) isDoorLocked(s *ai.Setup) Test {
	target := DoorPort(s)
	return func(_ *Agent, t ai.Turn) bool { return c.Doors.IsLocked(target.Get(t)) }
}

func (c *Context) isWayClear(s *ai.Setup) Test {
	blocker := ai.Output[door.Door](s, "blocker", "The door in the way.")
	return func(a *Agent, t ai.Turn) bool {
		if a.progress != blocked || !c.Doors.IsShut(a.atDoor) {
			return true
		}
		blocker.Set(t, a.atDoor)
		return false
	}
}

func (c *Context) walkToDoor(s *ai.Setup, e Errand) Action {
	target, pace, doing := DoorPort(s), PacePort(s, 2.4), doingPort(s, GoingToDoor)
	return func(a *Agent, t ai.Turn) ai.Status {
		if !c.Doors.Exists(target.Get(t)) {
			return a.GiveUp(e)
		}
		return a.Carry(e, t, WalkToDoor(target.Get(t), pace.Get(t), doing.Get(t)))
	}
}

func (c *Context) openDoor(s *ai.Setup, e Errand) Action {
	target, msec := DoorPort(s), MsecPort(s, 500, "How long it takes.")
	return func(a *Agent, t ai.Turn) ai.Status {
		d := target.Get(t)
		switch {
		case c.Doors.IsLocked(d):
			return a.GiveUp(e)
		case c.Doors.IsOpen(d):
			a.drop(e.id)
			return ai.Success
		}
		return c.WorkOn(a, e, t, Work(step.In(msec.Get(t)), d, Opening), ToOpen)
	}
}

func (c *Context) shutDoor(s *ai.Setup, e Errand) Action {
	target, msec := DoorPort(s), MsecPort(s, 500, "How long it takes.")
	return func(a *Agent, t ai.Turn) ai.Status {
		if c.Doors.IsShut(target.Get(t)) {
			a.drop(e.id)
			return ai.Success
		}
		return c.WorkOn(a, e, t, Work(step.In(msec.Get(t)), target.Get(t), Opening), ToShut)
	}
}
