package ecs

import (
	"reflect"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/ecs/event"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/digest"
	"github.com/porta/porta/ecs/btsys"
	"github.com/porta/porta/ecs/internal/events"
)

// AddLeaves offers leaves and decorators of your own to trees loaded afterwards.
func (w *World) AddLeaves(nodes ...ai.Node) { w.Trees.AddLeaves(nodes...) }

// AddSystem has a function called at the end of every step, on the stepping
// goroutine, where it may read and write anything.
func (w *World) AddSystem(system func()) {
	w.systems = append(w.systems, scheduled{Rules, systemFunc(func() error {
		system()
		return nil
	})})
}

// Component is a component of your own that every agent has.
type Component[T any] struct {
	inArche btsys.Component[T, Agent]
	beside  *sideColumn[T]
}

// AddComponent gives every agent, present and future, a T that starts as zero.
// Call it outside any query.
//
// arche moves components as raw bytes, which the garbage collector cannot follow.
// So a T that holds a pointer, slice, string or map is kept beside arche's tables,
// where [Component.Of] finds it and a query does not.
func AddComponent[T any](w *World) Component[T] {
	if digest.IsPlain(reflect.TypeFor[T]()) {
		w.Population.Require(arche.ComponentID[T](&w.arche))
		return Component[T]{inArche: btsys.Access[T](w.Trees)}
	}
	w.events.Check()
	column, known := w.arche.Resources().Get(arche.ResourceID[sideColumn[T]](&w.arche)).(*sideColumn[T])
	if !known {
		column = newSideColumn[T](w)
	}
	return Component[T]{beside: column}
}

// Of points at an agent's component, until an agent is next added or removed, or
// gains or loses a component. A leaf may write its own agent's.
func (c Component[T]) Of(a *Agent) *T {
	if c.beside != nil {
		return &c.beside.values[btsys.EntityOf(a).ID()]
	}
	return c.inArche.Of(a)
}

// A sideColumn is a resource that holds a component for each agent, by entity ID.
type sideColumn[T any] struct {
	values []T
	owners []Entity
}

func newSideColumn[T any](w *World) *sideColumn[T] {
	c, agentID := addResource(w, func() sideColumn[T] { return sideColumn[T]{} }), arche.ComponentID[Agent](&w.arche)
	admitAll := func() {
		query := w.arche.Query(arche.All(agentID))
		for query.Next() {
			c.admit(query.Entity())
		}
	}
	admitAll()
	w.sideColumns = append(w.sideColumns, sideColumnKeeper[T]{c, admitAll})
	btsys.Attach(w.Trees, func(e Entity) *T { return &c.values[e.ID()] })
	w.events.Add(events.Handler{Missed: admitAll, Changed: func(e *arche.EntityEvent) {
		if e.Added.Get(agentID) {
			c.admit(e.Entity)
		} else if e.Contains(event.EntityRemoved) && e.Removed.Get(agentID) {
			c.values[e.Entity.ID()] = *new(T) // Lets go of what it points at. Halt hooks have run by now.
		}
	}})
	return c
}

// A sideColumnKeeper starts a column afresh in a world that has been put back to before there was one.
type sideColumnKeeper[T any] struct {
	column   *sideColumn[T]
	admitAll func()
}

func (k sideColumnKeeper[T]) follow(restored *btsys.Checkpoint[Agent]) {
	if btsys.ResourceIn[sideColumn[T]](restored) == nil {
		*k.column = sideColumn[T]{}
		k.admitAll()
	}
}

func (c *sideColumn[T]) admit(e Entity) {
	if missing := int(e.ID()) + 1 - len(c.values); missing > 0 {
		c.values, c.owners = append(c.values, make([]T, missing)...), append(c.owners, make([]Entity, missing)...)
	}
	if c.owners[e.ID()] != e {
		c.values[e.ID()], c.owners[e.ID()] = *new(T), e
	}
}
