package btsys

import (
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"
)

// Component lets a leaf, which is handed an *A, reach its entity's T.
type Component[T, A any] struct {
	world   *arche.World
	id      arche.ID
	isAgent bool // T is A, of which a leaf may be holding a copy.
}

// Access returns the way to a component. Call it outside any query.
func (s *System[A]) Access[T any]() Component[T, A] {
	id := arche.ComponentID[T](s.world)
	return Component[T, A]{s.world, id, id == s.agentID}
}

// Of points at the T of an agent's entity, or is nil if that has none.
// A leaf may read and write its own. It goes by the agent's first field, so set
// that in an agent that you have made or copied since the last update.
func (c Component[T, A]) Of(agent *A) *T {
	if c.isAgent {
		return (*T)(unsafe.Pointer(agent))
	}
	return (*T)(c.world.GetUnchecked(EntityOf(agent), c.id))
}

// EntityOf is an agent's first field. It panics if that has not been filled in.
func EntityOf[A any](agent *A) arche.Entity {
	e := *entityOf(agent)
	if e.IsZero() {
		panic("btsys: this agent is new, and does not know its entity until the next update; set its Entity first")
	}
	return e
}
