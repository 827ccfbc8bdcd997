package puzzle

import (
	"errors"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
)

// Snapshot is a run as it was, for rewinding to. The zero value is ready to be taken.
type Snapshot struct {
	world ecs.Snapshot
	ghost ai.Snapshot[haunt.Mind]
}

// Bytes is about how much memory the snapshot holds.
func (s *Snapshot) Bytes() int { return s.world.Bytes() + s.ghost.Bytes() }

// Snapshot is [ecs.World.Snapshot] with the ghost's mind.
func (r *Run) Snapshot(into *Snapshot) error {
	return errors.Join(r.World.Snapshot(&into.world), r.Ghost.Snapshot(&into.ghost))
}

// Restore puts the run back as a snapshot of it has it.
func (r *Run) Restore(from *Snapshot) error {
	if err := r.World.Restore(&from.world); err != nil {
		return err
	}
	r.Ghost.Restore(&from.ghost)
	return nil
}
