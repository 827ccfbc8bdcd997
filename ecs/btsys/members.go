package btsys

import (
	"errors"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/ecs/event"
)

// members is the index of which entity is in which group.
type members struct {
	places []place // By entity ID.
	// newcomers have gained a Tree or an agent component, whose values may not be written yet.
	newcomers []arche.Entity
	// bare have a Tree and no agent component, which cannot be added while the world is locked.
	bare []arche.Entity
}

// A place is an entity's group and its index there. The zero place is nowhere.
type place struct{ groupPlusOne, index uint32 }

// find returns an entity's group and index, or nil.
func (s *System[A]) find(e arche.Entity) (*group[A], int) {
	if int(e.ID()) >= len(s.places) || s.places[e.ID()] == (place{}) {
		return nil, 0
	}
	p := s.places[e.ID()]
	if g := s.groups[p.groupPlusOne-1]; g.entities[p.index] == e {
		return g, int(p.index)
	}
	return nil, 0
}

// Sync takes in entities that are new or have another Tree, as [System.Update] does
// first. The error tells of entities whose tree does not exist. It panics if a query is open.
func (s *System[A]) Sync() error {
	if s.world.IsLocked() {
		panic("btsys: the world is locked by an open query; finish or Close it before updating trees")
	}
	s.events.Check()
	s.admitNewcomers()
	for _, e := range s.bare {
		if s.world.Alive(e) && s.world.Has(e, s.treeID) && !s.world.Has(e, s.agentID) {
			s.world.Add(e, s.agentID)
		}
	}
	s.bare = s.bare[:0]
	s.admitNewcomers()

	leavers, strays := s.findLeavers()
	for _, e := range leavers {
		s.leave(e, true)
		s.join(e)
	}
	if len(leavers) > 0 {
		_, strays = s.findLeavers() // For the blocks that they left and joined.
	}
	s.synced = true
	if strays {
		return errors.New("some entities have a Tree that is no longer loaded, or is another system's, " +
			"and do not think")
	}
	return nil
}

// ErrLocked is the error of what cannot be done while a query is open.
var ErrLocked = errors.New("an arche query is open, which locks the world; finish or Close it first")

// settle takes in the changes since the last update, whose faults the next will report.
func (s *System[A]) settle() error {
	if s.world.IsLocked() {
		return ErrLocked
	}
	_ = s.Sync()
	return nil
}

// findLeavers checks every block, and lists the entities that belong in another group.
func (s *System[A]) findLeavers() (leavers []arche.Entity, strays bool) {
	s.scanned = s.tables.Scan()
	for _, g := range s.groups {
		s.pool().Run(&g.check, len(g.blocks), 0)
		if !g.anyLeaver.Swap(false) {
			continue
		}
		for i := range g.blocks {
			if !g.blocks[i].hasLeaver {
				continue
			}
			for _, e := range g.entitiesOf(i) {
				if tree := *s.treeOf(e); s.groupFor(tree) != g {
					leavers = append(leavers, e)
				} else if tree != g.tree {
					strays = true
				}
			}
		}
	}
	s.moved = false
	return leavers, strays
}

// groupFor is the group that runs a tree, or that of the entities with none.
func (s *System[A]) groupFor(tree Tree) *group[A] {
	g := s.named[tree]
	if g != nil && g.number == unlisted {
		s.list(g)
	}
	if g != nil && g.crowd != nil {
		return g
	}
	return s.groups[0]
}

// hear keeps the groups right as arche changes. It leaves the world as it is, which may be locked.
func (s *System[A]) hear(e *arche.EntityEvent) {
	s.synced, s.moved = false, true
	if e.Removed.Get(s.treeID) || e.Removed.Get(s.agentID) {
		// arche fills the hole with its last row. If that is ours too, blocks stay side by side.
		s.admitNewcomers()
		stillHasAgent := e.Contains(event.EntityRemoved) || !e.Removed.Get(s.agentID)
		s.leave(e.Entity, stillHasAgent)
	} else if g, index := s.find(e.Entity); g != nil {
		g.disturb(index)
		s.Wake(e.Entity) // It has gained or lost a component that its leaves may read.
	} else if e.Added.Get(s.treeID) || e.Added.Get(s.agentID) {
		s.newcomers = appendDoubling(s.newcomers, e.Entity)
	}
}

func (s *System[A]) admitNewcomers() {
	for _, e := range s.newcomers {
		g, _ := s.find(e)
		switch {
		case g != nil || !s.world.Alive(e) || !s.world.HasUnchecked(e, s.treeID):
		case s.world.HasUnchecked(e, s.agentID):
			s.join(e)
		default:
			s.bare = append(s.bare, e)
		}
	}
	const worthKeeping = 1 << 12
	s.newcomers = s.newcomers[:0]
	if cap(s.newcomers) > worthKeeping {
		s.newcomers = nil
	}
}

func (s *System[A]) join(e arche.Entity) {
	s.place(e, s.groupFor(*s.treeOf(e)))
	*entityOf(s.agentOf(e)) = e
}

func (s *System[A]) place(e arche.Entity, g *group[A]) {
	for len(s.places) <= int(e.ID()) {
		s.places = appendDoubling(s.places, place{})
	}
	s.places[e.ID()] = place{uint32(g.number) + 1, uint32(g.add(e))}
}

// appendDoubling is for lists that may gain a million at once. append grows a long
// slice by a quarter at a time, which leaves four times its size in garbage.
func appendDoubling[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = append(make([]T, 0, max(blockSize, 2*len(list))), list...)
	}
	return append(list, item)
}

// leave takes an entity out of its group, if it is in one. Halt hooks need its agent component.
func (s *System[A]) leave(e arche.Entity, halt bool) {
	g, index := s.find(e)
	switch {
	case g == nil:
		return
	case g.crowd != nil && halt:
		s.keepFaults(g.crowd.Remove(index))
	case g.crowd != nil:
		g.crowd.Discard(index)
	}
	s.places[g.entities[len(g.entities)-1].ID()].index = uint32(index)
	s.places[e.ID()] = place{}
	g.remove(index)
}

// keepFaults keeps only the first, or removing a million agents could keep a million.
func (s *System[A]) keepFaults(err error) {
	if s.faults == nil {
		s.faults = err
	}
}

// recount makes the groups agree with the world, after changes that went unheard.
func (s *System[A]) recount() {
	s.WakeAll()
	for _, g := range s.groups {
		clear(g.blocks)
		for i := len(g.entities) - 1; i >= 0; i-- {
			e := g.entities[i]
			if hasAgent := s.world.Alive(e) && s.world.Has(e, s.agentID); !hasAgent || !s.world.Has(e, s.treeID) {
				s.leave(e, hasAgent)
			}
		}
	}
	query := s.world.Query(arche.All(s.treeID))
	for query.Next() {
		s.newcomers = append(s.newcomers, query.Entity())
	}
}

// forgetAll follows a reset of the world, which leaves nothing to halt.
func (s *System[A]) forgetAll() {
	for _, g := range s.groups {
		for len(g.entities) > 0 {
			s.leave(g.entities[len(g.entities)-1], false)
		}
	}
	s.newcomers, s.bare = nil, nil
	s.shared.Clear()
}
