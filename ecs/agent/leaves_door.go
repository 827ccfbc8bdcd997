package agent

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/step"
)

func (c *Context) doorLeaves() []ai.Node {
	return Steady(
		ai.NewCondition("IsDoorOpen", c.doorIs(c.Doors.IsOpen)).Described("Succeeds if the door is open."),
		ai.NewCondition("IsDoorLocked", c.doorIs(c.Doors.IsLocked)).Described("Succeeds if the door is locked."),
		ai.NewCondition("IsWayClear", c.isWayClear).
			Described("Fails if the agent's walk has stopped at a shut door, and tells which."),
		NewErrand("WalkToDoor", c.walkToDoor).
			Described("Walks to the nearer side of the door, waiting at any shut door on the way."),
		NewErrand("OpenDoor", c.openDoor).Described("Opens the door. Fails if it is out of reach or locked."),
		NewErrand("ShutDoor", c.shutDoor).Described("Shuts the door. Fails if it is out of reach."),
	)
}

// doorIs makes a condition about a door.
func (c *Context) doorIs(test func(door.Door) bool) func(*ai.Setup) Test {
	return func(s *ai.Setup) Test {
		target := DoorPort(s)
		return func(a *Agent, t ai.Turn) bool {
			c.WaitOnDoor(a, t, target.Get(t))
			return test(target.Get(t))
		}
	}
}

func (c *Context) isWayClear(s *ai.Setup) Test {
	blocker := ai.Output[door.Door](s, "blocker", "The door in the way.")
	return func(a *Agent, t ai.Turn) bool {
		if a.progress != blocked {
			return true
		}
		c.WaitOnDoor(a, t, a.atDoor)
		if !c.Doors.IsShut(a.atDoor) {
			return true
		}
		blocker.Set(t, a.atDoor)
		return false
	}
}

func (c *Context) walkToDoor(s *ai.Setup, e Errand) Action {
	target := DoorPort(s)
	pace := PacePort(s, 2.4)
	doing := doingPort(s, GoingToDoor)
	return func(a *Agent, t ai.Turn) ai.Status {
		c.WaitOnDoor(a, t, target.Get(t))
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
		c.WaitOnDoor(a, t, d)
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
		c.WaitOnDoor(a, t, target.Get(t))
		if c.Doors.IsShut(target.Get(t)) {
			a.drop(e.id)
			return ai.Success
		}
		return c.WorkOn(a, e, t, Work(step.In(msec.Get(t)), target.Get(t), Opening), ToShut)
	}
}
