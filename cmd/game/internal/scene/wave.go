package scene

import (
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

// A wave slams every door, outward from a point. The zero value is over.
type wave struct {
	from           floor.Point
	reached, speed floor.Length // Speed is for a step.
	stepsLeft      int
}

// newWave takes about as long as keepers do to reopen a door, so that the middle heals as the edge is slammed.
func newWave(from floor.Point, building floor.Rect) wave {
	const steps = 3 * ecs.StepsPerSecond / 2
	furthest := floor.Point{
		X: max(from.X-building.Min.X, building.Max.X-from.X), Y: max(from.Y-building.Min.Y, building.Max.Y-from.Y),
	}
	speed := furthest.Distance(floor.Point{})/steps + 1
	return wave{from: from, reached: -1, speed: speed, stepsLeft: steps + 1}
}

// advance slams the doors of the flats that the wave comes to in one step.
func (w *wave) advance(world *ecs.World) {
	if w.stepsLeft == 0 {
		return
	}
	passed := w.reached
	w.reached, w.stepsLeft = w.reached+w.speed, w.stepsLeft-1
	for wing := range world.WingsIn(floor.Around(w.from, w.reached)) {
		if distance := wing.Bounds().Clamp(w.from).Distance(w.from); distance <= passed || distance > w.reached {
			continue
		}
		for i := range wing.Plan.Doors {
			if open := world.Doors.Get(world.Doors.In(wing.Doorway(i))); open != nil {
				open.Set(false, world.Now())
			}
		}
	}
}
