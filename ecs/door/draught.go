package door

import (
	"math"

	arche "github.com/mlange-42/arche/ecs"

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
}

// NewDraughtSystem is for a world that has the Draught resource.
func NewDraughtSystem(world *arche.World, doors *Index) DraughtSystem {
	return DraughtSystem{arche.GetResource[Draught](world), doors}
}

// Update slams the doors whose turn has come. Turns are spaced by the golden ratio,
// which keeps the slams of neighbouring doors evenly apart where chance would leave lulls.
func (s DraughtSystem) Update() error {
	const golden = 2654435769 // In 2^32nds of a round.
	advance := uint32(min(max(s.draught.Rate, 0)/step.PerSecond*(1<<32), math.MaxUint32))
	if advance == 0 {
		return nil
	}
	s.draught.Phase += advance
	sinceTurn := s.draught.Phase
	for doorway := range building.Doorway(len(s.doors.states)) {
		sinceTurn += golden
		if sinceTurn >= advance {
			continue
		}
		if open := s.doors.Get(s.doors.In(doorway)); open != nil {
			open.Set(false, s.doors.clock.Now)
		}
	}
	return nil
}
