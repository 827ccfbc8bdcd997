package agent

import (
	"slices"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/ecs/event"
	"github.com/mlange-42/arche/filter"

	"github.com/porta/porta/ecs/btsys"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/internal/events"
	"github.com/porta/porta/ecs/internal/tables"
	"github.com/porta/porta/ecs/step"
)

// DefaultTree is what agents run unless told otherwise.
const DefaultTree = "Keeper"

// Population adds, removes and finds agents. As a system it takes in those that the
// game has made through arche: any entity with an Agent or a btsys.Tree.
type Population struct {
	world   *arche.World
	trees   *btsys.System[Agent]
	context *Context
	random  *step.Random

	agentID, positionID, motionID, homeID, treeID arche.ID
	components                                    []arche.ID // That every agent has.
	tables                                        *tables.Scanner

	newcomers []arche.Entity // Made or changed through arche, and perhaps incomplete.
	creating  bool           // Events are of agents that are being spawned whole.

	// Derived from the components, and nil when out of date.
	perWing []int32
	reach   [][]floor.Rect // By table and batch: the wings that its agents are in.

	roster roster

	listed        []Rows
	spareEntities []arche.Entity
}

// NewPopulation is for a world that has the Random resource.
func NewPopulation(world *arche.World, trees *btsys.System[Agent], context *Context) *Population {
	p := &Population{
		world: world, trees: trees, context: context, random: arche.GetResource[step.Random](world),
		agentID: arche.ComponentID[Agent](world), positionID: arche.ComponentID[floor.Point](world),
		motionID: arche.ComponentID[Motion](world), homeID: arche.ComponentID[Home](world),
		treeID: arche.ComponentID[btsys.Tree](world),
	}
	p.components = []arche.ID{p.agentID, p.positionID, p.motionID, p.homeID}
	p.tables = tables.NewScanner(world, p.components...)
	events.Of(world).Add(events.Handler{Changed: p.hear, Missed: p.reviewAll, Reset: func() {
		p.newcomers = nil
		p.noteChange()
	}, Restored: p.afterRestore})
	return p
}

func (p *Population) noteChange() {
	p.perWing = nil
	p.reach = nil
	p.roster.starts = p.roster.starts[:0]
}

// afterRestore follows a world that has been restored, whose agents may lack a component that is now required.
func (p *Population) afterRestore() {
	p.newcomers = nil
	p.noteChange()
	for _, t := range p.tables.Scan() {
		if slices.ContainsFunc(p.components, func(id arche.ID) bool { return !t.Components.Get(id) }) {
			p.reviewAll()
			return
		}
	}
}

func (p *Population) hear(e *arche.EntityEvent) {
	if p.creating {
		return
	}
	isAgent := e.Removed.Get(p.agentID) || p.world.HasUnchecked(e.Entity, p.agentID)
	if isAgent {
		p.noteChange()
	}
	arrived := e.Added.Get(p.agentID) || e.Added.Get(p.treeID)
	lostAPart := isAgent && !e.Contains(event.EntityRemoved) && slices.ContainsFunc(p.components[1:], e.Removed.Get)
	if arrived || lostAPart {
		p.newcomers = append(p.newcomers, e.Entity)
	}
}

// reviewAll follows changes that went unheard.
func (p *Population) reviewAll() {
	p.noteChange()
	query := p.world.Query(filter.Any(p.agentID, p.treeID))
	for query.Next() {
		isNew := !query.Has(p.agentID) || (*Agent)(query.Get(p.agentID)).Entity != query.Entity()
		if isNew || slices.ContainsFunc(p.components, func(id arche.ID) bool { return !query.Has(id) }) {
			p.newcomers = append(p.newcomers, query.Entity())
		}
	}
}

// Require gives every agent, present and future, one more component.
func (p *Population) Require(id arche.ID) {
	if !slices.Contains(p.components, id) {
		lacking := arche.All(p.agentID).Without(id)
		p.world.Batch().Add(&lacking, id)
		p.components = append(p.components, id)
	}
}

// Count is how many agents there are.
func (p *Population) Count() int { return p.tables.Count() }

// Update completes the agents that the game has made. Each gets the components
// that it lacks, a place on the floor and two doors. One with no Tree gets the default.
func (p *Population) Update() (err error) {
	if len(p.newcomers) == 0 {
		return nil
	}
	newcomers := p.newcomers
	p.growFor(1)
	for _, e := range newcomers {
		if !p.world.Alive(e) || !p.world.Has(e, p.agentID) && !p.world.Has(e, p.treeID) {
			continue
		}
		for _, id := range p.components {
			if !p.world.Has(e, id) {
				p.world.Add(e, id)
			}
		}
		a := (*Agent)(p.world.Get(e, p.agentID))
		if isNew := a.Entity != e || a.duties == 0; isNew && !p.world.Has(e, p.treeID) {
			err = p.trees.Give(e, DefaultTree)
			a = (*Agent)(p.world.Get(e, p.agentID))
		}
		if a.Entity != e { // It may be a copy of another agent, whose order is not this one's.
			a.Entity = e
			a.order = Order{}
			a.orderedBy = 0
			a.progress = finished
		}
		p.trees.Wake(e)
		at, motion := p.context.position.Of(a), p.context.motion.Of(a)
		if p.context.isAstray(a, *at, motion) {
			p.context.relocate(a, at, motion, p.context.home.Of(a))
		}
	}
	p.newcomers = nil
	p.noteChange()
	return err
}
