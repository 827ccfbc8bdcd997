package puzzle

import (
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

// Delay is how long the keeper of a shut door took to turn toward it, and what she was busy with when it shut.
type Delay struct {
	ShutAt   int // The step.
	Keeper   ecs.Entity
	BusyWith string // Empty if no node was running.
	Farthest floor.Length
	Steps    int // Until she was last that far from the door.
}

// followDelay is for each step in which a door is shut.
func (r *Run) followDelay(delay *Delay, d ecs.Door, shutAt int) {
	if delay.ShutAt != shutAt {
		minder := r.withKeeper(r.nearestMinder(d), Breach{})
		*delay = Delay{ShutAt: shutAt, Keeper: minder.Keeper, BusyWith: minder.Detail}
	}
	keeper := r.Population.Get(delay.Keeper)
	if keeper == nil {
		return
	}
	if distance := r.PositionOf(keeper).Distance(r.Doors.Place(d)); distance >= delay.Farthest {
		delay.Farthest, delay.Steps = distance, r.Now()-shutAt
	}
}
