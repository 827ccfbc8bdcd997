package agent

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/step"
)

func (c *Context) walkLeaves() []ai.Node {
	return []ai.Node{
		NewErrand("WalkTo", c.walkTo).Steady().
			Described("Walks to a place, following it if it changes, and waiting at any shut door on the way."),
		NewErrand("Stroll", c.stroll).Steady().
			Described("Walks to a random place near where the agent started, in the same room."),
		NewErrand("Wait", wait).Steady().Described("Stands still for a time, showing an activity."),
		ai.NewCondition("PickSpot", c.pickSpot).Described("Picks a random place near another, in the same room."),
		ai.NewCondition("NextPost", c.nextPost).
			Described("Picks the next post of the agent's patrol, or any place in its wing if it has none."),
	}
}

func (c *Context) walkTo(s *ai.Setup, e Errand) Action {
	point := ai.Input[floor.Point](s, "point", "Where to go.")
	pace, doing := PacePort(s, 2.4), doingPort(s, Strolling)
	return func(a *Agent, t ai.Turn) ai.Status {
		return a.Carry(e, t, WalkTo(point.Get(t), pace.Get(t), doing.Get(t)))
	}
}

func (c *Context) stroll(s *ai.Setup, e Errand) Action {
	radius := TilesPort(s, "radius", 2.5, "How far from home, in tiles.")
	pace := PacePort(s, 1.2)
	return func(a *Agent, t ai.Turn) ai.Status {
		if status, ok := a.Resume(e); ok {
			return status
		}
		spot, _ := c.SpotNear(a, t, c.HomeOf(a), floor.Tiles(radius.Get(t)))
		return a.Carry(e, t, WalkTo(spot, pace.Get(t), Strolling))
	}
}

func wait(s *ai.Setup, e Errand) Action {
	msec, doing := MsecPort(s, 1000, "How long."), doingPort(s, Idle)
	return func(a *Agent, t ai.Turn) ai.Status {
		return a.Carry(e, t, Work(step.In(msec.Get(t)), door.Door{}, doing.Get(t)))
	}
}

func (c *Context) pickSpot(s *ai.Setup) Test {
	near := ai.Input[floor.Point](s, "near", "The middle.")
	radius := TilesPort(s, "radius", 2.5, "How far from it, in tiles.")
	point := ai.Output[floor.Point](s, "point", "The place picked.")
	return func(a *Agent, t ai.Turn) bool {
		spot, ok := c.SpotNear(a, t, near.Get(t), floor.Tiles(radius.Get(t)))
		if ok {
			point.Set(t, spot)
		}
		return ok
	}
}

func (c *Context) nextPost(s *ai.Setup) Test {
	point, visited := ai.Output[floor.Point](s, "point", "The post."), ai.State[uint16](s)
	return func(a *Agent, t ai.Turn) bool {
		wing, spread := c.WingOf(a), floor.SpreadOf(a.Entity.ID())
		patrol, next := c.home.Of(a).patrol, visited.Of(t)
		if patrol == 0 {
			point.Set(t, wing.Origin.Add(wing.Plan.Spot(t.Rand(), spread)))
			return true
		}
		posts := c.duties.Patrols[patrol-1]
		point.Set(t, floor.Around(posts[int(*next)%len(posts)], floor.Tile/5).Pick(spread))
		*next = uint16((int(*next) + 1) % len(posts))
		return true
	}
}
