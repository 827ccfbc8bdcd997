package agent

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

// Leaves lists the leaves about other agents.
func (n *Neighbours) Leaves() []ai.Node {
	return []ai.Node{
		ai.NewCondition("CountNear", n.countNear).
			Described("Counts the other agents that are near, walls or no walls."),
		ai.NewCondition("FindNearest", n.findNearest).
			Described("Finds where the nearest other agent is. Fails if none is near."),
	}
}

func nearPort(s *ai.Setup) ai.In[float64] {
	return ai.InputOr(s, "radius", 2.0, "How far is near, in tiles: up to 8.", upToTiles(MaxNear.Tiles()))
}

func (n *Neighbours) countNear(s *ai.Setup) Test {
	nearby := n.Nearby(s)
	radius := nearPort(s)
	count := ai.Output[int](s, "count", "How many.")
	return func(a *Agent, t ai.Turn) bool {
		others := 0
		for range nearby.Within(a, floor.Tiles(radius.Get(t))) {
			others++
		}
		count.Set(t, others)
		return true
	}
}

func (n *Neighbours) findNearest(s *ai.Setup) Test {
	nearby := n.Nearby(s)
	radius := nearPort(s)
	found := ai.Output[floor.Point](s, "at", "The floor nearest to it.")
	return func(a *Agent, t ai.Turn) bool {
		c := n.mover.context
		at, wing := c.PositionOf(a), c.WingOf(a)
		var nearest Neighbour
		for other := range nearby.Within(a, floor.Tiles(radius.Get(t))) {
			if nearest.Entity.IsZero() || floor.Nearest.Cost(at, other.At) < floor.Nearest.Cost(at, nearest.At) {
				nearest = other
			}
		}
		if nearest.Entity.IsZero() {
			return false
		}
		spot, ok := wing.Plan.Settle(nearest.At.Sub(wing.Origin))
		if ok {
			found.Set(t, wing.Origin.Add(spot))
		}
		return ok
	}
}
