package ecs

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

func (w *World) ghostLeaves() []ai.Node {
	return []ai.Node{
		ai.NewCondition("IsScared", w.isScared).Described("Succeeds for a time after the agent hears a boo, or sees the ghost too near."),
		ai.NewCondition("SeesGhost", w.seesGhost).Described("Succeeds if the ghost is in sight, and tells where. Walls and shut doors hide it."),
		NewErrand("Flee", w.flee).Described("Runs to a part of the room that is far from the ghost."),
		ai.Action("Banish", w.banish).Described("Sends the ghost back to its start. Fails if it is out of reach."),
	}
}

// booEcho is how many steps a boo can be heard for, so that an agent that is
// not thinking every step still hears it.
const booEcho = 6

func (w *World) isScared(s *ai.Setup) test {
	msec := msecPort(s, 3000, "How long the fright lasts.")
	sight := tilesPort(s, "sight", 0, "The sight of the ghost within this many tiles is a fright too.")
	calmAt := ai.State[int32](s)
	return func(a *Agent, t ai.Turn) bool {
		g := w.ghost
		if g == nil {
			return false
		}
		heard := w.step-g.BooedAt < booEcho && w.PositionOf(a).Within(BooRadius, g.BooedFrom)
		if heard || w.spots(a, floor.Tiles(sight.Get(t))) {
			*calmAt.Of(t) = int32(w.step + stepsIn(msec.Get(t)))
		}
		return w.step < int(*calmAt.Of(t))
	}
}

// spots reports whether an agent can see the ghost within some distance.
func (w *World) spots(a *Agent, within floor.Length) bool {
	g := w.ghost
	if g == nil || within == 0 || w.step < g.DazedUntil {
		return false
	}
	at, wing := w.PositionOf(a), &w.wings[a.wing]
	return at.Within(within, g.At) && wing.Plan.Sees(at, g.At, func(door int) bool { return !w.isShut(wing.Door(door)) })
}

func (w *World) seesGhost(s *ai.Setup) test {
	sight, at := tilesPort(s, "sight", 6, "How far it sees, in tiles."), ai.Output[floor.Point](s, "at", "The floor nearest to the ghost.")
	return func(a *Agent, t ai.Turn) bool {
		if !w.spots(a, floor.Tiles(sight.Get(t))) {
			return false
		}
		spot, ok := w.wings[a.wing].Plan.Settle(w.ghost.At)
		if ok {
			at.Set(t, spot)
		}
		return ok
	}
}

func (w *World) flee(s *ai.Setup, e Errand) action {
	radius, pace := tilesPort(s, "radius", 6, "How far to run at most, in tiles."), pacePort(s, 4.5)
	return func(a *Agent, t ai.Turn) ai.Status {
		if a.orderedBy == e.id {
			return a.outcome()
		}
		at := w.PositionOf(a)
		threat, refuge, safety := at, at, floor.Length(-1)
		if w.ghost != nil {
			threat = w.ghost.At
		}
		for range 5 {
			if spot, _ := w.wings[a.wing].spotNear(t, at, floor.Tiles(radius.Get(t))); spot.Distance(threat) > safety {
				refuge, safety = spot, spot.Distance(threat)
			}
		}
		return a.Carry(e, t, WalkTo(refuge, pace.Get(t), Fleeing))
	}
}

func (w *World) banish(a *Agent) ai.Status {
	if !w.spots(a, banishReach) {
		return ai.Failure
	}
	a.wish |= wishToBanish
	return ai.Success
}
