package ecs

import (
	"reflect"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/digest"
	"github.com/porta/porta/ecs/btsys"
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
		return Component[T]{inArche: w.Trees.Access[T]()}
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
