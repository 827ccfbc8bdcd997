package ecs

import (
	"fmt"
	"slices"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/digest"
)

// A pointerGuard finds components that hold pointers on the world's own entities.
// arche v0.15.3 moves rows as raw bytes, so moving one during a garbage collection
// corrupts memory. It is a filter that matches tables with a component not yet found plain.
type pointerGuard struct {
	world       *arche.World
	ours, plain arche.Mask
}

func newPointerGuard(world *arche.World) pointerGuard {
	return pointerGuard{world: world, ours: arche.All(
		arche.ComponentID[Agent](world), arche.ComponentID[Tree](world), arche.ComponentID[Open](world),
		arche.ComponentID[Key](world), arche.ComponentID[Ghost](world))}
}

// Matches implements [arche.Filter].
func (g *pointerGuard) Matches(components *arche.Mask) bool {
	return components.ContainsAny(&g.ours) && !g.plain.Contains(components)
}

func (g *pointerGuard) check() error {
	for {
		query := g.world.Query(g)
		if !query.Next() {
			return nil
		}
		e, ids := query.Entity(), slices.Clone(query.Ids())
		query.Close()
		for _, id := range ids {
			info, _ := arche.ComponentInfo(g.world, id)
			if !digest.IsPlain(info.Type) {
				return fmt.Errorf("entity %d has the component %v, "+
					"which holds a pointer, slice, string or map that arche would corrupt; "+
					"remove it, and use ecs.AddComponent[%[2]v] instead", e.ID(), info.Type)
			}
			g.plain.Set(id, true)
		}
	}
}
