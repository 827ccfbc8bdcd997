package ecs

import (
	"errors"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/floor"
)

// builtInLeaves is the game's vocabulary. Each group has a leaves_ file.
func (w *World) builtInLeaves() []ai.Node {
	return slices.Concat(w.doorLeaves(), w.walkLeaves(), w.ghostLeaves(), w.keyLeaves(), w.articleLeaves())
}

type (
	test   = func(*Agent, ai.Turn) bool
	action = func(*Agent, ai.Turn) ai.Status
)

// PositionOf is where an agent is. Its own leaves may call it.
func (w *World) PositionOf(a *Agent) floor.Point { return *of[Position](w, a, w.ids.position) }

// HomeOf is where an agent started. Its own leaves may call it.
func (w *World) HomeOf(a *Agent) floor.Point { return of[Home](w, a, w.ids.home).At }

func (w *World) dutiesOf(a *Agent) []Door { return w.duties[a.firstDuty:][:a.duties] }

// touches reports whether a door is there and near enough for an agent to work it.
func (w *World) touches(a *Agent, d Door) bool {
	wing := &w.wings[a.wing]
	index, ok := wing.index(d)
	return ok && w.door(d) != nil && (a.door == d || wing.Plan.Touches(w.PositionOf(a).Sub(wing.Origin), index))
}

// spotNear looks for a random place in the same room as a point and about
// radius from it at most.
func (wing *Wing) spotNear(t ai.Turn, centre floor.Point, radius floor.Length) (spot floor.Point, ok bool) {
	middle, ok := wing.Plan.Settle(centre.Sub(wing.Origin))
	if !ok {
		return spot, false
	}
	room := wing.Plan.Room(middle)
	for range 6 {
		spread := floor.SpreadFrom(uint32(t.Rand() * (1 << 32)))
		if spot = floor.Around(middle, radius).Pick(spread); wing.Plan.Room(spot) == room {
			middle, _ = wing.Plan.Settle(spot)
			break
		}
	}
	return wing.Origin.Add(middle), true
}

// Ports that several leaves have.

func doorPort(s *ai.Setup) ai.In[Door] { return ai.Input[Door](s, "door", "The door.") }

func pacePort(s *ai.Setup, tilesPerSecond float64) ai.In[Pace] {
	return ai.InputOr(s, "pace", TilesPerSecond(tilesPerSecond), "Tiles a second, 1 to 8.")
}

func doingPort(s *ai.Setup, doing Activity) ai.In[Activity] {
	return ai.InputOr(s, "doing", doing, "The activity to show.")
}

func tilesPort(s *ai.Setup, name string, tiles float64, doc string) ai.In[float64] {
	return ai.InputOr(s, name, tiles, doc, func(tiles float64) error {
		if !(tiles >= 0 && tiles <= 100) {
			return errors.New("it must be 0 to 100 tiles")
		}
		return nil
	})
}

func msecPort(s *ai.Setup, msec int, doc string) ai.In[int] {
	return ai.InputOr(s, "msec", msec, doc, func(msec int) error {
		if msec < 0 || msec > 600_000 {
			return errors.New("it must be 0 to 600000 milliseconds")
		}
		return nil
	})
}

func stepsIn(msec int) int { return (msec*StepsPerSecond + 999) / 1000 }
