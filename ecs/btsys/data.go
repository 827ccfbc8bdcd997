package btsys

import (
	"errors"
	"fmt"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
)

// Expose is [ai.Field] for a field of any component, or for all of one. Give the result to
// [System.AddLeaves]. A tree that uses it for an entity that lacks the component has a fault.
//
//	trees.Expose("x", func(p *Position) *float64 { return &p.X })
func (s *System[A]) Expose[C, T any](name string, field func(component *C) *T) ai.Node {
	component := s.Access[C]()
	of := func(agent *A) *T {
		c := component.Of(agent)
		if c == nil {
			panic(fmt.Sprintf("the entity has no %T, which %s is in", *new(C), name))
		}
		return field(c)
	}
	return ai.Property(name, func(agent *A) T { return *of(agent) }, func(agent *A, value T) { *of(agent) = value })
}

// Shared holds the shared keys and signals of all trees. [ai.GroupBy] says who shares with whom.
func (s *System[A]) Shared() *ai.Shared { return &s.shared }

var errNoTree = errors.New("the entity has no tree; give it one first")

// SetKey is [ai.Crowd.SetKey] for an entity that has a tree, even if it has only just been given it.
// Another tree starts with keys of its own.
func (s *System[A]) SetKey(e arche.Entity, name string, value any) error {
	crowd, index, ok := s.admit(e)
	if !ok {
		return errNoTree
	}
	return crowd.SetKey(index, name, value)
}

// CheckKey says why the entities of a tree could not be given a key, or returns nil.
func (s *System[A]) CheckKey(tree, name string, value any) error {
	found, err := s.trees.find(tree)
	if err != nil {
		return err
	}
	return found.CheckKey(name, value)
}

// KeyOf is [ai.KeyOf] for an entity.
func (s *System[A]) KeyOf[T any](e arche.Entity, name string) (value T, ok bool) {
	if crowd, index, ok := s.admit(e); ok {
		return ai.KeyOf[T](crowd, index, name)
	}
	return value, false
}

// admit does for one entity what the next update would, and returns where it then is.
func (s *System[A]) admit(e arche.Entity) (crowd *ai.Crowd[A], index int, ok bool) {
	s.events.Check()
	if e.IsZero() || !s.world.Alive(e) || !s.world.HasUnchecked(e, s.treeID) || !s.world.HasUnchecked(e, s.agentID) {
		return nil, 0, false
	}
	s.admitNewcomers()
	g, index := s.find(e)
	if g != s.groupFor(*s.treeOf(e)) {
		s.synced = false
		s.leave(e, true)
		s.join(e)
		g, index = s.find(e)
	}
	return g.crowd, index, g.crowd != nil
}
