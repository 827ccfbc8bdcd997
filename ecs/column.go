package ecs

import (
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"
)

// All of the package's unsafe code is here. Pointers and slices into arche are
// good until the next change to its tables; World.refresh then renews them.

// get points at an entity's component, or is nil if it has none.
func get[T any](w *World, e Entity, id arche.ID) *T { return (*T)(w.arche.Get(e, id)) }

// of is get for an agent at hand, which must be alive. Not checking spares a cache miss.
func of[T any](w *World, a *Agent, id arche.ID) *T { return (*T)(w.arche.GetUnchecked(a.Entity, id)) }

// current points at a component of a query's current entity.
func current[T any](q *arche.Query, id arche.ID) *T { return (*T)(q.Get(id)) }

// column views rows of a component from a query's current entity on. They must
// all be in one table, where arche keeps a component contiguous.
func column[T any](q *arche.Query, id arche.ID, rows int) []T {
	return unsafe.Slice(current[T](q, id), rows)
}

// alone views one component as a slice.
func alone[T any](component *T) []T { return unsafe.Slice(component, 1) }
