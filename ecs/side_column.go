package ecs

import (
	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/ecs/event"

	"github.com/porta/porta/ecs/btsys"
	"github.com/porta/porta/ecs/internal/events"
)

// A sideColumn is a resource that holds a component for each agent, by entity ID.
type sideColumn[T any] struct {
	values []T
	owners []Entity
}

func newSideColumn[T any](w *World) *sideColumn[T] {
	c := addResource(w, func() sideColumn[T] { return sideColumn[T]{} })
	agentID := arche.ComponentID[Agent](&w.arche)
	admitAll := func() {
		query := w.arche.Query(arche.All(agentID))
		for query.Next() {
			c.admit(query.Entity())
		}
	}
	admitAll()
	w.afterRestore = append(w.afterRestore, func(restored *btsys.Checkpoint[Agent]) {
		if btsys.ResourceIn[sideColumn[T]](restored) == nil { // It is from before there was this column.
			*c = sideColumn[T]{}
			admitAll()
		}
	})
	w.Trees.Attach(func(e Entity) *T { return &c.values[e.ID()] })
	w.events.Add(events.Handler{Missed: admitAll, Changed: func(e *arche.EntityEvent) {
		if e.Added.Get(agentID) {
			c.admit(e.Entity)
		} else if e.Contains(event.EntityRemoved) && e.Removed.Get(agentID) {
			c.values[e.Entity.ID()] = *new(T) // Lets go of what it points at. Halt hooks have run by now.
		}
	}})
	return c
}

func (c *sideColumn[T]) admit(e Entity) {
	if missing := int(e.ID()) + 1 - len(c.values); missing > 0 {
		c.values = append(c.values, make([]T, missing)...)
		c.owners = append(c.owners, make([]Entity, missing)...)
	}
	if c.owners[e.ID()] != e {
		c.values[e.ID()], c.owners[e.ID()] = *new(T), e
	}
}
