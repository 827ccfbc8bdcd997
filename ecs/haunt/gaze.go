package haunt

import (
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/floor"
)

// GazeKind is why an agent looks out for the ghost.
type GazeKind uint8

// The kinds.
const (
	Fearful  GazeKind = iota // IsScared, with a sight.
	Watchful                 // SeesGhost.

	GazeKinds // How many there are.
)

// Gaze is an agent's latest look for the ghost, as its tree asked for it.
type Gaze struct {
	Reach floor.Length
	Age   int // The steps taken since; zero for the latest.
}

// Entities past this many belong to a throng, in which nobody's gaze is shown.
const mostGazers = 4096

// gazes notes what leaves ask for. It is only for showing: no rule reads it, and saves and hashes lack it.
type gazes struct {
	steps int               // Its own count, which a rewind does not turn back.
	looks [][GazeKinds]look // By entity ID, so that each agent writes only its own.
}

type look struct {
	by    arche.Entity
	reach floor.Length
	step  int
}

func (g *gazes) beginStep(isHaunted bool) {
	g.steps++
	if isHaunted && g.looks == nil {
		g.looks = make([][GazeKinds]look, mostGazers)
	}
}

// note keeps the farthest of an agent's looks in one step.
func (g *gazes) note(by arche.Entity, kind GazeKind, reach floor.Length) {
	if reach == 0 || int(by.ID()) >= len(g.looks) {
		return
	}
	latest := &g.looks[by.ID()][kind]
	if latest.step != g.steps || reach > latest.reach {
		*latest = look{by, reach, g.steps}
	}
}

// GazeOf returns false if an agent has never looked in that way.
func (c *Context) GazeOf(e arche.Entity, kind GazeKind) (Gaze, bool) {
	if int(e.ID()) >= len(c.gazes.looks) {
		return Gaze{}, false
	}
	latest := c.gazes.looks[e.ID()][kind]
	return Gaze{latest.reach, c.gazes.steps - latest.step}, latest.by == e
}

// AppendSight appends the outline of the area in which an agent would see the ghost, if it looked so far.
func (c *Context) AppendSight(corners []floor.Point, a *agent.Agent, reach floor.Length) []floor.Point {
	wing, first := c.WingOf(a), len(corners)
	view := floor.View{
		Plan: wing.Plan, From: c.PositionOf(a).Sub(wing.Origin), Reach: reach,
		IsOpen: func(index int) bool { return !c.Doors.Blocks(wing.Doorway(index)) },
	}
	corners = view.AppendOutline(corners)
	for i := first; i < len(corners); i++ {
		corners[i] = corners[i].Add(wing.Origin)
	}
	return corners
}
