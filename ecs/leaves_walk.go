package ecs

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

func (w *World) walkLeaves() []ai.Node {
	return []ai.Node{
		NewErrand("WalkTo", w.walkTo).Described("Walks to a place, following it if it changes, and waiting at any shut door on the way."),
		NewErrand("Stroll", w.stroll).Described("Walks to a random place near where the agent started, in the same room."),
		NewErrand("Wait", wait).Described("Stands still for a time, showing an activity."),
		ai.NewCondition("PickSpot", w.pickSpot).Described("Picks a random place near another, in the same room."),
		ai.NewCondition("NextPost", w.nextPost).Described("Picks the next post of the agent's patrol, or any place in its wing if it has none."),
	}
}

func (w *World) walkTo(s *ai.Setup, e Errand) action {
	point := ai.Input[floor.Point](s, "point", "Where to go.")
	pace, doing := pacePort(s, 2.4), doingPort(s, Strolling)
	return func(a *Agent, t ai.Turn) ai.Status {
		return a.Carry(e, t, WalkTo(point.Get(t), pace.Get(t), doing.Get(t)))
	}
}

func (w *World) stroll(s *ai.Setup, e Errand) action {
	radius, pace := tilesPort(s, "radius", 2.5, "How far from home, in tiles."), pacePort(s, 1.2)
	return func(a *Agent, t ai.Turn) ai.Status {
		if a.orderedBy == e.id {
			return a.outcome()
		}
		spot, _ := w.wings[a.wing].spotNear(t, w.HomeOf(a), floor.Tiles(radius.Get(t)))
		return a.Carry(e, t, WalkTo(spot, pace.Get(t), Strolling))
	}
}

func wait(s *ai.Setup, e Errand) action {
	msec, doing := msecPort(s, 1000, "How long."), doingPort(s, Idle)
	return func(a *Agent, t ai.Turn) ai.Status {
		return a.Carry(e, t, Work(stepsIn(msec.Get(t)), Door{}, doing.Get(t)))
	}
}

func (w *World) pickSpot(s *ai.Setup) test {
	near, radius := ai.Input[floor.Point](s, "near", "The middle."), tilesPort(s, "radius", 2.5, "How far from it, in tiles.")
	point := ai.Output[floor.Point](s, "point", "The place picked.")
	return func(a *Agent, t ai.Turn) bool {
		spot, ok := w.wings[a.wing].spotNear(t, near.Get(t), floor.Tiles(radius.Get(t)))
		if ok {
			point.Set(t, spot)
		}
		return ok
	}
}

func (w *World) nextPost(s *ai.Setup) test {
	point, visited := ai.Output[floor.Point](s, "point", "The post."), ai.State[uint16](s)
	return func(a *Agent, t ai.Turn) bool {
		wing, spread := &w.wings[a.wing], floor.SpreadOf(a.Entity.ID())
		posts, next := w.patrols[of[Home](w, a, w.ids.home).route], visited.Of(t)
		if len(posts) == 0 {
			point.Set(t, wing.Origin.Add(wing.Plan.Spot(t.Rand(), spread)))
			return true
		}
		point.Set(t, floor.Around(posts[*next], floor.Tile/5).Pick(spread))
		*next = uint16((int(*next) + 1) % len(posts))
		return true
	}
}
