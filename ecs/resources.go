package ecs

import arche "github.com/mlange-42/arche/ecs"

// A resource is one that systems keep a pointer to. restore makes sure that arche has that pointer too.
type resource struct{ restore, reset func() }

// addResource adds a resource, which starts afresh when the world is reset. If the game
// replaces it, the new value is copied in. If the game removes it, it is put back, since entities refer to it.
func addResource[T any](w *World, initial func() T) *T {
	value := new(T)
	id := arche.ResourceID[T](&w.arche)
	resources := w.arche.Resources()
	r := resource{reset: func() { *value = initial() }, restore: func() {
		current, _ := resources.Get(id).(*T)
		switch current {
		case value:
			return
		case nil:
		default:
			*value = *current
			resources.Remove(id)
		}
		resources.Add(id, value)
	}}
	r.reset()
	r.restore()
	w.resources = append(w.resources, r)
	return value
}

func (w *World) restoreResources() {
	for _, r := range w.resources {
		r.restore()
	}
}

func (w *World) resetResources() {
	for _, r := range w.resources {
		r.reset()
		r.restore()
	}
}
