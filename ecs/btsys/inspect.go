package btsys

import (
	"reflect"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/debug"
)

// These methods make a system a [debug.Target]. They change nothing, so they know
// of a new entity or a new Tree only after the next update.

// Groups lists a crowd for each tree that has been asked for by name.
// The slice is good until the next call.
func (s *System[A]) Groups() []debug.Group {
	s.events.Check()
	s.listed = s.listed[:0]
	for _, g := range s.groups {
		if g.crowd != nil {
			s.listed = append(s.listed, g.describe())
		}
	}
	return s.listed
}

func (g *group[A]) describe() debug.Group { return debug.Group{Name: g.name, Crowd: g.crowd} }

// Find returns the crowd of an entity that thinks, and its index there.
func (s *System[A]) Find(e arche.Entity) (group debug.Group, index int, ok bool) {
	s.events.Check()
	g, index := s.find(e)
	if g == nil || g.crowd == nil {
		return debug.Group{}, 0, false
	}
	return g.describe(), index, true
}

// Locate is [System.Find] for an [arche.Entity] in an interface.
func (s *System[A]) Locate(agent debug.Agent) (group debug.Group, index int, ok bool) {
	e, _ := agent.(arche.Entity)
	return s.Find(e)
}

// AgentAt returns an [arche.Entity].
func (s *System[A]) AgentAt(group debug.Group, index int) debug.Agent {
	return s.Entities(group.Name)[index]
}

// Entities lists those that run the tree of a name, by their index in its crowd.
// The slice is only for reading, and is good until the world next changes.
func (s *System[A]) Entities(name string) []arche.Entity {
	s.events.Check()
	for _, g := range s.groups[1:] {
		if g.name == name {
			return g.entities
		}
	}
	return nil
}

// Describe lists an entity's components, for a debugger's inspector.
func (s *System[A]) Describe(agent debug.Agent) debug.Details {
	e := agent.(arche.Entity)
	details := debug.Details{Title: debug.Text(e)}
	for _, id := range s.world.Ids(e) {
		if info, _ := arche.ComponentInfo(s.world, id); id != s.treeID {
			value := reflect.NewAt(info.Type, s.world.Get(e, id)).Elem()
			details.Facts = append(details.Facts, debug.FactsOf(value.Interface())...)
		}
	}
	return details
}
