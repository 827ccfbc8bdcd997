package agent

import (
	"github.com/porta/porta/ai"
)

// lessonLeaves take time, as the article's do not, but have no ports: they are for those who have
// yet to meet the blackboard.
func (c *Context) lessonLeaves() []ai.Node {
	return []ai.Node{
		NewErrand("WalkToMyDoor", c.walkToMyDoor).
			Described("Walks to the agent's first door. It is running until it gets there."),
		NewErrand("WalkHome", c.walkHome).
			Described("Walks to where the agent started. It is running until it gets there."),
		ai.Action("WaitForSlam", c.waitForSlam).Steady(anyDoorTopic).
			Described("Is running for as long as the agent's first door is open, and then succeeds."),
	}
}

func (c *Context) walkToMyDoor(_ *ai.Setup, e Errand) Action {
	return func(a *Agent, t ai.Turn) ai.Status {
		if !c.Doors.Exists(c.MyDoor(a)) {
			return a.GiveUp(e)
		}
		return a.Carry(e, t, WalkToDoor(c.MyDoor(a), usualPace, GoingToDoor))
	}
}

func (c *Context) walkHome(_ *ai.Setup, e Errand) Action {
	return func(a *Agent, t ai.Turn) ai.Status { return a.Carry(e, t, WalkTo(c.HomeOf(a), usualPace, Strolling)) }
}

func (c *Context) waitForSlam(a *Agent) ai.Status {
	if c.myDoorIsOpen(a) {
		return ai.Running
	}
	return ai.Success
}
