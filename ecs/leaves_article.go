package ecs

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

// The article's three leaves. They are about the first door that the agent
// minds, and each is over in the tick that it starts.
func (w *World) articleLeaves() []ai.Node {
	return []ai.Node{
		ai.Condition("MyDoorIsOpen", w.myDoorIsOpen).Described("The article's condition: succeeds if the agent's first door is open."),
		ai.Action("ApproachMyDoor", w.approachMyDoor).Described("The article's approach: moves one tile toward that door at once, if not there yet. Fails at a shut door on the way."),
		ai.Action("OpenMyDoor", w.openMyDoor).Described("The article's open: opens that door at once. Fails if it is out of reach or locked."),
	}
}

func (w *World) myDoor(a *Agent) Door { return w.duties[a.firstDuty] }

func (w *World) myDoorIsOpen(a *Agent) bool { return w.isOpen(w.myDoor(a)) }

// approachMyDoor succeeds on arrival too. The article's fails there, and so its
// agent never opens a door that it starts beside.
func (w *World) approachMyDoor(a *Agent) ai.Status {
	at, motion := of[Position](w, a, w.ids.position), of[Motion](w, a, w.ids.motion)
	switch {
	case w.door(w.myDoor(a)) == nil:
		return ai.Failure
	case w.touches(a, w.myDoor(a)):
		return ai.Success
	case motion.Walking():
		return ai.Running // Another leaf's walk has yet to stop, and a jump would take it off its line.
	}
	wing := &w.wings[a.wing]
	here := at.Sub(wing.Origin)
	leg := wing.nextLeg(WalkToDoor(w.myDoor(a), 0, GoingToDoor), here, floor.SpreadOf(a.Entity.ID()))
	stride := leg.To.Sub(here)
	switch length := here.Distance(leg.To); {
	case leg.Kind == floor.IntoDoorway && !w.isShut(wing.Door(int(leg.Door))):
		stride = wing.Plan.OutOfDoorway(leg.To, int(leg.Door), true).Sub(here)
	case leg.Kind != floor.Onward:
		return ai.Failure
	case length > floor.Tile:
		stride = stride.Scale(floor.Tile, length)
	}
	*at, a.door = at.Add(stride), Door{}
	motion.face(stride)
	return ai.Success
}

func (w *World) openMyDoor(a *Agent) ai.Status {
	door := w.myDoor(a)
	if !w.touches(a, door) || w.isLocked(door) {
		return ai.Failure
	}
	a.wish, a.door = a.wish|wishToOpen, door
	return ai.Success
}
