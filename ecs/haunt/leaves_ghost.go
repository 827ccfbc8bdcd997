package haunt

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/step"
)

func (c *Context) ghostLeaves() []ai.Node {
	return []ai.Node{
		ai.NewCondition("IsScared", c.isScared).Steady(ghostTopic).
			Described("Succeeds for a time after the agent hears a boo, or sees the ghost too near."),
		ai.NewCondition("SeesGhost", c.seesGhost).Steady(ghostTopic).
			Described("Succeeds if the ghost is in sight, and tells where. Walls and shut doors hide it."),
		agent.NewErrand("Flee", c.flee).Steady().Described("Runs to a part of the room that is far from the ghost."),
		ai.NewAction("Banish", c.banish).Steady(ghostTopic).
			Described("Sends the ghost back to its start. Fails if it is out of reach."),
	}
}

// booEcho is how many steps a boo can be heard for, so that an agent that is
// not thinking every step still hears it.
const booEcho = 6

const banishReach = floor.Tile * 7 / 10

func (c *Context) isScared(s *ai.Setup) agent.Test {
	msec := agent.MsecPort(s, 3000, "How long the fright lasts.")
	sight := agent.TilesPort(s, "sight", 0, "The sight of the ghost within this many tiles is a fright too.")
	calmAt := ai.State[int32](s)
	return func(a *agent.Agent, t ai.Turn) bool {
		if !c.haunted {
			return false
		}
		echoing := c.Clock.Now-c.ghost.BooedAt < booEcho
		if echoing {
			t.StayAwake()
		}
		hears := echoing && c.PositionOf(a).Within(BooRadius, c.ghost.BooedFrom)
		if c.looks(a, t, Fearful, floor.Tiles(sight.Get(t))) || hears {
			*calmAt.Of(t) = int32(c.Clock.Now + step.In(msec.Get(t)))
		}
		left := int(*calmAt.Of(t)) - c.Clock.Now
		if left > 0 {
			t.WaitUntil(t.Step() + left)
		}
		return left > 0
	}
}

// looks does as spots does, and notes the look so that it can be drawn.
func (c *Context) looks(a *agent.Agent, t ai.Turn, kind GazeKind, within floor.Length) bool {
	c.gazes.note(a.Entity, kind, within)
	return c.spots(a, t, within)
}

// spots reports whether an agent can see the ghost within some distance.
// One that looks out for a ghost cannot sleep while there is one.
func (c *Context) spots(a *agent.Agent, t ai.Turn, within floor.Length) bool {
	if !c.haunted || within == 0 {
		return false
	}
	t.StayAwake()
	at := c.PositionOf(a)
	return c.Clock.Now >= c.ghost.DazedUntil && at.Within(within, c.ghostAt) &&
		sees(c.WingOf(a), at, c.ghostAt, c.Doors.Blocks)
}

func (c *Context) seesGhost(s *ai.Setup) agent.Test {
	sight := agent.TilesPort(s, "sight", 6, "How far it sees, in tiles.")
	at := ai.Output[floor.Point](s, "at", "The floor nearest to the ghost.")
	return func(a *agent.Agent, t ai.Turn) bool {
		if !c.looks(a, t, Watchful, floor.Tiles(sight.Get(t))) {
			return false
		}
		wing := c.WingOf(a)
		spot, ok := wing.Plan.Settle(c.ghostAt.Sub(wing.Origin))
		if ok {
			at.Set(t, wing.Origin.Add(spot))
		}
		return ok
	}
}

func (c *Context) flee(s *ai.Setup, e agent.Errand) agent.Action {
	radius, pace := agent.TilesPort(s, "radius", 6, "How far to run at most, in tiles."), agent.PacePort(s, 4.5)
	return func(a *agent.Agent, t ai.Turn) ai.Status {
		if status, ok := a.Resume(e); ok {
			return status
		}
		at := c.PositionOf(a)
		threat, refuge, safety := at, at, floor.Length(-1)
		if c.haunted {
			threat = c.ghostAt
		}
		for range 5 {
			spot, _ := c.SpotNear(a, t, at, floor.Tiles(radius.Get(t)))
			if spot.Distance(threat) > safety {
				refuge, safety = spot, spot.Distance(threat)
			}
		}
		return a.Carry(e, t, agent.WalkTo(refuge, pace.Get(t), agent.Fleeing))
	}
}

func (c *Context) banish(*ai.Setup) ai.ActionHooks[agent.Agent] {
	return ai.ActionHooks[agent.Agent]{Tick: func(a *agent.Agent, t ai.Turn) ai.Status {
		if !c.spots(a, t, banishReach) {
			return ai.Failure
		}
		a.Intend(toBanish)
		return ai.Success
	}}
}
