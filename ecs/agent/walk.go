package agent

import (
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
)

// decide sets an agent's motion to the next part of its order.
func (c *Context) decide(a *Agent, at *floor.Point, motion *Motion) {
	wing := c.WingOf(a)
	here := at.Sub(wing.Origin)
	if motion.gait&walking != 0 {
		motion.setStride(floor.Point{})
	}
	if motion.gait == crossing {
		if index, inside := wing.Plan.DoorAt(here); inside {
			out := wing.Plan.OutOfDoorway(here, index, !c.Doors.Blocks(wing.Doorway(index)))
			motion.setOff(at, out.Sub(here), a.pace(), crossing)
			return
		}
		motion.held = patience // Those who wait to go in let it out.
	}
	if a.order.verb == stand && a.progress == ordered {
		// A tree that has finished starts again next step. Nobody should see it idle in between.
		motion.left, motion.gait, a.progress = 1, still, underway
		return
	}
	motion.left, motion.gait, motion.Doing = 0, still, a.order.doing
	switch {
	case a.order.verb == work && a.progress == ordered:
		motion.left, a.progress = max(a.order.amount, 1), underway
		if index, ok := wing.Index(a.order.door().Doorway()); ok {
			motion.face(wing.Plan.Doors[index].At.Sub(here))
		}
	case a.order.verb == work || a.order.verb == stand:
		a.progress = finished
	default:
		c.takeNextLeg(a, at, motion)
	}
}

// pace is that of the agent's order. No two walk at quite the same speed, so they do not march in step.
func (a *Agent) pace() floor.Length {
	pace := usualPace
	if a.order.verb == walkToPoint || a.order.verb == walkToDoor {
		pace = Pace(a.order.amount).limited()
	}
	return floor.Length(pace) * floor.Length(230+floor.SpreadOf(a.Entity.ID()).V%53) / 256
}

func (c *Context) takeNextLeg(a *Agent, at *floor.Point, motion *Motion) {
	wing := c.WingOf(a)
	here := at.Sub(wing.Origin)
	leg := nextLeg(wing, &a.order, here, floor.SpreadOf(a.Entity.ID()))
	if target := a.order.door(); leg.Kind == floor.Onward && motion.held <= 0 && c.hasToWait(a, target) {
		index, _ := wing.Index(target.Doorway())
		leg.To = wing.Plan.Fan(here, leg.To, index, floor.SpreadOf(a.Entity.ID()))
	}
	var ahead door.Door
	if leg.Door != floor.NoDoor {
		ahead = c.Doors.In(wing.Doorway(int(leg.Door)))
	}
	// In a crowd, or from the last time, it may be as near to the door as it needs to come.
	isThere := ahead != (door.Door{}) && a.atDoor == ahead && here.Within(floor.Reach, wing.Plan.Doors[leg.Door].At)
	a.atDoor = door.Door{}
	switch {
	case leg.Kind == floor.Arrived || isThere && ahead == a.order.door():
		a.progress, a.atDoor = finished, a.order.door()
	case leg.Kind == floor.Unreachable:
		a.progress = failed
	case (isThere || leg.Kind == floor.IntoDoorway) && c.Doors.IsShut(ahead):
		a.progress, a.atDoor, motion.Doing, motion.left = blocked, ahead, Waiting, 1
		motion.face(wing.Plan.Doors[leg.Door].At.Sub(here))
	case leg.Kind == floor.Onward:
		a.progress = underway
		motion.setOff(at, leg.To.Sub(here), a.pace(), walking)
	default:
		a.progress = underway
		motion.setOff(at, leg.To.Sub(here), a.pace(), crossing)
	}
}

// hasToWait reports whether all that an agent can do at a door is to wait for its lock to run out.
func (c *Context) hasToWait(a *Agent, d door.Door) bool {
	return c.Doors.IsLocked(d) && a.order.doing != Unlocking
}

// nextLeg is the next leg of a walk, from a place on the floor of a wing's plan.
func nextLeg(wing *building.Wing, o *Order, from floor.Point, spread floor.Spread) floor.Leg {
	if o.verb == walkToPoint {
		return wing.Plan.ToPoint(from, o.target.Sub(wing.Origin), spread)
	}
	if index, ok := wing.Index(o.door().Doorway()); ok {
		return wing.Plan.ToDoor(from, index, spread)
	}
	return floor.Leg{Kind: floor.Unreachable, Door: floor.NoDoor}
}

// nextCorner is where a walk turns next, going through a doorway in one stride.
// It returns false at the walk's end, and at a doorway that isClear refuses.
func nextCorner(
	wing *building.Wing, a *Agent, o Order, from floor.Point, isClear func(building.Doorway) bool,
) (corner floor.Point, crossed, ok bool) {
	leg := nextLeg(wing, &o, from, floor.SpreadOf(a.Entity.ID()))
	if leg.Kind == floor.IntoDoorway && isClear(wing.Doorway(int(leg.Door))) {
		return wing.Plan.OutOfDoorway(leg.To, int(leg.Door), true), true, true
	}
	return leg.To, false, leg.Kind == floor.Onward
}

// Route is the corners still ahead of an agent, as if every door were open.
func (c *Context) Route(a *Agent) (corners []floor.Point) {
	wing, at, motion := c.WingOf(a), c.PositionOf(a), c.motion.Of(a)
	if a.order.verb != walkToPoint && a.order.verb != walkToDoor || motion.placed != checksum(at) {
		return nil
	}
	here := at.Sub(wing.Origin)
	if motion.gait&walking != 0 {
		here = here.Add(motion.stride().Times(floor.Length(motion.left)))
	}
	if index, inside := wing.Plan.DoorAt(here); inside {
		here = wing.Plan.OutOfDoorway(here, index, true)
	}
	const longest = 200
	for more := wing.Plan.CellAt(here).Walkable(); more && len(corners) < longest; {
		corners = append(corners, wing.Origin.Add(here))
		here, _, more = nextCorner(wing, a, a.order, here, func(building.Doorway) bool { return true })
	}
	return corners
}

// maxLegSteps cuts long legs short. What a leg's velocity loses to rounding is
// made up in its first step, and this keeps that too small to see.
const maxLegSteps = 96

// setOff starts a leg that ends exactly at an offset, or partway if that is far.
func (m *Motion) setOff(at *floor.Point, offset floor.Point, pace floor.Length, g gait) {
	steps := floor.Length(uint32(offset.Length())/uint32(pace)) + 1
	velocity := offset.Over(steps)
	if steps <= maxLegSteps {
		*at = at.Add(offset.Sub(velocity.Times(steps)))
	}
	m.setStride(velocity)
	m.left, m.gait = uint16(min(steps, maxLegSteps)), g
	m.facingX, m.facingY = int8(velocity.X/facingUnit), int8(velocity.Y/facingUnit)
}

// retime has the rest of a leg walked at another pace.
func (m *Motion) retime(at *floor.Point, pace floor.Length) {
	m.setOff(at, m.stride().Times(floor.Length(m.left)), pace, m.gait)
	m.placed = checksum(*at)
}

func (m *Motion) face(offset floor.Point) {
	offset = offset.AtMost(floor.Length(usualPace) / facingUnit)
	m.facingX, m.facingY = int8(offset.X), int8(offset.Y)
}
