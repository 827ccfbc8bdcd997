package agent

import (
	"github.com/porta/porta/ecs/internal/tables"
)

// countPerWing returns how many agents each wing has, for the caller to keep up to date.
func (p *Population) countPerWing() []int32 {
	stale := p.perWing == nil
	p.perWing = append(p.perWing, make([]int32, len(p.context.Building.Wings)-len(p.perWing))...)
	if stale {
		for _, t := range p.tables.Scan() {
			agents := tables.Column[Agent](t, p.agentID)
			for i := range agents {
				p.perWing[agents[i].wing]++
			}
		}
	}
	return p.perWing
}

// A vacancy is room for some agents in a wing.
type vacancy struct{ wing, places int }

type vacancies []vacancy

// vacancies finds room for count agents, filling the first wings first.
func (p *Population) vacancies(count int) (found vacancies) {
	perWing := p.countPerWing()
	for wing := 0; count > 0; wing++ {
		places := min(count, agentsPerWing-int(perWing[wing]))
		if wing == len(perWing)-1 {
			places = count // A level has no limit.
		}
		if places > 0 {
			found = append(found, vacancy{wing, places})
			count -= places
		}
	}
	return found
}

// everyNth returns a source of the wings of every n-th place, from the given one on.
func (v vacancies) everyNth(n, place int) func() int {
	return func() int {
		for place >= v[0].places {
			place, v = place-v[0].places, v[1:]
		}
		place += n
		return v[0].wing
	}
}
