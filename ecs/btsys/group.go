package btsys

import (
	"math/bits"
	"sync/atomic"
	"unsafe"

	"github.com/cespare/xxhash/v2"
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/workers"
)

// blockSize agents are ticked together.
const blockSize = 64

// A group is the entities that run one tree. It is their crowd's [ai.Storage].
type group[A any] struct {
	system   *System[A]
	name     string
	tree     Tree
	number   int          // Its place among the system's groups.
	crowd    *ai.Crowd[A] // Nil if there is no such tree now.
	entities []arche.Entity

	blocks    []block[A]
	trusted   bool // The world has not changed since the blocks were checked.
	check     workers.Job
	anyLeaver atomic.Bool
}

const unlisted = -1

// groupOf is the group for a name, which may be new and unlisted.
func (s *System[A]) groupOf(name string) *group[A] {
	if g := s.named[treeNamed(name)]; g != nil && g.name == name {
		return g
	}
	g := &group[A]{system: s, name: name, tree: treeNamed(name), number: unlisted}
	g.check = workers.Job{Do: g.checkBlocks, Clock: s.options.Clock}
	return g
}

// list puts a group to use.
func (s *System[A]) list(g *group[A]) {
	g.number = len(s.groups)
	s.named[g.tree] = g
	s.groups = append(s.groups, g)
	if tree, err := s.trees.find(g.name); err == nil && g.name != "" {
		s.startCrowd(g, tree)
	}
}

func (s *System[A]) startCrowd(g *group[A], tree *ai.Tree[A]) { g.crowd = s.newCrowd(g, tree) }

func (s *System[A]) newCrowd(g *group[A], tree *ai.Tree[A]) *ai.Crowd[A] {
	return ai.NewStoredCrowd(tree, g, ai.Options{
		Seed:           s.options.Seed<<1 ^ xxhash.Sum64String(g.name) | 1, // Never zero, which means unseeded.
		StepsPerSecond: s.options.StepsPerSecond, FirstStep: s.steps, Clock: s.options.Clock, Shared: &s.shared,
		Sleep: s.options.Sleep,
	})
}

func (s *System[A]) trustViews(trusted bool) {
	for _, g := range s.groups {
		g.trusted = trusted
	}
}

// entityOf points at an agent's first field, which New has checked is its entity.
func entityOf[A any](agent *A) *arche.Entity { return (*arche.Entity)(unsafe.Pointer(agent)) }

func (s *System[A]) agentOf(e arche.Entity) *A   { return (*A)(s.world.GetUnchecked(e, s.agentID)) }
func (s *System[A]) treeOf(e arche.Entity) *Tree { return (*Tree)(s.world.GetUnchecked(e, s.treeID)) }

func (g *group[A]) Len() int { return len(g.entities) }

// At and View set each agent's entity every time, since a game may overwrite a whole component.
func (g *group[A]) At(index int) *A {
	e := g.entities[index]
	agent := g.system.agentOf(e)
	*entityOf(agent) = e
	return agent
}

func (g *group[A]) View(first, count int, wanted uint64) []A {
	start := g.blocks[first/blockSize].agents
	if start == nil || !g.trusted {
		return nil
	}
	agents, entities := unsafe.Slice(start, count), g.entities[first:][:count]
	for ; wanted != 0; wanted &= wanted - 1 { // This also brings them into the cache in one straight run.
		i := bits.TrailingZeros64(wanted)
		if own := entityOf(&agents[i]); *own != entities[i] {
			*own = entities[i]
		}
	}
	return agents
}

// disturb notes that the entity at an index has moved or been replaced.
func (g *group[A]) disturb(index int) { g.blocks[index/blockSize] = block[A]{} }

func (g *group[A]) add(e arche.Entity) (index int) {
	index = len(g.entities)
	g.entities = appendDoubling(g.entities, e)
	if index%blockSize == 0 {
		g.blocks = append(g.blocks, block[A]{})
	}
	g.disturb(index)
	return index
}

// remove moves the last entity into an index, as the crowd has done with its state.
func (g *group[A]) remove(index int) {
	last := len(g.entities) - 1
	g.disturb(index)
	g.disturb(last)
	g.entities[index] = g.entities[last]
	g.entities, g.blocks = g.entities[:last], g.blocks[:(last+blockSize-1)/blockSize]
}

func (g *group[A]) entitiesOf(block int) []arche.Entity {
	return g.entities[block*blockSize : min((block+1)*blockSize, len(g.entities))]
}
