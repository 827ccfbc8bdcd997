package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

// This file finds the agent or the door that the user means.

// How far a click or a tap may miss by, in pixels.
const mouseSlack, fingerSlack = 8, 20

// click inspects the agent that is clicked, or that N or a bumper comes to. If doors is set,
// it also slams the open door that is clicked, or with J the one nearest to the middle of the view.
func (s *stage) click(f *ui.Frame, doors bool) {
	switch {
	case f.Pressed(ebiten.KeyN) && f.Shift() || f.PadPressed(ui.PadLeftBumper):
		s.inspectNext(true)
	case f.Pressed(ebiten.KeyN) || f.PadPressed(ui.PadRightBumper):
		s.inspectNext(false)
	case doors && f.Pressed(ebiten.KeyJ):
		viewport := s.camera.Viewport
		if door, ok := s.openDoorNear(viewport.Centre(), max(viewport.W, viewport.H)); ok {
			s.do(ecs.SlamDoor(door))
		}
	case f.Clicked(s.camera.Viewport):
		s.pick(f, doors)
	}
}

// pick takes whichever is drawn nearer to the cursor. A shut door is no rival, since it cannot be slammed.
func (s *stage) pick(f *ui.Frame, doors bool) {
	reach := max(mouseSlack, 0.8*s.camera.Zoom)
	if f.ByTouch() {
		reach = max(reach, fingerSlack)
	}
	door, isOnDoor := s.openDoorNear(f.Cursor, reach)
	if isOnDoor && doors {
		reach = s.camera.Screen(s.World.Doors.Place(door)).Sub(f.Cursor).Length()
	}
	feet := s.camera.World(f.Cursor.Plus(0, s.renderer.BodyHeight()*s.camera.Zoom))
	if agent, ok := s.World.Population.Near(feet, s.lengthOf(reach)); ok {
		s.read(agent)
	} else if isOnDoor && doors {
		s.do(ecs.SlamDoor(door))
	}
}

// read pauses first if it is going to, since only then does the debugger take the last step again to see into it.
func (s *stage) read(agent ecs.Entity) {
	s.Paused = s.Paused || s.pausesToRead
	s.Select(agent)
}

// lengthOf is how much of the world some pixels cover, up to what is quick to search.
func (s *stage) lengthOf(pixels float64) floor.Length {
	return floor.Tiles(min(pixels/s.camera.Zoom, 60))
}

func (s *stage) openDoorNear(at paint.Vec, pixels float64) (ecs.Door, bool) {
	isOpen := func(d ecs.Door) bool { return s.World.Doors.Get(d).IsOpen }
	return s.World.Doors.Near(s.camera.World(at), s.lengthOf(pixels), isOpen)
}

// inspectNext goes round the agents in the order of their numbers: those of a level, or those in view of a crowd.
func (s *stage) inspectNext(backward bool) {
	among := s.camera.Visible()
	if s.World.Building.IsLevel {
		among = s.World.Building.Bounds()
	}
	var current, next ecs.Entity
	if inspection := s.Inspection(); inspection != nil {
		current = inspection.Agent.(ecs.Entity)
	}
	// Unsigned numbers wrap, which puts those on the wrong side last, and the current one last of all.
	stepsTo := func(e ecs.Entity) uint32 {
		if backward {
			return current.ID() - e.ID() - 1
		}
		return e.ID() - current.ID() - 1
	}
	for rows := range s.World.AgentsIn(among) {
		for i, at := range rows.Positions {
			if e := rows.Agents[i].Entity; among.Contains(at) && (next.IsZero() || stepsTo(e) < stepsTo(next)) {
				next = e
			}
		}
	}
	if !next.IsZero() {
		s.read(next)
	}
}
