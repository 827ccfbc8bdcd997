package ecs

import arche "github.com/mlange-42/arche/ecs"

// Component is a component of your own that every agent has.
type Component[T any] struct {
	world *World
	id    arche.ID
}

// AddComponent gives every agent, present and future, a T that starts as zero.
func AddComponent[T any](w *World) Component[T] {
	id := arche.ComponentID[T](&w.arche)
	if has := arche.All(w.agentComponents...); !has.Get(id) {
		lacking := has.Without(id)
		w.arche.Batch().Add(&lacking, id)
		w.agentComponents = append(w.agentComponents, id)
	}
	return Component[T]{w, id}
}

// Of points at an agent's component, until the world next changes. A leaf may
// write its own agent's.
func (c Component[T]) Of(a *Agent) *T { return of[T](c.world, a, c.id) }

// AddSystem has a function called at the end of every step, on the stepping
// goroutine, where it may read and write anything.
func (w *World) AddSystem(system func()) { w.systems = append(w.systems, system) }
