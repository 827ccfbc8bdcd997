package btsys

import arche "github.com/mlange-42/arche/ecs"

// Wake has an entity ticked in the next update. Call it when you change a component that a
// steady leaf reads; see [ai.Node.Steady]. Between updates, several goroutines may call it at once.
func (s *System[A]) Wake(e arche.Entity) {
	if g, index := s.find(e); g != nil && g.crowd != nil {
		g.crowd.Wake(index)
	}
}

// WakeAll has every entity ticked in the next update.
func (s *System[A]) WakeAll() {
	for _, g := range s.groups {
		if g.crowd != nil {
			g.crowd.WakeAll()
		}
	}
}

// Asleep is [ai.Crowd.Asleep] for an entity.
func (s *System[A]) Asleep(e arche.Entity) bool {
	g, index := s.find(e)
	return g != nil && g.crowd != nil && g.crowd.Asleep(index)
}
