package btsys

import (
	"iter"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/internal/tables"
)

// Snapshot is every entity's T as it was when the update began. Leaves on any
// number of workers can read it, and all see the same, whatever other leaves write.
type Snapshot[T any] struct {
	id     arche.ID
	tables *tables.Scanner

	entities []arche.Entity
	values   []T
	rows     []uint32 // By entity ID; stale for an entity that is not in the snapshot.
}

// Observe returns a snapshot of the entities that have a T, and any other components
// given. Each update copies it afresh. Call it outside any query.
func (s *System[A]) Observe[T any](with ...arche.ID) *Snapshot[T] {
	id := arche.ComponentID[T](s.world)
	snapshot := &Snapshot[T]{id: id, tables: tables.NewScanner(s.world, append(with, id)...)}
	s.snapshots = append(s.snapshots, snapshot)
	return snapshot
}

func (s *Snapshot[T]) take() {
	s.entities, s.values = s.tables.Entities(s.entities), s.values[:0]
	for _, t := range s.tables.Scan() {
		s.values = append(s.values, tables.Column[T](t, s.id)...)
	}
	for row, e := range s.entities {
		if missing := int(e.ID()) + 1 - len(s.rows); missing > 0 {
			s.rows = slices.Grow(s.rows, missing)[:int(e.ID())+1]
		}
		s.rows[e.ID()] = uint32(row)
	}
}

// Get returns an entity's T, or false if it had none or has been removed.
func (s *Snapshot[T]) Get(e arche.Entity) (value T, ok bool) {
	if int(e.ID()) >= len(s.rows) {
		return value, false
	}
	row := int(s.rows[e.ID()])
	if row >= len(s.entities) || s.entities[row] != e {
		return value, false
	}
	return s.values[row], true
}

// All yields each entity and its T.
func (s *Snapshot[T]) All() iter.Seq2[arche.Entity, T] {
	return func(yield func(arche.Entity, T) bool) {
		for row, e := range s.entities {
			if !yield(e, s.values[row]) {
				return
			}
		}
	}
}

// Len is how many entities there are.
func (s *Snapshot[T]) Len() int { return len(s.entities) }
