package haunt

import (
	"errors"

	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/step"
)

// The ghost's powers. Times are in steps.
const (
	// LockCost and BooCost let a full store pay for three locks, or two boos.
	LockCost = MaxEnergy / 3
	BooCost  = MaxEnergy * 2 / 5
	LockTime = 10 * step.PerSecond
	// BooRadius is how far a boo carries, through walls too.
	BooRadius = 5 * floor.Tile
	// Reach is how near a door must be to slam or lock it.
	Reach = 2 * floor.Tile

	slamPause = step.PerSecond / 4
)

// Cost is the energy that an ability takes.
func Cost(ability level.Ability) int {
	switch ability {
	case level.Lock:
		return LockCost
	case level.Boo:
		return BooCost
	}
	return 0
}

// Use has the ghost use one ability. The error says, for the player, why it cannot.
func (c *Context) Use(ability level.Ability) error {
	ghost, at := c.Ghost()
	now := c.Clock.Now
	switch {
	case ghost == nil:
		return errors.New("there is no ghost")
	case c.night.Over():
		return errors.New("the night is over")
	case c.night.Level != nil && c.night.Level.Abilities&ability == 0:
		return errors.New("not in this house")
	case now < ghost.DazedUntil:
		return errors.New("still dazed")
	case ghost.Energy < Cost(ability):
		return errors.New("not enough energy")
	case ability == level.Slam && now-ghost.SlammedAt < slamPause:
		return errors.New("too soon")
	}
	if ability == level.Boo {
		ghost.BooedAt, ghost.BooedFrom = now, *at
	} else {
		target, ok := c.Target(ability)
		if !ok {
			return c.whyNoTarget(ability)
		}
		open := c.Doors.Get(target)
		open.Set(false, now)
		ghost.SlammedAt = now
		if ability == level.Lock {
			open.LockedUntil = int32(now + LockTime)
		}
	}
	ghost.Energy -= Cost(ability)
	return nil
}

func (c *Context) whyNoTarget(ability level.Ability) error {
	switch _, isAnyNear := c.doorInReach(func(*door.Open) bool { return true }); {
	case !isAnyNear:
		return errors.New("no door in reach")
	case ability == level.Lock:
		return errors.New("already locked")
	}
	return errors.New("already shut")
}

// Target is the door that a slam or a lock would strike now.
func (c *Context) Target(ability level.Ability) (door.Door, bool) {
	return c.doorInReach(func(open *door.Open) bool {
		justLocked := open.LockedAt(c.Clock.Now + LockTime - step.PerSecond) // Spares a double press.
		return !justLocked && (open.IsOpen || ability != level.Slam)
	})
}

// doorInReach is the nearest that is wanted, and not behind a wall.
func (c *Context) doorInReach(wanted func(*door.Open) bool) (door.Door, bool) {
	_, at := c.Ghost()
	if at == nil {
		return door.Door{}, false
	}
	number, inside := c.Building.WingAt(*at)
	return c.Doors.Near(*at, Reach, func(d door.Door) bool {
		wing := &c.Building.Wings[number]
		index, sameWing := wing.Index(d.Doorway())
		if !inside || !sameWing || !wanted(c.Doors.Get(d)) {
			return false
		}
		return wing.Plan.Joins(index, wing.Plan.Room(at.Sub(wing.Origin))) ||
			sees(wing, *at, wing.DoorAt(index), func(building.Doorway) bool { return false })
	})
}

// sees reports whether the line between two points meets no wall, and no doorway that blocks.
func sees(wing *building.Wing, from, to floor.Point, blocks func(building.Doorway) bool) bool {
	isOpen := func(index int) bool { return !blocks(wing.Doorway(index)) }
	return wing.Plan.Sees(from.Sub(wing.Origin), to.Sub(wing.Origin), isOpen)
}
