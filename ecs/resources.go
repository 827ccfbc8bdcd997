package ecs

import arche "github.com/mlange-42/arche/ecs"

// A resource is one that systems keep a pointer to. restore makes sure that arche has that pointer too.
type resource struct{ restore func() }

// addResource adds a resource, which starts afresh whenever it is removed. If the
// game replaces it, the new value is copied in.
func addResource[T any](w *World, initial func() T) *T {
	value, id, resources := new(T), arche.ResourceID[T](&w.arche), w.arche.Resources()
	r := resource{func() {
		current, _ := resources.Get(id).(*T)
		switch current {
		case value:
			return
		case nil:
			*value = initial()
		default:
			*value = *current
			resources.Remove(id)
		}
		resources.Add(id, value)
	}}
	r.restore()
	w.resources = append(w.resources, r)
	return value
}

func (w *World) restoreResources() {
	for _, r := range w.resources {
		r.restore()
	}
}
