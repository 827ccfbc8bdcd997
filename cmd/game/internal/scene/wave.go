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
	nextStep       int // The one that it should come before, once it has begun.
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
// It does so by commands, which a rewind repeats.
func (w *wave) advance(world *ecs.World) {
	if w.nextStep != 0 && w.nextStep != world.Now() { // The player has gone back, and taken over.
		w.stepsLeft = 0
	}
	if w.stepsLeft == 0 {
		return
	}
	w.nextStep = world.Now() + 1
	passed := w.reached
	w.reached, w.stepsLeft = w.reached+w.speed, w.stepsLeft-1
	for wing := range world.WingsIn(floor.Around(w.from, w.reached)) {
		if distance := wing.Bounds().Clamp(w.from).Distance(w.from); distance <= passed || distance > w.reached {
			continue
		}
		for i := range wing.Plan.Doors {
			_ = world.Do(ecs.SlamDoor(world.Doors.In(wing.Doorway(i)))) // A doorway may have no door.
		}
	}
}
