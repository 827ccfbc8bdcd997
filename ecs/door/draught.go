package door

import (
	"math"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/workers"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/step"
)

// Draught is a resource: what slams doors when there is no ghost.
type Draught struct {
	// Rate is how often it tries each door, in slams a second.
	Rate float64
	// Phase is how far it is through its round of the doors, in 2^32nds.
	Phase uint32
}

// DraughtSystem lets the draught blow.
type DraughtSystem struct {
	draught *Draught
	doors   *Index
	job     workers.Job
	advance uint32 // Of the phase, in this step.
}

// NewDraughtSystem is for a world that has the Draught resource.
func NewDraughtSystem(world *arche.World, doors *Index) *DraughtSystem {
	s := &DraughtSystem{draught: arche.GetResource[Draught](world), doors: doors}
	s.job = workers.Job{Do: s.blow, Clock: doors.reading.job.Clock}
	return s
}

// Update slams the doors whose turn has come.
func (s *DraughtSystem) Update() error {
	s.advance = uint32(min(max(s.draught.Rate, 0)/step.PerSecond*(1<<32), math.MaxUint32))
	if s.advance > 0 {
		s.draught.Phase += s.advance
		s.doors.Pool.Run(&s.job, len(s.doors.states), 0)
	}
	return nil
}

// blow spaces turns by the golden ratio, which keeps the slams of neighbouring doors
// evenly apart where chance would leave lulls.
func (s *DraughtSystem) blow(_, from, to int) {
	const golden = 2654435769 // In 2^32nds of a round.
	sinceTurn, advance := s.draught.Phase+uint32(from)*golden, s.advance
	for doorway := from; doorway < to; doorway++ {
		sinceTurn += golden
		if sinceTurn >= advance {
			continue
		}
		if open := s.doors.Get(s.doors.In(building.Doorway(doorway))); open != nil {
			open.Set(false, s.doors.clock.Now)
		}
	}
}
