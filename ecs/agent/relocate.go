package agent

import (
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
)

// isAstray reports whether the game has moved an agent, or overwritten its components.
func (c *Context) isAstray(a *Agent, at floor.Point, motion *Motion) bool {
	return motion.placed != checksum(at) || a.duties == 0 ||
		int(a.wing) >= len(c.Building.Wings) || !c.WingOf(a).Bounds().Contains(at)
}

// relocate follows a Position that the game has written. It puts the agent on the
// nearest floor, or at home if there is none, and starts its order again from there.
// In another wing, the agent gets a home and doors of that wing.
func (c *Context) relocate(a *Agent, at *floor.Point, motion *Motion, home *Home) {
	spread := floor.SpreadOf(a.Entity.ID())
	wing, place, ok := c.Building.Settle(*at)
	if !ok {
		wing, place, ok = c.Building.Settle(home.At)
	}
	if !ok {
		wing = min(int(a.wing), len(c.Building.Wings)-1)
		place = c.Building.Wings[wing].Origin.Add(c.Building.Wings[wing].Plan.Spot(float64(spread.U)/(1<<16), spread))
	}
	if wing != int(a.wing) || a.duties == 0 {
		doors := len(c.Building.Wings[wing].Plan.Doors)
		a.assign(wing, int(spread.V)%doors)
		*home = Home{At: place}
	}
	*at, a.atDoor = place, door.Door{}
	*motion = Motion{facingY: 1, Doing: motion.Doing % Activities, placed: checksum(place)}
	if a.progress&underway != 0 {
		a.progress = ordered
	}
}

// assign puts an agent in a wing, to mind one of its doors and the next.
func (a *Agent) assign(wing, door int) { a.wing, a.duties = uint16(wing), uint16(1+door) }
