package agent

import (
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/step"
)

// Intent is a set of things that an agent wants done to the shared world.
type Intent uint8

const (
	// ToOpen asks for a door to be opened.
	ToOpen Intent = 1 << iota
	// ToShut asks for one to be shut. If both are asked in one step, it ends up shut.
	ToShut
	// FirstOtherIntent and the bits above it are for other packages to give a meaning.
	FirstOtherIntent
)

// Intend notes an intent, for the systems after this step's thinking.
func (a *Agent) Intend(intent Intent) { a.intents |= intent }

// Request is one agent's intents, as [MoveSystem] gathers them.
type Request struct {
	Agent   arche.Entity
	Door    door.Door // The one that it stands at, if any.
	Intents Intent
}

// OpenSystem opens and shuts the doors that agents have pushed.
type OpenSystem struct {
	mover   *MoveSystem
	doors   *door.Index
	clock   *step.Clock
	history *door.History
}

// NewOpenSystem returns the system that follows a MoveSystem.
func NewOpenSystem(world *arche.World, mover *MoveSystem) OpenSystem {
	return OpenSystem{mover, mover.context.Doors, mover.context.Clock, arche.GetResource[door.History](world)}
}

// Update grants the requests to open, and then those to shut. Within each, their order cannot matter.
func (s OpenSystem) Update() error {
	for request := range s.mover.Requests {
		if request.Intents&ToOpen == 0 || s.doors.IsLocked(request.Door) {
			continue
		}
		if open := s.doors.Get(request.Door); open != nil && open.Set(true, s.clock.Now) {
			s.history.Opened++
		}
	}
	for request := range s.mover.Requests {
		if request.Intents&ToShut != 0 && s.doors.Get(request.Door) != nil {
			s.doors.Get(request.Door).Set(false, s.clock.Now)
		}
	}
	return nil
}
