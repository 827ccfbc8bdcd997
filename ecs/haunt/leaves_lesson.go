package haunt

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/step"
)

const lessonPace = 2.4 // Tiles a second, as WalkTo's default.

// lessonLeaves do a whole job with a key and have no ports, for those who have yet to meet the blackboard.
func (c *Context) lessonLeaves() []ai.Node {
	return []ai.Node{
		agent.NewErrand("FetchKey", c.fetchKey).
			Described("Walks to the nearest free key and takes it. Succeeds at once if the agent holds one."),
		agent.NewErrand("UnlockMyDoor", c.unlockMyDoor).
			Described("Unlocks the agent's first door. " +
				"Fails without a key, out of reach, or if the door is not locked."),
	}
}

func (c *Context) fetchKey(_ *ai.Setup, e agent.Errand) agent.Action {
	return func(a *agent.Agent, t ai.Turn) ai.Status {
		hook, anyFree := c.keyring.nearest(c.PositionOf(a))
		if c.hasKey(a) || !anyFree {
			a.GiveUp(e)
			return ai.SuccessIf(c.hasKey(a))
		}
		status := a.Carry(e, t, agent.WalkTo(hook, agent.TilesPerSecond(lessonPace), agent.FetchingKey))
		if status == ai.Success {
			a.Intend(toTakeKey)
			return ai.Running // The next tick sees whether it got it.
		}
		return status
	}
}

// unlockMyDoor succeeds a tick after the key has turned, so that the next leaf finds the door unlocked.
func (c *Context) unlockMyDoor(s *ai.Setup, e agent.Errand) agent.Action {
	return func(a *agent.Agent, t ai.Turn) ai.Status {
		if locked := c.Doors.IsLocked(c.MyDoor(a)); !locked || !c.hasKey(a) {
			a.GiveUp(e)
			return ai.SuccessIf(!locked && s.WasRunning(t))
		}
		work := agent.Work(step.In(unlockMsec), c.MyDoor(a), agent.Unlocking)
		if c.WorkOn(a, e, t, work, toUnlock) == ai.Failure {
			return ai.Failure
		}
		return ai.Running
	}
}
