package agent

import (
	"iter"

	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
)

// Agents keep apart by looking a few steps ahead. Once in each turn, the agents of a wing work
// out where they would be by the next, settle who gives way to whom (bodies_contact.go), and get
// a nudge that takes them there instead. Wings take their turns in different steps.

const (
	// Width is how near the middles of two agents can come without their giving way.
	Width = floor.Tile / 2

	turnSteps = 4
	// Of the agents in one tile, each is held to only so many, which is more than fit there.
	// So a heap costs no more for each agent than a throng.
	mostInTile = 10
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

// A stance says who gives way: the lower one.
type stance uint8

const (
	standing stance = iota
	stepping
	shoving
	passing // Through a doorway.
)

// A throng is one worker's room for the bodies of a wing.
type throng struct {
	bodies []body
	grid   floor.Grid
}

// giveWay gives the wings from ≤ i < to, of those whose turn it is, their turn.
func (s *MoveSystem) giveWay(worker, from, to int) {
	result := &s.results[worker]
	for i := from; i < to; i++ {
		number := i*turnSteps + s.context.Clock.Now&(turnSteps-1)
		if number >= len(s.context.Building.Wings) {
			continue
		}
		wing := &s.context.Building.Wings[number]
		result.bodies = result.bodies[:0]
		for _, r := range s.population.roster.runsOf(number) {
			s.gather(result, wing, &s.tables[r.table], r)
		}
		result.meetAll(wing.Plan)
		for i := range result.bodies {
			if b := &result.bodies[i]; b.met {
				s.context.respond(wing, &result.throng, b)
			}
		}
	}
}

func (s *MoveSystem) gather(result *moveResult, wing *building.Wing, rows *Rows, r run) {
	bounds := wing.Bounds()
	for row := r.first; row < r.end; row++ {
		a, at, motion := &rows.Agents[row], &rows.Positions[row], &rows.Motions[row]
		if motion.placed != checksum(*at) || !bounds.Contains(*at) {
			continue // The game has moved it, and it has yet to be put on the floor.
		}
		if motion.left == 0 && a.progress&underway != 0 {
			s.attend(result, a, at, motion, &rows.Homes[row])
			if int32(a.wing) != r.wing {
				continue
			}
		}
		if motion.held > 0 && motion.gait == crossing {
			motion.retime(at, a.pace())
		}
		if motion.gait == queueing {
			motion.held = min(motion.held, patience-1) + 1
		}
		b := body{at: at.Sub(wing.Origin), stance: motion.stance(), held: motion.held, agent: a, place: at, motion: motion}
		b.to = b.at.Add(motion.stride().Times(min(floor.Length(motion.left), turnSteps)))
		if b.stance == stepping && b.held > 0 { // It may well not get on, so those behind must not count on its place.
			b.to, b.met = b.at, true
		}
		if motion.gait&walking != 0 || motion.gait == still && motion.held > 0 {
			motion.held = 0 // Unless it meets someone.
		}
		motion.nudged = 0
		result.bodies = append(result.bodies, b)
	}
}

func (m *Motion) stance() stance {
	switch {
	case m.gait == crossing:
		return passing
	case m.gait == walking && m.held >= patience:
		return shoving
	}
	return stance(m.gait & walking)
}

// meetAll has each pair meet that would be too near.
func (t *throng) meetAll(plan *floor.Plan) {
	t.grid.Reset(plan, 0)
	for i := range t.bodies {
		b := &t.bodies[i]
		to := b.to
		for j, other := range t.touching(to) {
			if b.to.Within(Width-1, other.to) {
				meet(b, other, uint32(i)+uint32(j)<<8)
			}
		}
		t.grid.Add(to)
	}
}

// touching yields the bodies that one at a place might touch. It is half a tile wide, so they are in four tiles.
func (t *throng) touching(at floor.Point) iter.Seq2[int32, *body] {
	return func(yield func(int32, *body) bool) {
		corner := t.grid.CellAt(at.Sub(floor.Point{X: Width, Y: Width}))
		for _, cell := range [...]floor.GridCell{corner, corner + 1, t.grid.Beside(corner, 0, 1), t.grid.Beside(corner, 1, 1)} {
			for i, seen := t.grid.Last(cell), 0; i >= 0 && seen < mostInTile; i, seen = t.grid.Before(i), seen+1 {
				if !yield(i, &t.bodies[i]) {
					return
				}
			}
		}
	}
}

// hasRoom reports whether a body can go to a place without pressing nearer to anyone.
func (t *throng) hasRoom(b *body, to floor.Point) bool {
	for _, other := range t.touching(to) {
		if other != b && to.Within(Width-slack/2, other.to) && floor.Nearest.Cost(to, other.to) < floor.Nearest.Cost(b.at, other.to) {
			return false
		}
	}
	return true
}
