package agent

import (
	arche "github.com/mlange-42/arche/ecs"
)

// Despawn removes up to so many agents, those of the last wings and the newest
// first, and then the flats that are no longer needed.
func (p *Population) Despawn(count int) {
	perWing := p.countPerWing()
	for _, e := range p.lastAgents(count) {
		perWing[p.Get(e).wing]--
		p.world.RemoveEntity(e)
	}

	b, left := p.context.Building, p.Count()
	for last := len(b.Wings) - 1; last > 0 && perWing[last] == 0 && last*agentsPerWing >= left; last-- {
		b.Wings = b.Wings[:last]
	}
	p.context.Doors.RemoveBeyond()
	p.perWing = perWing[:len(b.Wings)]
}

// lastAgents picks from the end of each tree's agents, which keeps the mix of trees
// and spares the trees' state from moving.
func (p *Population) lastAgents(count int) (picked []arche.Entity) {
	var lists [][]arche.Entity
	for _, group := range p.trees.Groups() {
		lists = append(lists, p.trees.Entities(group.Name))
	}
	for len(picked) < count {
		best, bestWing := -1, -1
		for i, list := range lists {
			if len(list) == 0 {
				continue
			}
			wing := int((*Agent)(p.world.GetUnchecked(list[len(list)-1], p.agentID)).wing)
			if wing > bestWing || wing == bestWing && len(list) >= len(lists[best]) {
				best, bestWing = i, wing
			}
		}
		if best < 0 {
			return p.appendTreeless(picked, count)
		}
		last := len(lists[best]) - 1
		picked = append(picked, lists[best][last])
		lists[best] = lists[best][:last]
	}
	return picked
}

// appendTreeless picks agents that run no tree, until there are count in all.
func (p *Population) appendTreeless(picked []arche.Entity, count int) []arche.Entity {
	for a := range p.All {
		if _, _, thinks := p.trees.Find(a.Entity); !thinks && len(picked) < count {
			picked = append(picked, a.Entity)
		}
	}
	return picked
}
