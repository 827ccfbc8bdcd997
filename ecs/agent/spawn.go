package agent

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dustin/go-humanize"
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/btsys"
	"github.com/porta/porta/ecs/floor"
)

// Max is the most agents that a world can hold.
const Max = 4_000_000

const agentsPerWing = 8 * floor.FlatDoors

// Spawn asks for agents, each minding two doors. The building grows to keep one
// door to eight agents.
type Spawn struct {
	Count int
	// Trees are given out in turn. None means DefaultTree.
	Trees []string
	// Radius, if above zero, puts the agents about that near to At. Otherwise they
	// go where there is room.
	At     floor.Point
	Radius floor.Length
	// Keys are set for each new agent, as by [btsys.System.SetKey].
	Keys map[string]any
}

// Spawn adds agents. After an error nothing has changed.
func (p *Population) Spawn(c Spawn) error {
	present := p.Count()
	if len(c.Trees) == 0 {
		c.Trees = []string{DefaultTree}
	}
	_, _, onFloor := p.context.Building.Settle(c.At)
	switch {
	case c.Count < 0:
		return errors.New("cannot spawn a negative number of agents")
	case c.Count > Max-present:
		return fmt.Errorf("a world holds at most %s agents", humanize.Comma(Max))
	case c.Radius > 0 && !onFloor:
		return errors.New("there is no floor there")
	}
	// Turns go on from the agents already there, so that single spawns mix too.
	kinds := len(c.Trees)
	firstTurn := func(kind int) int { return (kind + kinds - present%kinds) % kinds }
	share := func(kind int) int { return (c.Count + kinds - 1 - firstTurn(kind)) / kinds }
	shares := map[string]int{}
	for kind, name := range c.Trees {
		shares[name] += share(kind)
	}
	if err := p.trees.CheckRoom(shares); err != nil {
		return err
	}
	for _, tree := range c.Trees {
		for _, key := range slices.Sorted(maps.Keys(c.Keys)) {
			if err := p.trees.CheckKey(tree, key, c.Keys[key]); err != nil {
				return fmt.Errorf("%s: %w", tree, err)
			}
		}
	}

	p.growFor(present + c.Count)
	places := p.vacancies(c.Count)
	for kind, name := range c.Trees {
		nextWing := places.everyNth(kinds, firstTurn(kind))
		p.create(name, share(kind), c.Keys, func(a *Agent) Home {
			if c.Radius > 0 {
				wing, at := p.spotAround(c.At, c.Radius)
				return p.moveIn(a, wing, at)
			}
			number := nextWing()
			wing := &p.context.Building.Wings[number]
			return p.moveIn(a, number, wing.Origin.Add(wing.Plan.Spot(p.random.Float64(), p.anySpread())))
		})
	}
	return nil
}

func (p *Population) anySpread() floor.Spread { return floor.SpreadFrom(p.random.Uint32()) }

// moveIn gives an agent a place in a wing, and two doors to mind.
func (p *Population) moveIn(a *Agent, wing int, at floor.Point) Home {
	doors := len(p.context.Building.Wings[wing].Plan.Doors)
	a.assign(wing, p.random.IntN(doors))
	return Home{At: at}
}

// spotAround picks a place near a point that has floor.
func (p *Population) spotAround(centre floor.Point, radius floor.Length) (wing int, at floor.Point) {
	for range 8 {
		near := floor.Around(centre, radius).Pick(p.anySpread())
		if wing, at, ok := p.context.Building.Settle(near); ok && near.Within(radius, centre) {
			return wing, at
		}
	}
	wing, at, _ = p.context.Building.Settle(centre)
	return wing, at
}

// create makes agents of a tree that is known to exist and to take the keys. place gives each its
// wing, duties and home.
func (p *Population) create(name string, count int, keys map[string]any, place func(*Agent) Home) {
	tree, _ := p.trees.Tree(name)
	if count == 0 {
		return
	}
	perWing := p.countPerWing()
	p.creating = true
	query := arche.NewBuilder(p.world, append([]arche.ID{p.treeID}, p.components...)...).NewBatchQ(count)
	var keyed []arche.Entity
	for query.Next() {
		a := (*Agent)(query.Get(p.agentID))
		a.Entity = query.Entity()
		if len(keys) > 0 {
			keyed = append(keyed, a.Entity)
		}
		home := place(a)
		*(*Home)(query.Get(p.homeID)) = home
		*(*floor.Point)(query.Get(p.positionID)) = home.At
		*(*Motion)(query.Get(p.motionID)) = Motion{facingY: 1, placed: checksum(home.At)}
		*(*btsys.Tree)(query.Get(p.treeID)) = tree
		perWing[a.wing]++
	}
	p.creating, p.reach, p.roster = false, nil, roster{}
	for key, value := range keys {
		for _, e := range keyed {
			_ = p.trees.SetKey(e, key, value) // It has been checked.
		}
	}
}

// growFor adds flats until there is room for some number of agents. A level stays as it is.
func (p *Population) growFor(agents int) {
	b := p.context.Building
	first := len(b.Wings)
	for !b.IsLevel && len(b.Wings)*agentsPerWing < agents {
		b.AddFlat()
	}
	// With half the doors shut, the crowd is busy from its first step.
	p.context.Doors.HangFrom(first, func() bool { return p.random.IntN(2) == 0 })
}
