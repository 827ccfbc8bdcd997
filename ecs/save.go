package ecs

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/btsys"
	"github.com/porta/porta/ecs/building"
)

// Changes tells what of a save did not fit the trees and types as they are now.
type Changes = btsys.Changes

// Snapshot is a world as it was, in memory, for rolling back to. The zero value is ready to be taken.
type Snapshot struct {
	checkpoint btsys.Checkpoint[Agent]
	given      int
}

// Bytes is about how much memory the snapshot holds.
func (s *Snapshot) Bytes() int { return s.checkpoint.Bytes() }

// Snapshot copies all that [World.Save] would, and notes the trees. It reuses the snapshot's memory.
func (w *World) Snapshot(into *Snapshot) error {
	if err := w.settleBodies(); err != nil {
		return err
	}
	into.given = w.journal.given
	return w.Trees.Checkpoint(&into.checkpoint)
}

// Restore puts the world back as a snapshot of it has it, with the trees of that time. It calls no hook.
// The workers and the budget stay as they are.
func (w *World) Restore(from *Snapshot) error {
	if err := w.restore(&from.checkpoint); err != nil {
		return err
	}
	w.journal.given = from.given
	return nil
}

func (w *World) restore(from *btsys.Checkpoint[Agent]) error {
	w.restoreResources()
	if err := w.Trees.Restore(from); err != nil {
		return err
	}
	for _, follow := range w.afterRestore {
		follow(from)
	}
	_ = w.Population.Update() // Agents get the components that the game has added since, and all have trees.
	return nil
}

// Save writes every entity, component and resource, yours too, and all that agents' trees remember.
// It leaves out the trees themselves. The error may name a type that cannot be saved; see package save.
func (w *World) Save(to io.Writer) error {
	if err := w.settleBodies(); err != nil {
		return err
	}
	return w.Trees.Save(to)
}

// Load makes the world what [World.Save] wrote, and calls no hook. Load the trees and add your components first.
// The trees may have been edited since: what is unchanged goes on. After an error nothing has changed.
func (w *World) Load(from io.Reader) (Changes, error) {
	w.restoreResources()
	saved, changes, err := w.Trees.ReadSave(from)
	if err != nil {
		return Changes{}, err
	}
	b := btsys.ResourceIn[building.Building](saved)
	duties := btsys.ResourceIn[agent.Duties](saved)
	if b == nil || duties == nil {
		return Changes{}, errors.New("it is a save of another game's world")
	}
	agents, homes := btsys.ComponentsIn[Agent](saved), btsys.ComponentsIn[Home](saved)
	if err := cmp.Or(b.Check(), duties.Check(b, agents, homes)); err != nil {
		return Changes{}, fmt.Errorf("%w: %v", save.ErrDamaged, err)
	}
	if err := w.restore(saved); err != nil {
		return Changes{}, err
	}
	for name, edits := range changes.Trees {
		w.Population.FollowEdits(w.Trees.Entities(name), edits)
	}
	return changes, nil
}

// SaveAgent writes one agent's components and mind.
func (w *World) SaveAgent(to io.Writer, e Entity) error {
	if err := w.settle(); err != nil {
		return err
	}
	return w.Trees.SaveEntity(to, e)
}

// LoadAgent adds an agent that goes on from where [World.SaveAgent] had it. In another building
// it is put on the nearest floor. After an error nothing has changed.
func (w *World) LoadAgent(from io.Reader) (Entity, ai.Changes, error) {
	if err := w.settle(); err != nil {
		return Entity{}, ai.Changes{}, err
	}
	e, changes, err := w.Trees.LoadEntity(from)
	if err == nil {
		_ = w.Population.Update() // As in restore.
		w.Population.FitLoaded(e, changes)
		w.catchUp()
	}
	return e, changes, err
}
