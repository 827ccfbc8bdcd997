package ecs

import (
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/floor"
)

// mover is the move system. Nearly every agent is partway along a straight leg
// and costs two additions. Only one at the end of a leg, or with a new order,
// needs a decision.
type mover struct {
	world   *World
	job     workers.Job
	hands   []hand // By worker.
	batches int
}

// A hand is what one worker has gathered in a step.
type hand struct {
	requests []request
	census   [16]int // Of at least Activities; a power of two spares a bounds check.
	_        [64]byte
}

// maxLegSteps cuts long legs short. What a leg's velocity loses to rounding is
// made up in its first step, and this keeps that too small to see.
const maxLegSteps = 96

func newMover(w *World) *mover {
	m := &mover{world: w, hands: make([]hand, w.pool.Size())}
	m.job.Do = m.moveBatches
	return m
}

func (m *mover) move() {
	w := m.world
	m.batches = 0
	for _, t := range w.tables {
		m.batches += batchesFor(len(t.agents))
	}
	for i := range m.hands {
		requests := m.hands[i].requests[:0]
		if room := w.stats.Agents/16 + batchSize; cap(requests) < room {
			requests = make([]request, 0, 2*room) // Enough that a steady step never grows it.
		}
		m.hands[i] = hand{requests: requests}
	}
	w.pool.Run(&m.job, m.batches, 0)

	clear(w.stats.Census[:])
	for i := range m.hands {
		for activity := range w.stats.Census {
			w.stats.Census[activity] += m.hands[i].census[activity]
		}
	}
}

// moveBatches moves the batches from ≤ i < to, numbered through all tables from
// the end. Think goes the other way, so each starts on what the other left in the cache.
func (m *mover) moveBatches(worker, from, to int) {
	from, to = m.batches-to, m.batches-from
	for _, t := range m.world.tables {
		rows := len(t.agents)
		if first, end := max(from*batchSize, 0), min(to*batchSize, rows); first < end {
			m.moveRows(&m.hands[worker], t.agents[first:end], t.positions[first:end], t.motions[first:end])
		}
		from, to = from-batchesFor(rows), to-batchesFor(rows)
	}
}

func (m *mover) moveRows(h *hand, agents []Agent, positions []Position, motions []Motion) {
	positions, motions = positions[:len(agents)], motions[:len(agents)]
	for i := range agents {
		a, at, motion := &agents[i], &positions[i], &motions[i]
		if uint8(a.progress&motion.heeds())|uint8(a.wish) != 0 {
			m.attend(h, a, at, motion)
		}
		stride := floor.Length(motion.gait & walking)
		at.X += floor.Length(motion.VX) * stride
		at.Y += floor.Length(motion.VY) * stride
		motion.left = max(motion.left, 1) - 1
		h.census[motion.Doing&15]++
	}
}

// heeds is the bits of an order's progress that call for a decision now: any
// order at the end of a leg, and a new one at any time but in a doorway.
func (m *Motion) heeds() progress {
	heeded := ordered &^ underway &^ progress(m.gait)
	if m.left == 0 {
		heeded = underway
	}
	return heeded
}

func (m *mover) attend(h *hand, a *Agent, at *Position, motion *Motion) {
	if a.wish != 0 {
		h.requests = append(h.requests, request{a.Entity, a.door, a.wish})
		a.wish = 0
	}
	if a.progress&motion.heeds() != 0 {
		m.world.decide(a, at, motion)
	}
}

// decide sets an agent's motion to the next part of its order.
func (w *World) decide(a *Agent, at *Position, motion *Motion) {
	wing, spread := &w.wings[a.wing], floor.SpreadOf(a.Entity.ID())
	here := at.Sub(wing.Origin)
	if motion.gait == crossing {
		if door, inside := wing.Plan.DoorAt(here); inside {
			pace := motion.Velocity().Distance(floor.Point{})
			motion.setOff(at, wing.Plan.OutOfDoorway(here, door, !w.isShut(wing.Door(door))).Sub(here), max(pace, floor.Length(slowest)), crossing)
			return
		}
	}
	if a.order.verb == stand && a.progress == ordered {
		// A tree that has finished starts again next step. Nobody should see it idle in between.
		motion.left, motion.gait, a.progress = 1, still, underway
		return
	}
	motion.left, motion.gait, motion.Doing = 0, still, a.order.doing
	switch {
	case a.order.verb == work && a.progress == ordered:
		motion.left, a.progress = a.order.amount, underway
		if door, ok := wing.index(a.order.door); ok {
			motion.face(wing.Plan.Doors[door].At.Sub(here))
		}
		return
	case a.order.verb == work || a.order.verb == stand:
		a.progress = finished
		return
	}

	// No two agents walk at quite the same speed, so they do not march in step.
	pace := floor.Length(Pace(a.order.amount).limited()) * floor.Length(230+spread.V%53) / 256
	a.door = Door{}
	switch leg := wing.nextLeg(a.order, here, spread); {
	case leg.Kind == floor.Onward:
		a.progress = underway
		motion.setOff(at, leg.To.Sub(here), pace, walking)
	case leg.Kind == floor.Arrived:
		a.progress, a.door = finished, a.order.door
	case leg.Kind == floor.Unreachable:
		a.progress = failed
	case w.isShut(wing.Door(int(leg.Door))):
		a.progress, a.door, motion.Doing = blocked, wing.Door(int(leg.Door)), Waiting
		motion.face(leg.To.Sub(here))
	default:
		a.progress = underway
		motion.setOff(at, leg.To.Sub(here), pace, crossing)
	}
}

// nextLeg is the next leg of a walk, from a place within the wing's plan.
func (wing *Wing) nextLeg(o Order, from floor.Point, spread floor.Spread) floor.Leg {
	if o.verb == walkToPoint {
		return wing.Plan.ToPoint(from, o.to.Sub(wing.Origin), spread)
	}
	if door, ok := wing.index(o.door); ok {
		return wing.Plan.ToDoor(from, door, spread)
	}
	return floor.Leg{Kind: floor.Unreachable}
}

// setOff starts a leg that ends exactly at an offset, or partway if that is far.
func (m *Motion) setOff(at *Position, offset floor.Point, pace floor.Length, g gait) {
	steps := offset.Distance(floor.Point{})/pace + 1
	velocity := floor.Point{X: offset.X / steps, Y: offset.Y / steps}
	if steps <= maxLegSteps {
		*at = at.Add(floor.Point{X: offset.X % steps, Y: offset.Y % steps})
	}
	m.VX, m.VY, m.left, m.gait = int16(velocity.X), int16(velocity.Y), uint16(min(steps, maxLegSteps)), g
}

// face turns toward an offset of no more than a few tiles.
func (m *Motion) face(offset floor.Point) { m.VX, m.VY = int16(offset.X/16), int16(offset.Y/16) }
