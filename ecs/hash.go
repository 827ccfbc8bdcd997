package ecs

import (
	"fmt"

	"github.com/porta/porta/ai/digest"
)

// Hash digests all that [World.Save] would write: every entity, component and resource,
// yours too, and all agents' tree state.
func (w *World) Hash() string {
	d := digest.New()
	w.Trees.AddWorldTo(d)
	w.Trees.AddTo(d)
	return fmt.Sprintf("%016x", d.Sum())
}
