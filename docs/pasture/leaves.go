package main

import (
	"math"

	"github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/btsys"
)

func (p *pasture) leaves() []ai.Node {
	position := p.trees.Access[Position]()
	move := func(a *Animal, speed float64) {
		at := position.Of(a)
		at.X = min(max(at.X+speed*math.Cos(a.Heading), 0), width)
		at.Y = min(max(at.Y+speed*math.Sin(a.Heading), 0), height)
	}
	sees := func(id string, kind ecs.ID) ai.Node {
		others := p.trees.Observe[Position](kind)
		return ai.NewCondition(id, func(s *ai.Setup) func(*Animal, ai.Turn) bool {
			reach, found := ai.Input[float64](s, "range", "In pixels."), ai.Output[ecs.Entity](s, "animal", "The nearest.")
			return func(a *Animal, t ai.Turn) bool {
				other, ok := nearest(others, *position.Of(a), reach.Get(t))
				found.Set(t, other)
				return ok
			}
		})
	}
	// runs heads for another animal, or away from it, until the gap is what it wants.
	runs := func(id string, turn float64, done func(a *Animal, other ecs.Entity, gap float64) bool) ai.Node {
		return ai.NewAction(id, func(s *ai.Setup) ai.ActionHooks[Animal] {
			other, speed := ai.Input[ecs.Entity](s, "animal", "Which."), ai.Input[float64](s, "speed", "Pixels a step.")
			return ai.ActionHooks[Animal]{Tick: func(a *Animal, t ai.Turn) ai.Status {
				there, alive := p.positions.Get(other.Get(t))
				dx, dy := there.X-position.Of(a).X, there.Y-position.Of(a).Y
				if !alive || done(a, other.Get(t), math.Hypot(dx, dy)) {
					return ai.SuccessIf(alive)
				}
				a.Heading = math.Atan2(dy, dx) + turn
				move(a, speed.Get(t))
				return ai.Running
			}}
		})
	}
	return []ai.Node{
		sees("SeesWolf", p.wolfID), sees("SeesSheep", p.sheepID),
		runs("RunFrom", math.Pi, func(_ *Animal, _ ecs.Entity, gap float64) bool { return gap > 110 }),
		runs("Catch", 0, func(a *Animal, prey ecs.Entity, gap float64) bool {
			if gap < 6 {
				a.Bites = prey // A leaf writes only its own entity.
			}
			return gap < 6
		}),
		ai.NewAction("Roam", func(s *ai.Setup) ai.ActionHooks[Animal] {
			speed := ai.Input[float64](s, "speed", "Pixels a step.")
			return ai.ActionHooks[Animal]{
				Start: func(a *Animal, t ai.Turn) { a.Heading = t.Rand() * 2 * math.Pi },
				Tick:  func(a *Animal, t ai.Turn) ai.Status { move(a, speed.Get(t)); return ai.Running },
			}
		}),
		ai.NewCondition("IsFed", func(s *ai.Setup) func(*Animal, ai.Turn) bool {
			above := ai.Input[float64](s, "above", "From 0 to 1.")
			return func(a *Animal, t ai.Turn) bool { return a.Food > above.Get(t) }
		}),
		ai.Action("Graze", func(a *Animal) ai.Status { a.Food += 0.0022; return ai.Running }),
		ai.Action("Breed", func(a *Animal) ai.Status { a.Food, a.Breeds = a.Food/2, true; return ai.Success }),
	}
}

func nearest(animals *btsys.Snapshot[Position], to Position, reach float64) (found ecs.Entity, ok bool) {
	for e, at := range animals.All() {
		if gap := math.Hypot(at.X-to.X, at.Y-to.Y); gap < reach {
			found, ok, reach = e, true, gap
		}
	}
	return found, ok
}
