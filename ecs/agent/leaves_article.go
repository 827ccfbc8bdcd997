package agent

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
)

// The article's three leaves. They are about the first door that the agent
// minds, and each is over in the tick that it starts.
func (c *Context) articleLeaves() []ai.Node {
	return []ai.Node{
		ai.Condition("MyDoorIsOpen", c.myDoorIsOpen).Steady(anyDoorTopic).
			Described("Succeeds if the agent's first door is open."),
		ai.Action("ApproachMyDoor", c.approachMyDoor).
			Described("Moves one tile toward its first door at once, if not there yet. " +
				"Fails at a shut door on the way."),
		ai.Action("OpenMyDoor", c.openMyDoor).
			Described("Opens its first door at once. Fails if it is out of reach or locked."),
	}
}

// MyDoor is the first door that an agent minds.
func (c *Context) MyDoor(a *Agent) door.Door {
	return c.Doors.In(c.WingOf(a).Doorway(int(c.dutiesOf(a)[0])))
}

func (c *Context) myDoorIsOpen(a *Agent) bool { return c.Doors.IsOpen(c.MyDoor(a)) }

// approachMyDoor succeeds on arrival too. The article's fails there, and so its
// agent never opens a door that it starts beside.
func (c *Context) approachMyDoor(a *Agent) ai.Status {
	at, motion := c.position.Of(a), c.motion.Of(a)
	switch {
	case !c.Doors.Exists(c.MyDoor(a)):
		return ai.Failure
	case c.Touches(a, c.MyDoor(a)):
		return ai.Success
	case motion.gait != still || motion.placed != checksum(*at):
		return ai.Running // The move system has yet to end another leaf's walk, or to put the agent on the floor.
	}
	wing := c.WingOf(a)
	here := at.Sub(wing.Origin)
	isClear := func(d building.Doorway) bool { return !c.Doors.Blocks(d) }
	corner, crossed, ok := nextCorner(wing, a, WalkToDoor(c.MyDoor(a), 0, GoingToDoor), here, isClear)
	if !ok {
		return ai.Failure
	}
	stride := corner.Sub(here)
	if length := here.Distance(corner); length > floor.Tile && !crossed {
		stride = stride.Scale(floor.Tile, length)
	}
	*at, a.atDoor = at.Add(stride), door.Door{}
	motion.placed = checksum(*at)
	motion.setStride(floor.Point{}) // Any step aside was for where it stood.
	motion.face(stride)
	return ai.Success
}

func (c *Context) openMyDoor(a *Agent) ai.Status {
	d := c.MyDoor(a)
	if !c.Touches(a, d) || c.Doors.IsLocked(d) {
		return ai.Failure
	}
	a.atDoor = d
	a.Intend(ToOpen)
	return ai.Success
}
