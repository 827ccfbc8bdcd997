package ecs

import (
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/floor"
)

// MaxAgents is the most agents that a world can hold.
const MaxAgents = 4_000_000

// Spawn adds agents, each minding two doors. The building grows to keep one door
// to eight agents.
type Spawn struct {
	Count int
	// Trees are given out in turn. None means DefaultTree.
	Trees []string
	// Radius, if above zero, puts the agents about that near to At. Otherwise they
	// go where there is room.
	At     floor.Point
	Radius floor.Length
}

// A recruit is what sets a new agent apart.
type recruit struct {
	home      Home
	firstDuty uint32
	duties    uint16
	wing      uint16
}

func (c Spawn) apply(w *World) error {
	if err := w.checkRoom(c.Count); err != nil {
		return err
	}
	if len(c.Trees) == 0 {
		c.Trees = []string{DefaultTree}
	}
	spot, brushed := w.brush(c.At, c.Radius)
	if c.Radius > 0 && !brushed {
		return errors.New("there is no floor there")
	}
	// Turns go on from the agents already there, so that single spawns mix too.
	shares, byID := make([]int, len(c.Trees)), map[string]int{}
	for turn := range c.Trees {
		i := (w.stats.Agents + turn) % len(c.Trees)
		shares[i] = (c.Count + len(c.Trees) - 1 - turn) / len(c.Trees)
		byID[c.Trees[i]] += shares[i]
	}
	brains, err := w.brainsFor(byID, c.Trees)
	if err != nil {
		return err
	}

	w.growFor(w.stats.Agents + c.Count)
	places := w.vacancies(c.Count)
	for i, b := range brains {
		next := places.everyNth(len(brains), (i+len(brains)-w.stats.Agents%len(brains))%len(brains))
		w.enlist(b, shares[i], func() recruit {
			if brushed {
				return w.recruitAt(spot())
			}
			wing := next()
			return w.recruitAt(wing, w.wings[wing].Plan.Spot(w.random.Float64(), w.anySpread()))
		})
	}
	return nil
}

func (w *World) checkRoom(count int) error {
	if count < 0 {
		return errors.New("cannot spawn a negative number of agents")
	}
	if count > MaxAgents-w.stats.Agents {
		return fmt.Errorf("a world holds at most %s agents", humanize.Comma(MaxAgents))
	}
	return nil
}

func (w *World) anySpread() floor.Spread { return floor.SpreadFrom(w.random.Uint32()) }

// recruitAt takes a place within a wing's plan, and picks two doors to mind.
func (w *World) recruitAt(number int, at floor.Point) recruit {
	wing := &w.wings[number]
	doors := len(wing.Plan.Doors)
	return recruit{Home{At: wing.Origin.Add(at)}, wing.firstDuty + uint32(w.random.IntN(doors)), uint16(min(2, doors)), uint16(number)}
}

// brush returns a source of places near a point, or false if there is no floor there.
func (w *World) brush(at floor.Point, radius floor.Length) (spot func() (wing int, at floor.Point), ok bool) {
	settle := func(at floor.Point) (wing int, place floor.Point, ok bool) {
		for wing = range w.wingNumbersIn(floor.Around(at, 0)) {
			plan := w.wings[wing].Plan
			place, ok = plan.Settle(at.Sub(w.wings[wing].Origin))
			ok = ok && plan.ReachesDoor(place, 0)
		}
		return wing, place, ok
	}
	if radius <= 0 {
		return nil, false
	}
	middleWing, middle, ok := settle(at)
	return func() (int, floor.Point) {
		for range 8 {
			if near := floor.Around(at, radius).Pick(w.anySpread()); near.Within(radius, at) {
				if wing, place, ok := settle(near); ok {
					return wing, place
				}
			}
		}
		return middleWing, middle
	}, ok
}

// A vacancy is room for some agents in a wing.
type vacancy struct{ wing, places int }

type vacancies []vacancy

// vacancies finds room for count agents, filling the first wings first.
func (w *World) vacancies(count int) (found vacancies) {
	for wing := 0; count > 0; wing++ {
		places := min(count, agentsPerWing-int(w.wings[wing].population))
		if wing == len(w.wings)-1 {
			places = count // A level has no limit.
		}
		if places > 0 {
			found, count = append(found, vacancy{wing, places}), count-places
		}
	}
	return found
}

// everyNth returns a source of the wings of every n-th place, from the given one on.
func (v vacancies) everyNth(n, place int) func() int {
	return func() int {
		for place >= v[0].places {
			place, v = place-v[0].places, v[1:]
		}
		place += n
		return v[0].wing
	}
}

// enlist creates agents that run a brain's tree.
func (w *World) enlist(b *brain, count int, next func() recruit) {
	builder := arche.NewBuilder(&w.arche, w.agentComponents...).WithRelation(w.ids.runs)
	for i := 0; count > 0; i++ {
		if i == len(b.squads) {
			s := &squad{entity: w.arche.NewEntity(), brain: b}
			b.squads, w.squads[s.entity] = append(b.squads, s), s
		}
		s := b.squads[i]
		batch := min(count, squadLimit-s.size)
		if batch == 0 {
			continue
		}
		w.create(builder, batch, func(q *arche.Query) {
			r := next()
			*current[Agent](q, w.ids.agent) = Agent{Entity: q.Entity(), firstDuty: r.firstDuty, duties: r.duties, wing: r.wing}
			*current[Position](q, w.ids.position), *current[Home](q, w.ids.home) = r.home.At, r.home
			*current[Motion](q, w.ids.motion) = Motion{VY: 1}
			w.wings[r.wing].population++
		}, s.entity)
		s.size, count = s.size+batch, count-batch
	}
}
