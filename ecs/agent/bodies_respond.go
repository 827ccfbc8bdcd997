package agent

import (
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
	farthestPush = turnSteps * floor.Tile / 24
	// A stride shorter than this is not worth taking.
	twitch = 6
	// shuffle is the least pace in a doorway, where a leg has to end within maxLegSteps.
	shuffle = floor.Tile / 72
	// One who is held up this near to a door works it from there.
	doorCrowd = floor.Reach - floor.Tile/10
)

// respond turns what a body has met with into its agent's motion for this turn.
func (m *mover) respond(wing *building.Wing, b *body) {
	motion := b.motion
	switch b.stance {
	case passing:
		if motion.left > 0 {
			motion.retime(b.place, max(b.move().Length()/min(floor.Length(motion.left), turnSteps), shuffle))
			motion.held = 1
		}
	case standing:
		if motion.gait != queueing {
			motion.held = max(min(b.held, 0)-1, -weariness)
		}
		b.take(wing.Plan.Slide(b.at, b.push.AtMost(farthestPush)), turnSteps)
	default:
		m.steer(wing, b)
	}
}

// steer has a walker go round what it has met, or else wait.
func (m *mover) steer(wing *building.Wing, b *body) {
	motion, plan := b.motion, wing.Plan
	steps := min(turnSteps, floor.Length(motion.left))
	meant, push := motion.stride().Times(steps), b.push.AtMost(farthestPush)
	if b.stance == shoving {
		push = push.AtMost(meant.Length() / 2)
	}
	var move floor.Point
	if isCareful := b.stance == stepping && b.held > 0; isCareful {
		move = m.findGap(plan, b, meant)
	} else {
		move = plan.Slide(b.at,
			b.move().Sub(b.push).Add(push).AtMost(max(meant.Length(), farthestPush*steps/turnSteps)))
		if b.stance == stepping && (b.gaveWay > 1 || b.gaveWay > 0 && move.Dot(meant) < 0) {
			move = m.findGap(plan, b, meant)
		}
	}
	motion.left = uint16(steps) // It is off its leg, and will need another.
	m.noteProgress(wing, b, move, meant)
	switch {
	case motion.gait == still: // It has come near enough.
		move = floor.Point{}
	case move == floor.Point{}:
		// Neighbours try again in different turns.
		motion.gait, motion.left = queueing, uint16(turnSteps*(1+b.agent.Entity.ID()%3))
		move, steps = plan.Slide(b.at, push), turnSteps
	}
	b.take(move, steps)
}

// take has the agent make a move in some steps.
func (b *body) take(move floor.Point, steps floor.Length) {
	stride := move.Over(steps)
	if stride.Dot(stride) < twitch*twitch {
		stride = floor.Point{}
	}
	b.motion.setStride(stride)
	b.to = b.at.Add(stride.Times(steps))
}

// findGap tries a move straight on, and then ever more to the sides. It returns no move
// unless one has room and gains ground, so a crowd that cannot get on comes to rest.
func (t *bodyScratch) findGap(plan *floor.Plan, b *body, meant floor.Point) floor.Point {
	t.around = t.around[:0]
	for i := range t.finder.near(b.at.Add(meant.Over(2))) {
		if other := &t.bodies[i]; other != b {
			t.around = append(t.around, other.to.Sub(b.at))
		}
	}
	for _, turn := range [...]struct{ ahead, right floor.Length }{{16, 0}, {12, 10}, {12, -10}, {4, 15}, {4, -15}} {
		move := plan.Slide(b.at, meant.Times(turn.ahead).Add(meant.Right().Times(turn.right)).Over(16))
		if gainsGround(move, meant) && hasRoom(move, t.around) {
			return move
		}
	}
	return floor.Point{}
}

// hasRoom reports whether a move presses no nearer to any of some others.
func hasRoom(move floor.Point, others []floor.Point) bool {
	const least = int64(Width-slack/2) * int64(Width-slack/2)
	var pressing uint8
	for _, other := range others {
		gap := other.Sub(move)
		pressing |= oneIf(gap.Dot(gap) < min(least, other.Dot(other)))
	}
	return pressing == 0
}

func gainsGround(move, meant floor.Point) bool { return 8*move.Dot(meant) >= meant.Dot(meant) }

// noteProgress counts how long a walker has been held up, and ends its walk if it is as near as it can get.
func (m *mover) noteProgress(wing *building.Wing, b *body, move, meant floor.Point) {
	a, held, isHeld := b.agent, max(b.held, 0), !gainsGround(move, meant)
	switch {
	case b.stance == shoving:
	case isHeld:
		held++
	case 2*move.Dot(meant) > meant.Dot(meant): // Edging sideways is not yet getting on.
		held /= 2
	}
	b.motion.held = held
	if !isHeld && b.stance != shoving || a.progress != underway || a.intents != 0 {
		return
	}
	leg := nextLeg(wing, &a.order, b.at, floor.SpreadOf(a.Entity.ID()))
	ahead := a.order.door()
	if leg.Door != floor.NoDoor {
		ahead = m.Doors.In(wing.Doorway(int(leg.Door)))
		if b.at.Within(doorCrowd, wing.Plan.Doors[leg.Door].At) {
			a.atDoor = ahead
		}
	}
	if m.hasToWait(a, ahead) {
		b.motion.held = min(held, patience/2) // Shoving to the front would gain it nothing.
	}
	// The longer it has waited, the farther from its goal it will stop.
	nearEnough := Width*5/4 + floor.Length(held)*floor.Tile/32
	if a.order.verb == walkToPoint && wing.Origin.Add(leg.To) == a.order.target && b.at.Within(nearEnough, leg.To) {
		a.progress, b.motion.gait, b.motion.held = finished, still, 0
		m.wake(a)
	}
}
