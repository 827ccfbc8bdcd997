package ecs

import (
	"errors"

	"github.com/porta/porta/ecs/btsys"
)

// Between steps, these take in what the game has changed. What they find wrong, the next step reports.

// checkChangeable says why entities cannot be moved about now, or returns nil.
func (w *World) checkChangeable() error {
	if w.arche.IsLocked() {
		return btsys.ErrLocked
	}
	w.events.Check()
	w.restoreResources()
	return w.guard.check()
}

// settleBodies is for before a save or a snapshot, in which the trees then take in their own changes.
func (w *World) settleBodies() error {
	if err := w.checkChangeable(); err != nil {
		return err
	}
	w.updateBodies()
	return nil
}

// settle is for before entities are added or removed.
func (w *World) settle() error {
	if err := w.checkChangeable(); err != nil {
		return err
	}
	w.catchUp()
	return nil
}

func (w *World) catchUp() {
	w.updateBodies()
	_ = w.Trees.Sync()
}

// updateBodies completes new agents and doors.
func (w *World) updateBodies() {
	w.events.Check()
	_ = errors.Join(w.Population.Update(), w.Doors.Update())
}
