package haunt

import (
	"errors"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
	"github.com/porta/porta/ecs/step"
)

// Mind is the one agent of a crowd that plays the ghost, with the same [Context.Steer] and [Context.Use] as a player.
type Mind struct {
	// Heading is where its leaves have asked to go in this tick.
	Heading Heading
}

// Think ticks a crowd of one Mind, and steers the ghost as it asks. Call it between steps or from a system.
func (c *Context) Think(crowd *ai.Crowd[Mind]) error {
	if ghost, _ := c.Ghost(); ghost == nil {
		return nil
	}
	crowd.Agents[0].Heading = Heading{} // So a drift that is halted has nothing to undo.
	return errors.Join(crowd.Tick(), c.Steer(crowd.Agents[0].Heading))
}

// MindLeaves lists the leaves for a [Mind] in a level.
func (c *Context) MindLeaves(l *level.Level) []ai.Node {
	m := mindLeaves{c, l, newChart(l.Plan)}
	return []ai.Node{
		ai.NewCondition("PickDoor", m.pickDoor).
			Described("Picks one of the open doors that have some letters, at random."),
		ai.NewCondition("IsDoorOpen", m.isDoorOpen).Described("Succeeds if the door is open."),
		ai.NewAction("DriftToDoor", m.driftToDoor).Described("Drifts up to the door."),
		ai.Action("DriftHome", m.driftHome).Described("Drifts to where the ghost started."),
		ai.NewAction("Linger", m.linger).Described("Stays put for a random time."),
		ai.Action("Slam", m.use(level.Slam)).Described("Shuts the nearest open door in reach."),
		ai.Action("Lock", m.use(level.Lock)).Described("Shuts and locks the nearest door in reach."),
		ai.Action("Boo", m.use(level.Boo)).Described("Scares the keepers in earshot."),
	}
}

type mindLeaves struct {
	*Context
	level *level.Level
	chart chart
}

// isOpen reads the component, since the index is as of the start of the step.
func (m mindLeaves) isOpen(d door.Door) bool {
	open := m.Doors.Get(d)
	return open != nil && open.IsOpen
}

func (m mindLeaves) pickDoor(s *ai.Setup) func(*Mind, ai.Turn) bool {
	letters := ai.Input(s, "letters", "Capital letters of the map, as in ABC.", checkLetters)
	picked := ai.Output[door.Door](s, "door", "The door picked.")
	return func(_ *Mind, t ai.Turn) bool {
		var choices []door.Door
		for _, letter := range letters.Get(t) {
			for _, index := range m.level.Lettered[letter-'A'] {
				if d := m.Doors.In(m.Building.Wings[0].Doorway(index)); m.isOpen(d) {
					choices = append(choices, d)
				}
			}
		}
		if len(choices) > 0 {
			picked.Set(t, choices[int(t.Rand()*float64(len(choices)))])
		}
		return len(choices) > 0
	}
}

func checkLetters(letters string) error {
	if letters == "" || strings.ContainsFunc(letters, func(r rune) bool { return r < 'A' || r > 'Z' }) {
		return errors.New("it must be capital letters with nothing between them, as in ABC")
	}
	return nil
}

func (m mindLeaves) isDoorOpen(s *ai.Setup) func(*Mind, ai.Turn) bool {
	target := agent.DoorPort(s)
	return func(_ *Mind, t ai.Turn) bool { return m.isOpen(target.Get(t)) }
}

func (m mindLeaves) driftToDoor(s *ai.Setup) ai.ActionHooks[Mind] {
	target := agent.DoorPort(s)
	return ai.ActionHooks[Mind]{Tick: func(mind *Mind, t ai.Turn) ai.Status {
		if !m.Doors.Exists(target.Get(t)) {
			return ai.Failure
		}
		return m.drift(mind, m.Doors.Place(target.Get(t)))
	}}
}

func (m mindLeaves) driftHome(mind *Mind) ai.Status {
	ghost, _ := m.Ghost()
	return m.drift(mind, ghost.Start)
}

func (m mindLeaves) drift(mind *Mind, goal floor.Point) (status ai.Status) {
	_, at := m.Ghost()
	mind.Heading, status = m.chart.heading(*at, goal)
	return status
}

func (m mindLeaves) linger(s *ai.Setup) ai.ActionHooks[Mind] {
	least := agent.MsecPort(s, 1000, "The least time.")
	extra := ai.InputOr(s, "extra", 0, "Up to this many milliseconds more.")
	until := ai.State[int](s)
	return ai.ActionHooks[Mind]{
		Start: func(_ *Mind, t ai.Turn) {
			*until.Of(t) = t.Step() + step.In(least.Get(t)+int(t.Rand()*float64(max(extra.Get(t), 0))))
		},
		Tick: func(_ *Mind, t ai.Turn) ai.Status {
			if t.Step() < *until.Of(t) {
				return ai.Running
			}
			return ai.Success
		},
	}
}

// use fails without the ability or a door to use it on, and runs while the ghost is dazed or short of energy.
func (m mindLeaves) use(ability level.Ability) func(*Mind) ai.Status {
	return func(*Mind) ai.Status {
		if _, inReach := m.Target(ability); m.level.Abilities&ability == 0 || !inReach && ability != level.Boo {
			return ai.Failure
		}
		if m.Use(ability) != nil {
			return ai.Running
		}
		return ai.Success
	}
}
