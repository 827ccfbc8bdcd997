package mod

import (
	"time"

	"github.com/porta/porta/ecs"
)

// Crowd describes the crowd that a world starts with.
type Crowd struct {
	World  ecs.Config
	Agents int
	Trees  []string
	Budget time.Duration
}

// NewCrowd returns a world with a crowd in it, the same for the window and for "game sim".
func (a *Assets) NewCrowd(crowd Crowd) (*ecs.World, error) {
	world, err := a.NewWorld(crowd.World)
	if err != nil {
		return nil, err
	}
	for _, command := range []ecs.Command{ecs.SetBudget(crowd.Budget), ecs.Spawn{Count: crowd.Agents, Trees: crowd.Trees}} {
		if err := world.Do(command); err != nil {
			world.Close()
			return nil, err
		}
	}
	return world, nil
}
