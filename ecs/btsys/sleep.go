package btsys

import arche "github.com/mlange-42/arche/ecs"

// Wake has entities ticked in the next update. Call it when you change a component that a
// steady leaf reads; see [ai.Node.Steady]. Between updates, several goroutines may call it at once.
func (s *System[A]) Wake(entities ...arche.Entity) {
	for _, e := range entities {
		// One that has been removed may wake another, which does no harm.
		if int(e.ID()) < len(s.places) {
			if p := s.places[e.ID()]; p.groupPlusOne > 0 && s.groups[p.groupPlusOne-1].crowd != nil {
				s.groups[p.groupPlusOne-1].crowd.Wake(int(p.index))
			}
		}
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
