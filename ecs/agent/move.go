package agent

import (
	"math/bits"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/internal/events"
)

// MoveSystem carries out orders and gathers intents, a wing at a time. Nearly every agent is
// partway along a straight leg and costs a few additions. Only one at the end of a leg, or
// with a new order, needs a decision (walk.go). Now and then they give way to each other (bodies.go).
type MoveSystem struct {
	// Pool lends the cores.
	Pool *workers.Pool

	context    *Context
	population *Population
	job        workers.Job
	tables     []Rows
	movers     []mover // By worker.
}

// A mover is one worker's part of a step.
type mover struct {
	*Context
	requests  []Request
	woken     []arche.Entity
	census    [16]int // Of at least Activities; a power of two spares a bounds check.
	relocated bool    // An agent has changed wings.
	bodyScratch

	// The wing that is being moved.
	wing   uint16
	bounds floor.Rect

	_ [64]byte // Keeps the next worker's off this cache line.
}

// NewMoveSystem returns the system for a population. c times its job, and may be nil.
func NewMoveSystem(population *Population, c clock.Clock) *MoveSystem {
	s := &MoveSystem{Pool: &workers.Pool{}, context: population.context, population: population}
	s.job = workers.Job{Do: s.moveWings, Clock: c}
	events.Of(population.world).Add(events.Handler{Restored: s.afterRestore})
	return s
}

// ensureMovers makes one for each worker.
func (s *MoveSystem) ensureMovers() {
	if len(s.movers) != s.Pool.Size() {
		s.movers = make([]mover, s.Pool.Size())
	}
}

// Update moves every agent one step.
func (s *MoveSystem) Update() error {
	s.tables = s.population.list()
	agents := 0
	for i := range s.tables {
		agents += len(s.tables[i].Agents)
	}
	s.ensureMovers()
	for i := range s.movers {
		m := &s.movers[i]
		if room := agents/32 + 64; cap(m.requests) < room {
			m.requests = make([]Request, 0, 2*room) // Enough that a steady step never grows it.
		}
		m.Context, m.requests, m.census, m.relocated = s.context, m.requests[:0], [16]int{}, false
	}
	s.Pool.Run(&s.job, len(s.context.Building.Wings), 0)
	for i := range s.movers {
		if s.movers[i].relocated {
			s.population.noteChange()
		}
	}
	return nil
}

// Requests yields the intents that the last update gathered, in no fixed order.
func (s *MoveSystem) Requests(yield func(Request) bool) {
	for i := range s.movers {
		for _, request := range s.movers[i].requests {
			if !yield(request) {
				return
			}
		}
	}
}

// Census counts the agents that the last update moved.
func (s *MoveSystem) Census() (census Census) {
	for i := range s.movers {
		for activity := range census {
			census[activity] += s.movers[i].census[activity]
		}
	}
	return census
}

// moveWings moves the wings from ≤ i < to, counted from the end. Think goes the
// other way, so each starts on what the other left in the cache.
func (s *MoveSystem) moveWings(worker, from, to int) {
	m, wings := &s.movers[worker], len(s.context.Building.Wings)
	for wing := wings - to; wing < wings-from; wing++ {
		runs := s.population.roster.runsOf(wing)
		m.wing, m.bounds = uint16(wing), m.Building.Wings[wing].Bounds()
		for _, r := range runs {
			m.moveRows(&s.tables[r.table], int(r.first), int(r.end))
		}
		// Turns go by the trees' count of steps. The game can set the Clock, which could put a turn off for ever.
		if (wing+m.trees.Steps())%turnSteps == 0 {
			m.takeTurn(wing, s.tables, runs)
		}
		if len(m.woken) >= wokenTogether {
			m.flushWoken()
		}
	}
	m.flushWoken()
}

// Each agent that is woken is looked up in memory that is not in the cache. In a batch, those waits overlap.
const wokenTogether = 128

func (m *mover) wake(a *Agent) { m.woken = append(m.woken, a.Entity) }

func (m *mover) flushWoken() {
	m.trees.Wake(m.woken...)
	m.woken = m.woken[:0]
}

// moveRows first has those decide who need to, and then moves them all. Neither loop over all of
// them has a branch or a call.
func (m *mover) moveRows(rows *Rows, first, end int) {
	for ; first < end; first += batchSize {
		last := min(first+batchSize, end)
		agents, positions, motions := rows.Agents[first:last], rows.Positions[first:last], rows.Motions[first:last]
		for pending := needAttention(agents, positions, motions); pending != 0; pending &= pending - 1 {
			i := bits.TrailingZeros64(pending)
			m.attend(&agents[i], &positions[i], &motions[i], &rows.Homes[first+i])
		}
		advance(positions, motions, &m.census)
	}
}

// needAttention has a bit for each of up to 64 agents that has a new order or an intent,
// has come to the end of a leg, or has been moved by the game.
func needAttention(agents []Agent, positions []floor.Point, motions []Motion) (pending uint64) {
	positions, motions = positions[:len(agents)], motions[:len(agents)]
	for i := range agents {
		a, motion := &agents[i], &motions[i]
		news := (uint16(a.progress) | uint16(a.intents)<<8) & (uint16(ordered&^underway) | 0xff00)
		reasons := uint32(news) | (uint32(motion.left)-1)>>31 | (motion.placed ^ checksum(positions[i]))
		pending = pending>>1 | -uint64(reasons)&(1<<63)
	}
	return pending >> (64 - len(agents))
}

// advance lets the steps left wrap around for an agent that has nothing to do, so that it needs no attention.
func advance(positions []floor.Point, motions []Motion, census *[16]int) {
	motions = motions[:len(positions)]
	for i := range positions {
		motion := &motions[i]
		next := positions[i].Add(motion.stride())
		positions[i], motion.placed = next, checksum(next)
		motion.left--
		census[motion.Doing&15]++
	}
}

func oneIf(so bool) (one uint8) {
	if so {
		one = 1
	}
	return one
}

func (m *mover) attend(a *Agent, at *floor.Point, motion *Motion, home *Home) {
	if a.intents != 0 {
		m.requests = append(m.requests, Request{a.Entity, a.atDoor, a.intents})
		a.intents = 0
	}
	isInPlace := a.wing == m.wing && a.duties != 0 && motion.placed == checksum(*at) && m.bounds.Contains(*at)
	if !isInPlace && m.isAstray(a, *at, motion) {
		wing := a.wing
		m.relocate(a, at, motion, home)
		m.wake(a)
		m.relocated = m.relocated || a.wing != wing
	}
	// A new order is taken up at any time but in a doorway.
	if a.progress&underway != 0 && motion.left == 0 || a.progress == ordered && motion.gait != crossing {
		m.continueOrder(a, at, motion)
	}
}

// continueOrder has an agent decide how to go on with its order, and wakes it if a leaf could tell the difference.
func (m *mover) continueOrder(a *Agent, at *floor.Point, motion *Motion) {
	progress, atDoor := a.progress, a.atDoor
	m.decide(a, at, motion)
	motion.placed = checksum(*at)
	hasBegun := progress == ordered && a.progress == underway
	if a.progress != progress && !hasBegun || a.progress == blocked && a.atDoor != atDoor {
		m.wake(a)
	}
}
