package agent

import (
	"errors"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
)

// This file fits saved agents into a world.

// Check says why the duties of a save are not those of its building and agents, or returns nil.
func (d *Duties) Check(b *building.Building, agents [][]Agent, homes [][]Home) error {
	doors := floor.FlatDoors
	if len(b.Wings) > 0 && b.Wings[0].Plan != nil {
		doors = len(b.Wings[0].Plan.Doors)
	}
	isSound := len(d.Doors) > doors && (len(agents) == 0 || len(b.Wings) > 0)
	for _, list := range slices.Concat(d.Doors, d.Lettered[:]) {
		isSound = isSound && (len(list) == 0 || int(slices.Max(list)) < doors)
	}
	for _, table := range agents {
		isSound = isSound && !slices.ContainsFunc(table, func(a Agent) bool { return int(a.duties) >= len(d.Doors) })
	}
	for _, table := range homes {
		isSound = isSound && !slices.ContainsFunc(table, func(h Home) bool { return int(h.patrol) > len(d.Patrols) })
	}
	if !isSound {
		return errors.New("its agents mind doors or posts that are not there")
	}
	return nil
}

// FollowEdits is for the agents of a crowd that has been loaded. An order goes on if the leaf that gave it does.
func (p *Population) FollowEdits(crowd []arche.Entity, edits ai.Changes) {
	for _, index := range edits.Restarted {
		a := p.Get(crowd[index])
		a.drop(a.orderedBy)
	}
	for _, e := range crowd {
		switch a := p.Get(e); {
		case a.orderedBy == 0:
		case int(a.orderedBy) > len(edits.Nodes) || edits.Nodes[a.orderedBy-1] < 0:
			a.drop(a.orderedBy)
		default:
			a.orderedBy = errandID(edits.Nodes[a.orderedBy-1] + 1)
		}
	}
}

// FitLoaded is for one agent that has been loaded, perhaps from another building.
func (p *Population) FitLoaded(e arche.Entity, edits ai.Changes) {
	p.FollowEdits([]arche.Entity{e}, edits)
	a := p.Get(e)
	home := (*Home)(p.world.Get(e, p.homeID))
	c := p.context
	at := (*floor.Point)(p.world.Get(e, p.positionID))
	motion := (*Motion)(p.world.Get(e, p.motionID))
	if int(a.duties) >= len(c.duties.Doors) || int(home.patrol) > len(c.duties.Patrols) {
		a.duties = 0
	}
	if c.isAstray(a, *at, motion) || !c.isLegClear(a, *at, *motion) {
		c.relocate(a, at, motion, home)
	}
}

func (c *Context) isLegClear(a *Agent, at floor.Point, motion Motion) bool {
	wing := c.WingOf(a)
	for range 1 + int(motion.left)*int(motion.gait&walking) {
		if cell := wing.Plan.CellAt(at.Sub(wing.Origin)); !cell.Walkable() && cell != floor.Doorway {
			return false
		}
		at = at.Add(motion.stride())
	}
	return true
}

// afterRestore has the census be that of a world that has been restored.
func (s *MoveSystem) afterRestore() {
	for i := range s.movers {
		s.movers[i].requests, s.movers[i].census = s.movers[i].requests[:0], [16]int{}
	}
	s.ensureMovers()
	for _, t := range s.population.tables.Scan() {
		motions := s.population.rowsOf(t, 0, t.Rows).Motions
		for i := range motions {
			s.movers[0].census[motions[i].Doing&15]++
		}
	}
}
