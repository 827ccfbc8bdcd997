package agent

import (
	"slices"

	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
)

// Agents keep apart by looking a few steps ahead. Once in each turn, the agents of a wing work
// out where they would be by the next, settle who gives way to whom (bodies_contact.go), and go
// there instead (bodies_respond.go). Wings take their turns in different steps.

const (
	// Width is how near the middles of two agents can come without their giving way.
	Width = floor.Tile / 2

	turnSteps = 7
)

// A body is an agent in one turn. Places are on its wing's plan.
type body struct {
	at, to  floor.Point // Where it is, and where it will be by the next turn.
	stance  stance
	gaveWay uint8 // To how many.
	met     bool
	held    int8
	push    floor.Point // The part of its move that gets it out of an overlap.

	agent  *Agent
	place  *floor.Point
	motion *Motion
}

// A stance says who gives way: the lower one. Most are a gait.
type stance uint8

const (
	standing = stance(still)
	stepping = stance(walking)
	shoving  = stepping + 1
	passing  = stance(crossing)
)

// A bodyScratch is the memory that one worker reuses for the bodies of each wing.
type bodyScratch struct {
	bodies []body
	finder finder
	around []floor.Point // Where the bodies near one will be, from where it is.
}

// takeTurn settles how the agents of a wing, which have just moved, will move in the next few steps.
func (m *mover) takeTurn(number int, tables []Rows, runs []run) {
	wing := &m.Building.Wings[number]
	m.bodies = m.bodies[:0]
	for _, r := range runs {
		m.gather(wing, &tables[r.table], r)
	}
	m.meetAll(wing.Plan)
	for i := range m.bodies {
		if b := &m.bodies[i]; b.met {
			m.respond(wing, b)
		}
	}
}

func (m *mover) gather(wing *building.Wing, rows *Rows, r run) {
	size := wing.Plan.Bounds().Max
	positions, motions := rows.Positions[r.first:r.end], rows.Motions[r.first:r.end]
	count := len(m.bodies)
	bodies := slices.Grow(m.bodies, len(positions))[:count+len(positions)]
	for i := range positions {
		at, motion, row := &positions[i], &motions[i], int(r.first)+i
		// The way out of a doorway has to wait for the door as it is in the next step.
		if oneIf(motion.left == 0)&uint8(rows.Agents[row].progress)&oneIf(motion.gait != crossing) != 0 {
			m.attend(&rows.Agents[row], at, motion, &rows.Homes[row])
		}
		here := at.Sub(wing.Origin)
		if uint32(here.X) > uint32(size.X) || uint32(here.Y) > uint32(size.Y) {
			continue // The game has moved it to another wing.
		}
		b := &bodies[count]
		count++
		b.agent, b.place, b.motion = &rows.Agents[row], at, motion
		motion.setStride(motion.stride().Times(floor.Length(motion.gait & walking))) // Any step aside is over.
		b.at, b.to = here, here.Add(motion.stride().Times(min(floor.Length(motion.left), turnSteps)))
		b.stance, b.gaveWay, b.met, b.held, b.push = stance(motion.gait), 0, false, motion.held, floor.Point{}
		if uint8(motion.held)|uint8(motion.gait&queueing) != 0 {
			b.resumeHoldUp()
		}
	}
	m.bodies = bodies[:count]
}

// resumeHoldUp is for an agent that has been held up or pushed about of late.
func (b *body) resumeHoldUp() {
	motion := b.motion
	switch {
	case motion.gait == queueing:
		b.stance, motion.held = standing, min(motion.held, patience-1)+1
		return
	case motion.gait == crossing && b.held > 0 && motion.left > 0:
		before := *b.place
		motion.retime(b.place, b.agent.pace())
		b.at = b.at.Add(b.place.Sub(before))
		b.to = b.at.Add(motion.stride().Times(min(floor.Length(motion.left), turnSteps)))
	case motion.gait == walking && b.held >= patience:
		b.stance = shoving
	case motion.gait == walking && b.held > 0: // It may well not get on, so those behind must not count on its place.
		b.to, b.met = b.at, true
	}
	if motion.gait != still || motion.held > 0 {
		motion.held = 0 // Unless it meets someone.
	}
}

// meetAll has each pair meet that would be too near.
func (t *bodyScratch) meetAll(plan *floor.Plan) {
	t.finder.reset(plan, len(t.bodies))
	bodies := t.bodies
	for i := range bodies {
		b := &bodies[i]
		to := b.to
		for j := range t.finder.near(to) {
			if other := &bodies[j]; b.to.Within(Width-slack, other.to) {
				meet(b, other, uint32(i)+uint32(j)<<8)
			}
		}
		t.finder.add(to)
	}
}
