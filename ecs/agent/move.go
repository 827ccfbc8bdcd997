package agent

import (
	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/floor"
)

// MoveSystem carries out orders and gathers intents. Nearly every agent is partway
// along a straight leg and costs two additions. Only one at the end of a leg, or
// with a new order, needs a decision (walk.go).
type MoveSystem struct {
	// Pool lends the cores.
	Pool *workers.Pool

	context    *Context
	population *Population
	turns, job workers.Job
	tables     []Rows
	batches    int
	results    []moveResult // By worker.
}

// A moveResult is what one worker has gathered in a step.
type moveResult struct {
	requests  []Request
	census    [16]int // Of at least Activities; a power of two spares a bounds check.
	relocated bool    // An agent has changed wings.
	throng

	_ [64]byte // Keeps the next worker's off this cache line.
}

// batchSize rows are moved together, and culled together.
const batchSize = 64

func batchesFor(rows int) int { return (rows + batchSize - 1) / batchSize }

// NewMoveSystem returns the system for a population. c times its job, and may be nil.
func NewMoveSystem(population *Population, c clock.Clock) *MoveSystem {
	s := &MoveSystem{Pool: &workers.Pool{}, context: population.context, population: population}
	s.turns = workers.Job{Do: s.giveWay, Clock: c}
	s.job = workers.Job{Do: s.moveBatches, Clock: c}
	return s
}

// Update moves every agent one step.
func (s *MoveSystem) Update() error {
	s.tables, s.batches = s.population.list(), 0
	for _, t := range s.tables {
		s.batches += batchesFor(len(t.Agents))
	}
	if len(s.results) != s.Pool.Size() {
		s.results = make([]moveResult, s.Pool.Size())
	}
	for i := range s.results {
		requests := s.results[i].requests[:0]
		if room := s.batches*batchSize/16 + batchSize; cap(requests) < room {
			requests = make([]Request, 0, 2*room) // Enough that a steady step never grows it.
		}
		s.results[i] = moveResult{requests: requests, throng: s.results[i].throng}
	}
	s.Pool.Run(&s.turns, (len(s.context.Building.Wings)+turnSteps-1)/turnSteps, 0)
	s.Pool.Run(&s.job, s.batches, 0)
	for i := range s.results {
		if s.results[i].relocated {
			s.population.noteChange()
		}
	}
	return nil
}

// Requests yields the intents that the last update gathered, in no fixed order.
func (s *MoveSystem) Requests(yield func(Request) bool) {
	for i := range s.results {
		for _, request := range s.results[i].requests {
			if !yield(request) {
				return
			}
		}
	}
}

// Census counts the agents that the last update moved.
func (s *MoveSystem) Census() (census Census) {
	for i := range s.results {
		for activity := range census {
			census[activity] += s.results[i].census[activity]
		}
	}
	return census
}

// moveBatches moves the batches from ≤ i < to, numbered through all tables from
// the end. Think goes the other way, so each starts on what the other left in the cache.
func (s *MoveSystem) moveBatches(worker, from, to int) {
	from, to = s.batches-to, s.batches-from
	for i := range s.tables {
		rows := len(s.tables[i].Agents)
		if first, end := max(from*batchSize, 0), min(to*batchSize, rows); first < end {
			s.moveRows(&s.results[worker], &s.tables[i], first, end)
		}
		from, to = from-batchesFor(rows), to-batchesFor(rows)
	}
}

func (s *MoveSystem) moveRows(result *moveResult, rows *Rows, first, end int) {
	agents := rows.Agents[first:end]
	positions, motions := rows.Positions[first:][:len(agents)], rows.Motions[first:][:len(agents)]
	for i := range agents {
		a, at, motion := &agents[i], &positions[i], &motions[i]
		if uint32(a.progress&motion.decidesAt())|uint32(a.intents)|(motion.placed^checksum(*at)) != 0 {
			s.attend(result, a, at, motion, &rows.Homes[first+i])
		}
		next := at.Add(motion.Velocity())
		*at, motion.placed = next, checksum(next)
		motion.left, motion.nudged = max(motion.left, 1)-1, max(motion.nudged, 1)-1
		result.census[motion.Doing&15]++
	}
}

// decidesAt is the bits of an order's progress that call for a decision now: any
// order at the end of a leg, and a new one at any time but in a doorway.
func (m *Motion) decidesAt() progress {
	bits := ordered &^ underway &^ progress(m.gait)
	if m.left == 0 {
		bits = underway
	}
	return bits
}

func (s *MoveSystem) attend(result *moveResult, a *Agent, at *floor.Point, motion *Motion, home *Home) {
	if a.intents != 0 {
		result.requests = append(result.requests, Request{a.Entity, a.atDoor, a.intents})
		a.intents = 0
	}
	progress, atDoor := a.progress, a.atDoor
	if s.context.isAstray(a, *at, motion) {
		wing := a.wing
		s.context.relocate(a, at, motion, home)
		s.context.trees.Wake(a.Entity)
		result.relocated = result.relocated || a.wing != wing
	}
	if a.progress&motion.decidesAt() != 0 {
		s.context.decide(a, at, motion)
		motion.placed = checksum(*at)
	}
	// No leaf can tell an order that is underway from one that has just been given.
	if a.progress != progress && (a.progress != underway || progress != ordered) || a.progress == blocked && a.atDoor != atDoor {
		s.context.trees.Wake(a.Entity)
	}
}
