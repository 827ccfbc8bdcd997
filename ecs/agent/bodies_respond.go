package agent

import (
	"cmp"

	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/step"
)

// These count turns, in Motion.held.
const (
	// A walker who has been held up this long shoves through, so nobody is stuck for good.
	patience = 5 * step.PerSecond / turnSteps
	// One who stands and has been pushed about this long has no room to find, and stays put.
	weariness = 8 * step.PerSecond / turnSteps
)

const (
	// farthestPush is in one turn.
	farthestPush = floor.Tile / 6
	// A move shorter than this would only be a twitch.
	leastMove = floor.Tile / 64
	// shuffle is the least pace in a doorway, where a leg has to end within maxLegSteps.
	shuffle = floor.Tile / 72
	// One who is held up this near to a door works it from there.
	doorCrowd = floor.Reach - floor.Tile/10
)

// respond turns what a body has met with into its agent's motion for this turn.
func (c *Context) respond(wing *building.Wing, t *throng, b *body) {
	motion := b.motion
	if b.stance == passing {
		motion.retime(b.place, max(b.move().Length()/turnSteps, shuffle))
		motion.held = 1
		return
	}
	steps := floor.Length(turnSteps)
	if b.stance != standing {
		steps = min(steps, floor.Length(motion.left))
	}
	meant, push := motion.stride().Times(steps), b.push.AtMost(farthestPush)
	move := b.move().Sub(b.push).Add(push).AtMost(max(meant.Length(), farthestPush*steps/turnSteps))
	move = wing.Plan.Slide(b.at, b.at.Add(move)).Sub(b.at)
	if b.stance == stepping && (b.held > 0 || b.gaveWay > 1 && !t.hasRoom(b, b.at.Add(move))) {
		move = cmp.Or(t.findGap(wing.Plan, b, meant), wing.Plan.Slide(b.at, b.at.Add(push)).Sub(b.at))
	}
	b.to = b.at.Add(move)

	if motion.gait == still {
		motion.held = max(min(b.held, 0)-1, -weariness)
	} else if b.stance != standing {
		isHeld := !gainsGround(move, meant)
		c.noteProgress(wing, b, isHeld)
		motion.left = uint16(steps) // It has left its leg, and needs another.
		if isHeld && motion.gait == walking && b.stance != shoving && b.held > 0 {
			motion.gait, motion.left = queueing, uint16(turnSteps*(2+b.agent.Entity.ID()%4))
		}
	}
	if !motion.Walking() && move.Length() < leastMove {
		return
	}
	motion.nudge(move, steps)
	if !wing.Plan.IsClear(b.at, b.at.Add(motion.Velocity().Times(steps))) {
		motion.gait, motion.nudged = still, 0
	}
}

// findGap tries a move straight on, and then ever more to the sides.
// It returns no move unless one has room and gains ground, so a crowd that cannot get on comes to rest.
func (t *throng) findGap(plan *floor.Plan, b *body, meant floor.Point) floor.Point {
	for _, turn := range [...]struct{ ahead, right floor.Length }{{16, 0}, {12, 10}, {12, -10}, {4, 15}, {4, -15}} {
		to := plan.Slide(b.at, b.at.Add(meant.Times(turn.ahead).Add(meant.Right().Times(turn.right)).Scale(1, 16)))
		if gainsGround(to.Sub(b.at), meant) && t.hasRoom(b, to) {
			return to.Sub(b.at)
		}
	}
	return floor.Point{}
}

func gainsGround(move, meant floor.Point) bool { return 8*move.Dot(meant) >= meant.Dot(meant) }

// noteProgress counts how long a walker has been held up, and ends its walk if it is as near as it can get.
func (c *Context) noteProgress(wing *building.Wing, b *body, isHeld bool) {
	a, held := b.agent, max(b.held, 0)
	switch {
	case b.stance == shoving:
	case isHeld:
		held++
	default:
		held /= 2
	}
	b.motion.held = held
	if !isHeld && b.stance != shoving || a.progress != underway || a.intents != 0 {
		return
	}
	leg := nextLeg(wing, a.order, b.at, floor.SpreadOf(a.Entity.ID()))
	ahead := a.order.door()
	if leg.Door != floor.NoDoor {
		ahead = c.Doors.In(wing.Doorway(int(leg.Door)))
		if b.at.Within(doorCrowd, wing.Plan.Doors[leg.Door].At) {
			a.atDoor = ahead
		}
	}
	if c.hasToWait(a, ahead) {
		b.motion.held = min(held, patience/2) // Shoving to the front would gain it nothing.
	}
	// The longer it has waited, the farther from its goal it will stop.
	nearEnough := Width*5/4 + floor.Length(held)*floor.Tile/32
	if a.order.verb == walkToPoint && wing.Origin.Add(leg.To) == a.order.target && b.at.Within(nearEnough, leg.To) {
		a.progress, b.motion.gait, b.motion.held = finished, still, 0
		c.trees.Wake(a.Entity)
	}
}
