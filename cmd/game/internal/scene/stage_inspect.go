package scene

import (
	"fmt"
	"strings"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/floor"
)

// This file tells the inspector about the door world's agents.

// A sighting is what the inspector keeps of an agent, for drawing it in the world.
type sighting struct {
	ecs.Inspection
	doors []floor.Point
}

func sightingOf(m *debug.Moment) sighting { return m.Extra.(sighting) }

func (s *stage) describe(who debug.Agent) debug.Details {
	e := who.(ecs.Entity)
	var seen sighting
	seen.Inspection, _ = s.World.Inspect(e)
	for _, door := range seen.Minds {
		seen.doors = append(seen.doors, s.World.Doors.Place(door))
	}
	speed := 0.0
	if seen.Motion.Walking() {
		speed = view.Tiles(seen.Motion.Velocity()).Length() * ecs.StepsPerSecond
	}
	activity := view.ActivityName(seen.Motion.Doing)
	if seen.Showing != "" {
		activity = seen.Showing + " (" + activity + ")"
	}
	return debug.Details{Title: fmt.Sprint("agent ", e.ID()), Activity: activity, Extra: seen, Facts: []debug.Fact{
		{Name: "doing", Value: activity},
		{Name: "position", Value: seen.Position.String()},
		{Name: "speed", Value: fmt.Sprintf("%.1f tiles a second", speed)},
		{Name: "home", Value: seen.Home.String()},
		{Name: "minds doors", Value: strings.Trim(strings.ReplaceAll(fmt.Sprint(seen.Minds), "door ", ""), "[]")},
		{Name: "route", Value: describeRoute(seen.Inspection)},
	}}
}

func describeRoute(seen ecs.Inspection) string {
	if len(seen.Route) == 0 {
		return "none"
	}
	at, length := seen.Position, floor.Length(0)
	for _, corner := range seen.Route {
		at, length = corner, length+at.Distance(corner)
	}
	return fmt.Sprintf("%.1f tiles to %v", length.Tiles(), at)
}

func inspectorLook() panel.Look {
	return panel.Look{
		HiddenKeys: []string{agent.ShowingKey},
		Portrait: func(c *paint.Canvas, m *debug.Moment, box paint.Rect) {
			look := view.LookOf(m.Tree)
			c.Sprite(look.Sprite, box, look.Tint)
			c.Sprite("face", box, paint.White)
		},
	}
}

// followed is where the camera should be, if it is following the inspected agent.
func (s *stage) followed() (floor.Point, bool) {
	if s.Inspection() == nil || !s.Following {
		return floor.Point{}, false
	}
	return sightingOf(s.Inspection().Shown()).Position, true
}

// drawInspected shows the inspected agent, its route and its doors in the world.
func (s *stage) drawInspected(c *paint.Canvas) {
	inspection, camera := s.Inspection(), s.camera
	if inspection == nil {
		return
	}
	seen, tile := sightingOf(inspection.Shown()), max(camera.Zoom, 12)
	isPuzzle := s.Editor != nil && s.Editor.Pinned // Its doors have letters.
	numbersDoors := len(seen.doors) <= mostNumbered && camera.Zoom >= 12 && !isPuzzle
	here := camera.Screen(seen.Position)
	c.Within(camera.Viewport, func() {
		for i, door := range seen.doors {
			c.Sprite("thin-ring", paint.Box(camera.Screen(door), 1.5*tile, 1.5*tile), paint.White)
			if numbersDoors {
				drawNumber(c, camera.Screen(door).Plus(0.75*tile, -0.75*tile), seen.Minds[i])
			}
		}
		from := here
		for _, corner := range seen.Route {
			c.Line(from, camera.Screen(corner), 2, paint.White.Fade(0.8))
			from = camera.Screen(corner)
		}
		c.Disc(from, 3.5, paint.White)
		if look := view.LookOf(seen.Tree); inspection.Gone {
			c.Sprite(look.Sprite, paint.Box(here.Plus(0, -0.6*tile), 1.3*tile, 1.3*tile), look.Tint.Fade(0.6))
		}
		c.Sprite("ring", paint.Box(here, 1.25*tile, 0.85*tile), paint.Mint)
		drawPointer(c, here.Plus(0, 0.5*tile+3)) // Below, since its bubble is above.
	})
}

const mostNumbered = 12

// drawNumber labels a door as the inspector does.
func drawNumber(c *paint.Canvas, at paint.Vec, door ecs.Door) {
	number, font := strings.TrimPrefix(door.String(), "door "), paint.Font(11, paint.Ink).Bold().Centred()
	tag := paint.Box(at, c.Width(number, font)+8, 15)
	c.Round(tag, 5, paint.White)
	c.Text(number, tag, font)
}

// drawPointer makes one agent stand out of a crowd, with an arrowhead whose tip is at a point.
func drawPointer(c *paint.Canvas, tip paint.Vec) {
	for _, stroke := range [...]struct {
		width float64
		color paint.Color
	}{{8, paint.Ink}, {4, paint.Mint}} {
		c.Line(tip, tip.Plus(-8, 9), stroke.width, stroke.color)
		c.Line(tip, tip.Plus(8, 9), stroke.width, stroke.color)
		c.Disc(tip, stroke.width/2, stroke.color)
	}
}
