package agent

import (
	"iter"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/btsys"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/internal/tables"
)

// batchSize rows are moved together, and culled together.
const batchSize = 64

// Rows is some agents, as views of their components in arche. They are good until
// an entity or component is next added or removed.
type Rows struct {
	Agents    []Agent
	Positions []floor.Point
	Motions   []Motion
	Homes     []Home
	Trees     []btsys.Tree // Nil for agents that have lost theirs.
}

func (p *Population) rowsOf(t tables.Table, first, end int) Rows {
	rows := Rows{
		Agents:    tables.Column[Agent](t, p.agentID)[first:end],
		Positions: tables.Column[floor.Point](t, p.positionID)[first:end],
		Motions:   tables.Column[Motion](t, p.motionID)[first:end],
		Homes:     tables.Column[Home](t, p.homeID)[first:end],
	}
	if trees := tables.Column[btsys.Tree](t, p.treeID); trees != nil {
		rows.Trees = trees[first:end]
	}
	return rows
}

// Get points at an entity's Agent, or is nil if it is no agent, or not a whole one yet.
func (p *Population) Get(e arche.Entity) *Agent {
	if e.IsZero() || !p.world.Alive(e) {
		return nil
	}
	for _, id := range p.components {
		if !p.world.HasUnchecked(e, id) {
			return nil
		}
	}
	return (*Agent)(p.world.GetUnchecked(e, p.agentID))
}

// All yields each agent that is there at the start and has not been removed by its
// turn. The loop may change the world in any way; a pointer is good until it does.
func (p *Population) All(yield func(*Agent) bool) {
	entities := p.spareEntities[:0]
	p.spareEntities = nil // A loop within this one needs a list of its own.
	defer func() { p.spareEntities = entities }()
	entities = p.tables.Entities(entities)
	for _, e := range entities {
		if a := p.Get(e); a != nil {
			a.Entity = e
			if !yield(a) {
				return
			}
		}
	}
}

// In yields every agent that the last step or command left in a rectangle, and some
// that are near it. Its cost follows what it yields. The loop must not add or remove anything.
func (p *Population) In(area floor.Rect) iter.Seq[Rows] {
	return func(yield func(Rows) bool) {
		found := slices.Clone(p.tables.Scan())
		if p.reach == nil {
			for _, t := range found {
				p.reach = append(p.reach, p.measureReach(t))
			}
		}
		for i, reach := range p.reach {
			for batch := 0; batch < len(reach); batch++ {
				first := batch * batchSize
				for batch < len(reach) && reach[batch].Overlaps(area) {
					batch++
				}
				end := min(batch*batchSize, found[i].Rows)
				if first < end && !yield(p.rowsOf(found[i], first, end)) {
					return
				}
			}
		}
	}
}

// measureReach bounds each batch by whole wings, which its agents cannot walk out of.
func (p *Population) measureReach(t tables.Table) (reach []floor.Rect) {
	b := p.context.Building
	for batch := range slices.Chunk(tables.Column[floor.Point](t, p.positionID), batchSize) {
		box := floor.Around(batch[0], 0)
		for _, at := range batch {
			box = box.Union(floor.Around(at, 0))
		}
		reach = append(reach, b.WholeWings(box))
	}
	return reach
}

// Near finds the agent nearest to a point, within reach.
func (p *Population) Near(at floor.Point, reach floor.Length) (found arche.Entity, ok bool) {
	for rows := range p.In(floor.Around(at, reach)) {
		for i, place := range rows.Positions {
			if at.Within(reach, place) {
				found, ok, reach = rows.Agents[i].Entity, true, at.Distance(place)
			}
		}
	}
	return found, ok
}
