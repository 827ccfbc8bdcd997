package ecs

import (
	"slices"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/ecs/event"
	"github.com/mlange-42/arche/listener"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

// This is where the engine meets arche. Each arche table of agents has a crowd,
// whose Agents is the table's Agent column and whose state goes by row. arche
// moves rows when it likes, so each agent has a seat that says where its state
// is. After any change, refresh finds the agents that are not in their seats and
// brings their state to them.

// A squad is a batch of agents that run one tree. Keeping squads small bounds
// what arche has to copy when a table grows.
type squad struct {
	entity Entity
	brain  *brain
	size   int
}

const squadLimit = 1 << 16

// A table is one of arche's tables of agents: a squad, or those of it that have
// the same extra components.
type table struct {
	id         uint32
	squad      *squad
	components arche.Mask
	crowd      *ai.Crowd[Agent]

	agents    []Agent
	positions []Position
	motions   []Motion
	seats     []seat
	// reach is where each batch of rows can be, since agents keep to their wings.
	reach []floor.Rect
}

// batchSize rows are culled together, and moved together.
const batchSize = 64

func batchesFor(rows int) int { return (rows + batchSize - 1) / batchSize }

func (w *World) listen() {
	callback := listener.NewCallback(w.notice, event.EntityRemoved|event.Components)
	w.listener = &callback
	w.arche.SetListener(w.listener)
}

// notice hears of a removal just before it happens, and of other changes just after.
func (w *World) notice(_ *arche.World, e arche.EntityEvent) {
	if slices.ContainsFunc(w.ids.ofAgent(), e.Removed.Get) {
		w.stale = false // arche is partway through a change, so a halt hook must not set off a refresh.
		w.unseat(e.Entity)
	}
	w.stale = true
}

// unseat halts the tree of an entity that is ceasing to be an agent.
func (w *World) unseat(e Entity) {
	s := get[seat](w, e, w.ids.seat)
	if s == nil {
		return
	}
	// Rows may have moved since the last refresh, so the halt is done aside.
	if t, agent := w.table(s.table), get[Agent](w, e, w.ids.agent); t != nil && agent != nil {
		aside := t.squad.brain.aside
		aside.Agents = alone(agent)
		aside.CopyState(0, t.crowd, int(s.row))
		w.wings[agent.wing].population--
		if err := aside.Reset(0); w.haltFaults == nil {
			w.haltFaults = err
		}
		aside.Agents = nil
	}
	*s = seat{}
}

func (w *World) table(id uint32) *table {
	for _, t := range w.tables {
		if t.id == id {
			return t
		}
	}
	return nil
}

// find returns an agent's table and row, or nil if the entity is no agent.
func (w *World) find(e Entity) (*table, int) {
	w.refresh()
	if e.IsZero() || !w.arche.Alive(e) {
		return nil, 0
	}
	if s := get[seat](w, e, w.ids.seat); s != nil {
		return w.table(s.table), int(s.row)
	}
	return nil, 0
}

// refresh renews everything that points into arche, if arche has changed.
func (w *World) refresh() {
	if !w.stale {
		return
	}
	w.stale = false
	w.reseat(w.findTables())
	w.findDoors()
	w.findGhost()
}

// findTables lists arche's tables of agents, with fresh views of their columns.
func (w *World) findTables() (found []*table) {
	query := w.arche.Query(arche.All(w.ids.ofAgent()...))
	for more := query.Next(); more; {
		t := w.tableFor(w.squads[query.Relation(w.ids.runs)], query.Mask())
		exactly := t.components.Exclusive()
		filter := arche.NewRelationFilter(&exactly, t.squad.entity)
		counter := w.arche.Query(&filter)
		rows := counter.Count()
		counter.Close()

		t.agents, t.seats = column[Agent](&query, w.ids.agent, rows), column[seat](&query, w.ids.seat, rows)
		t.positions, t.motions = column[Position](&query, w.ids.position, rows), column[Motion](&query, w.ids.motion, rows)
		found = append(found, t)
		more = query.Step(rows)
	}
	return found
}

func (w *World) tableFor(s *squad, components arche.Mask) *table {
	for _, t := range w.tables {
		if t.squad == s && t.components == components {
			return t
		}
	}
	w.tablesMade++
	options := ai.Options{Seed: w.config.Seed ^ uint64(w.tablesMade)<<40, StepsPerSecond: StepsPerSecond, FirstStep: w.thoughts}
	return &table{id: w.tablesMade, squad: s, components: components, crowd: ai.NewCrowd(s.brain.tree, options)}
}

// reseat moves tree state to wherever its agent now is. It goes by way of a
// crowd set aside, since one agent's new row may be another's old one.
func (w *World) reseat(tables []*table) {
	type move struct {
		to        *table
		row, held int
	}
	var moves []move
	firstChanged := make([]int, len(tables))
	for i, t := range tables {
		firstChanged[i] = t.firstUnseated()
		for row := firstChanged[i]; row < len(t.seats); row++ {
			if s := t.seats[row]; s != (seat{}) && s != t.seatAt(row) {
				aside := t.squad.brain.aside
				aside.Agents = append(aside.Agents, Agent{})
				aside.CopyState(len(aside.Agents)-1, w.table(s.table).crowd, int(s.row))
				moves = append(moves, move{t, row, len(aside.Agents) - 1})
			}
		}
	}

	w.tables, w.crowds, w.stats.Agents = tables, nil, 0
	for _, s := range w.squads {
		s.size = 0
	}
	for i, t := range tables {
		t.takeSeats(firstChanged[i])
		t.measureReach(w, firstChanged[i])
		w.crowds = append(w.crowds, t.crowd)
		w.stats.Agents += len(t.agents)
		t.squad.size += len(t.agents)
	}
	for _, m := range moves {
		m.to.crowd.CopyState(m.row, m.to.squad.brain.aside, m.held)
	}
	for _, b := range w.brains {
		b.aside.Agents = nil
	}
}

func (t *table) seatAt(row int) seat { return seat{t.id, uint32(row)} }

func (t *table) firstUnseated() int {
	for row, s := range t.seats {
		if s != t.seatAt(row) {
			return row
		}
	}
	return len(t.seats)
}

// takeSeats gives the crowd its new agents. One in a row that was somebody
// else's starts blank.
func (t *table) takeSeats(firstChanged int) {
	used := len(t.crowd.Agents)
	t.crowd.Agents = t.agents
	for row := firstChanged; row < len(t.seats); row++ {
		if t.seats[row] != t.seatAt(row) && row < used {
			t.crowd.Forget(row)
		}
		t.seats[row] = t.seatAt(row)
	}
}

func (t *table) measureReach(w *World, firstChanged int) {
	t.reach = t.reach[:firstChanged/batchSize]
	for batch := range slices.Chunk(t.agents[len(t.reach)*batchSize:], batchSize) {
		wing := batch[0].wing
		reach := w.wings[wing].Bounds()
		for i := range batch {
			if batch[i].wing != wing {
				wing = batch[i].wing
				reach = reach.Union(w.wings[wing].Bounds())
			}
		}
		t.reach = append(t.reach, reach)
	}
}
