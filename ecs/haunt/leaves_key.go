package haunt

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/step"
)

// unlockMsec is how long a key takes to turn, unless a tree says otherwise.
const unlockMsec = 800

func (c *Context) keyLeaves() []ai.Node {
	return []ai.Node{
		ai.Condition("HasKey", c.hasKey).Steady(keysTopic).Described("Succeeds if the agent holds a key."),
		ai.NewCondition("FindKey", c.findKey).Steady(keysTopic).Described("Finds the nearest key that nobody holds."),
		ai.NewAction("TakeKey", c.askForKey).
			Described("Takes a key within reach. Fails if there is none, or another agent gets it."),
		ai.Action("DropKey", c.dropKey).Steady(keysTopic).
			Described("Lets go of any key, which goes back to its hook."),
		agent.NewErrand("UnlockDoor", c.unlockDoor).Steady(keysTopic).
			Described("Unlocks the door, after which the key goes back to its hook. " +
				"Fails without a key, or out of reach."),
	}
}

func (c *Context) hasKey(a *agent.Agent) bool { return c.keyring.holders[a.Entity] }

func (c *Context) findKey(s *ai.Setup) agent.Test {
	at := ai.Output[floor.Point](s, "at", "Where it hangs.")
	return func(a *agent.Agent, t ai.Turn) bool {
		hook, ok := c.keyring.nearest(c.PositionOf(a))
		if ok {
			at.Set(t, hook)
		}
		if len(c.keyring.free) > 1 {
			t.StayAwake() // The choice depends on where it is.
		}
		return ok
	}
}

// askForKey cannot just take it: every agent in the block would see it free.
// So it asks, and on the next tick sees whether it got it.
func (c *Context) askForKey(s *ai.Setup) ai.ActionHooks[agent.Agent] {
	askedAt := ai.State[int32](s)
	return ai.ActionHooks[agent.Agent]{
		Start: func(a *agent.Agent, t ai.Turn) {
			a.Intend(toTakeKey)
			*askedAt.Of(t) = int32(c.Clock.Now)
		},
		Tick: func(a *agent.Agent, t ai.Turn) ai.Status {
			if int(*askedAt.Of(t)) == c.Clock.Now {
				return ai.Running
			}
			return ai.SuccessIf(c.hasKey(a))
		},
	}
}

func (c *Context) dropKey(a *agent.Agent) ai.Status {
	if c.hasKey(a) {
		a.Intend(toDropKey)
	}
	return ai.Success
}

func (c *Context) unlockDoor(s *ai.Setup, e agent.Errand) agent.Action {
	door, msec := agent.DoorPort(s), agent.MsecPort(s, unlockMsec, "How long it takes.")
	return func(a *agent.Agent, t ai.Turn) ai.Status {
		if !c.hasKey(a) {
			return a.GiveUp(e)
		}
		return c.WorkOn(a, e, t, agent.Work(step.In(msec.Get(t)), door.Get(t), agent.Unlocking), toUnlock)
	}
}
