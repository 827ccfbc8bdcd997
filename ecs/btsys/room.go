package btsys

import (
	"fmt"
	"maps"
	"slices"

	"github.com/porta/porta/ai"
)

// MaxStateBytes limits the memory that all entities' timers and blackboards may take.
const MaxStateBytes = 2 << 30

// CheckRoom is [System.Check] for so many more entities of each tree, which must
// also fit within [MaxStateBytes].
func (s *System[A]) CheckRoom(newcomers map[string]int) error {
	bytes := int64(0)
	for _, g := range s.groups {
		if g.crowd != nil {
			bytes += stateBytes(g.crowd.Tree(), len(g.entities))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(newcomers)) {
		tree, err := s.trees.find(name)
		if err != nil {
			return err
		}
		bytes += stateBytes(tree, newcomers[name])
	}
	return checkStateBytes(bytes)
}

func stateBytes[A any](tree *ai.Tree[A], agents int) int64 {
	return int64(tree.BytesPerAgent()) * int64(agents)
}

func checkStateBytes(bytes int64) error {
	if bytes > MaxStateBytes {
		return fmt.Errorf("the agents' timers and blackboards would take %.1f GiB, and the limit is %d GiB; "+
			"use fewer agents or a smaller tree", float64(bytes)/(1<<30), MaxStateBytes>>30)
	}
	return nil
}
