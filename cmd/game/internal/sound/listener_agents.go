package sound

import (
	"maps"

	"github.com/porta/porta/cmd/game/internal/sound/synth"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/agent"
)

const (
	// No more agents than this are listened to in a frame.
	mostAgents = 4000
	// One who keeps on is heard again after this many steps.
	agentRest = 3 * ecs.StepsPerSecond / 2
	// The bell rings when an agent shows these words. A signal would not tell who sent it, or from where.
	bellWords = "Help!"
)

// An agentListener hears agents rattle doors and ring for help, unless they are seen from afar.
type agentListener struct {
	heardAt map[deed]int // The step, while the agent rests.
}

type deed struct {
	by   ecs.Entity
	kind synth.Kind
}

func (a *agentListener) listen(l *listener) {
	if a.heardAt == nil {
		a.heardAt = map[deed]int{}
	}
	maps.DeleteFunc(a.heardAt, func(_ deed, step int) bool { return step > l.now || step+agentRest <= l.now })
	if l.ear.Zoom < nearZoom && !l.world.Building.IsLevel {
		return
	}
	left := mostAgents
	for rows := range l.world.AgentsIn(l.ear.area()) {
		for i := range min(len(rows.Agents), left) {
			kind, isLoud := soundOf(l.world, rows, i)
			if !isLoud {
				continue
			}
			done := deed{rows.Agents[i].Entity, kind}
			if _, isResting := a.heardAt[done]; !isResting {
				a.heardAt[done] = l.now
				l.hear(kind, rows.Positions[i])
			}
		}
		left -= len(rows.Agents)
		if left <= 0 {
			return
		}
	}
}

func soundOf(world *ecs.World, rows agent.Rows, i int) (_ synth.Kind, isLoud bool) {
	if rows.Motions[i].Doing == ecs.Rattling {
		return synth.Rattle, true
	}
	return synth.Bell, world.Showing(rows.Agents[i].Entity) == bellWords
}
