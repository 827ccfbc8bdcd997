package btsys

import (
	"cmp"
	"errors"
	"maps"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/save"
	"github.com/porta/porta/ecs/internal/archive"
)

// Checkpoint is a system and its whole arche world as they were, in memory, for rolling
// back to. The zero value is ready to be taken.
type Checkpoint[A any] struct {
	system *System[A]
	copier save.Copier
	world  archive.Image
	shared *ai.Shared
	trees  treeSet[A]
	groups []groupState[A]
	progress
}

// progress is what a system remembers besides its crowds.
type progress struct {
	Seed      uint64 `cbor:"seed"`
	Steps     int    `cbor:"steps"`
	NextBlock int    `cbor:"next_block"`
	Quota     int    `cbor:"quota,omitempty"`
}

func (s *System[A]) progress() progress {
	return progress{s.options.Seed, s.steps, s.Scheduler.Next, s.Scheduler.Quota}
}

type groupState[A any] struct {
	group    *group[A]
	entities []arche.Entity
	tree     *ai.Tree[A] // Nil if it has no crowd.
	crowd    *ai.Snapshot[A]
}

// Bytes is about how much memory the checkpoint holds.
func (c *Checkpoint[A]) Bytes() int { return c.copier.Bytes }

// ResourceIn points at a checkpoint's resource, or is nil.
func ResourceIn[T, A any](c *Checkpoint[A]) *T { return archive.ResourceIn[T](&c.world) }

// ComponentsIn lists all of a checkpoint's values of a component, in some slices.
func ComponentsIn[T, A any](c *Checkpoint[A]) [][]T {
	columns, _ := archive.ColumnsIn[T](&c.world)
	return columns
}

// Checkpoint copies all that [System.Save] would, and notes the trees. It reuses the checkpoint's memory.
// The error may name a type that cannot be copied, and leaves the checkpoint of no use.
func (s *System[A]) Checkpoint(into *Checkpoint[A]) (err error) {
	if err := s.settle(); err != nil {
		return err
	}
	if into.system != s {
		*into = Checkpoint[A]{shared: &ai.Shared{}}
	}
	into.system, into.trees, into.progress = s, s.trees, s.progress()
	into.copier.Begin(true)
	err = s.archive.Take(&into.copier, &into.world)
	into.shared.CopyFrom(&into.copier, &s.shared)
	for len(into.groups) < len(s.groups) {
		into.groups = append(into.groups, groupState[A]{crowd: &ai.Snapshot[A]{}})
	}
	into.groups = into.groups[:len(s.groups)]
	for i, g := range s.groups {
		state := &into.groups[i]
		state.group, state.tree = g, nil
		into.copier.CopySlice(&state.entities, g.entities)
		if g.crowd != nil {
			state.tree = g.crowd.Tree()
			g.crowd.SnapshotWith(&into.copier, state.crowd)
		}
	}
	err = cmp.Or(err, into.copier.End())
	if err != nil {
		into.system = nil
	}
	return err
}

// Restore puts the system and its world back as a checkpoint has them, with the trees of that time.
// It calls no hook and tells no listener. Entities are those that they were, and resources keep their addresses.
func (s *System[A]) Restore(from *Checkpoint[A]) error {
	switch {
	case from.system != s:
		return errors.New("the checkpoint was not taken of this world; use Save and Load between worlds")
	case s.world.IsLocked():
		return ErrLocked
	}
	s.copier.Begin(false)
	rearranged := s.archive.Restore(&s.copier, &from.world)
	s.options.Seed = from.Seed
	s.steps = from.Steps
	s.Scheduler.Next = from.NextBlock
	s.Scheduler.Quota = from.Quota
	if s.trees.library != from.trees.library || !maps.Equal(s.trees.own, from.trees.own) {
		s.adopt(from.trees)
	}
	s.restoreGroups(from.groups, rearranged)
	s.shared.CopyFrom(&s.copier, from.shared)
	s.newcomers = s.newcomers[:0]
	s.bare = s.bare[:0]
	s.faults = nil
	s.report = ai.Report{}
	s.synced, s.moved = false, s.moved || rearranged
	s.events.TellRestored()
	return s.copier.End()
}

func (s *System[A]) restoreGroups(states []groupState[A], rearranged bool) {
	rearranged = rearranged || len(states) != len(s.groups)
	for i, state := range states {
		rearranged = rearranged || state.group != s.groups[i] || !sameEntities(state.entities, state.group.entities)
	}
	if rearranged {
		s.regroup(states)
	}
	for _, state := range states {
		g := state.group
		switch {
		case state.tree == nil:
			g.crowd = nil
			continue
		case g.crowd == nil:
			s.startCrowd(g, state.tree)
		}
		g.crowd.RestoreWith(&s.copier, state.crowd)
	}
}

// regroup makes the groups, and who is in them, those of a checkpoint.
func (s *System[A]) regroup(states []groupState[A]) {
	left := s.groups
	for _, g := range left {
		g.number = unlisted
	}
	for i, state := range states {
		state.group.number = i
	}
	for _, g := range left {
		if g.number == unlisted {
			g.crowd, g.entities, g.blocks = nil, nil, nil
		}
	}
	clear(s.places)
	s.groups = s.groups[:0]
	for _, state := range states {
		g := state.group
		s.groups = append(s.groups, g)
		s.named[g.tree] = g
		g.entities = g.entities[:0]
		g.blocks = g.blocks[:0]
		for _, e := range state.entities {
			s.place(e, g)
		}
	}
}
