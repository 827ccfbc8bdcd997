package scene

import (
	"fmt"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/puzzle"
)

// drawMarks shows in the house what the rules are about, and where one was broken.
func (s *solving) drawMarks(c *paint.Canvas) {
	tile := max(s.camera.Zoom, 14)
	if s.puzzle.Rules.Away > 0 {
		for a := range s.World.Agents() {
			s.tag(c, s.camera.Screen(s.World.HomeOf(a)).Plus(0, 0.5*tile+8), "home", paint.Dim)
		}
	}
	s.numberKeepers(c, tile)
	for _, d := range s.run.Minded() {
		s.markDoor(c, d, tile)
	}
	failure := s.verdict.Failure
	if failure == nil {
		return
	}
	if failure.Cause == puzzle.DoorStayedShut {
		door := s.camera.Screen(s.World.Doors.Place(failure.Door))
		c.Glowing(func() { c.Sprite("glow", paint.Box(door, 4*tile, 4*tile), paint.Red.Fade(0.6)) })
	}
	if seen, ok := s.World.Inspect(failure.Keeper); ok {
		feet := s.camera.Screen(seen.Position)
		c.Sprite("ring", paint.Box(feet, 1.5*tile, 1.05*tile), paint.Red)
		if failure.Cause == puzzle.AwayTooLong {
			s.tag(c, feet.Plus(0, -1.5*tile-8), "away too long", paint.Red)
		}
	}
}

// numberKeepers tells a few apart, as the page of their blackboards does.
func (s *solving) numberKeepers(c *paint.Canvas, tile float64) {
	keepers := s.keepers()
	if len(keepers) == 1 || len(keepers) > fewKeepers {
		return
	}
	for i, keeper := range keepers {
		seen, _ := s.World.Inspect(keeper)
		side := [fewKeepers]float64{-1, 1}[i] // They often walk together.
		s.tag(c, s.camera.Screen(seen.Position).Plus(side*(0.5*tile+8), -0.5*tile), fmt.Sprint(i+1), paint.Mint)
	}
}

// markDoor gives a door its letter, and a clock while it is shut. A keeper who stands
// by can undo a slam before it is seen, so an opening is told for a while.
func (s *solving) markDoor(c *paint.Canvas, d ecs.Door, tile float64) {
	const openingTold = ecs.StepsPerSecond * 2 / 3
	open := s.World.Doors.Get(d)
	if open == nil {
		return
	}
	at, age := s.camera.Screen(s.World.Doors.Place(d)), s.World.Now()-int(open.Since)
	patience, letter := s.puzzle.Rules.Patience*ecs.StepsPerSecond, s.run.Letter(d)
	name := ""
	if letter != "" {
		name = letter + ": "
	}
	switch {
	case !open.IsOpen && age > patience:
		c.Arc(at, 0.75*tile, 3, 1, paint.Red)
		s.tagDoor(c, d, tile, name+"shut too long", paint.Red)
	case !open.IsOpen:
		c.Arc(at, 0.75*tile, 3, float64(age)/float64(patience), paint.Orange)
		s.tagDoor(c, d, tile, name+"shut "+clock(age), paint.Orange)
	case age < openingTold && open.Since > 0:
		s.tagDoor(c, d, tile, "opened again", paint.Mint)
	case letter != "":
		s.tagDoor(c, d, tile, letter, paint.Paper)
	}
}

// tagDoor puts a label on the door's wall, where it hides no keeper.
func (s *solving) tagDoor(c *paint.Canvas, d ecs.Door, tile float64, text string, color paint.Color) {
	at := s.camera.Screen(s.World.Doors.Place(d))
	index, _ := s.World.Building.Wings[0].Index(d.Doorway())
	if s.run.Puzzle.Plan.Doors[index].Upright {
		s.tag(c, at.Plus(0, 0.75*tile+9), text, color)
		return
	}
	half := c.Width(text, tagFont(color))/2 + 6
	aside := 0.75*tile + half
	if at.X+aside+half > s.camera.Viewport.Max().X {
		aside = -aside
	}
	s.tag(c, at.Plus(aside, 0), text, color)
}

func tagFont(color paint.Color) paint.Style { return paint.Font(11, color).Bold().Centred() }

// tag draws a label about a point. One that would stick out of the view is moved in.
func (s *solving) tag(c *paint.Canvas, at paint.Vec, text string, color paint.Color) {
	font, view := tagFont(color), s.camera.Viewport
	box := paint.Box(at, c.Width(text, font)+10, 16)
	if view.Contains(at) {
		box.X = max(min(box.X, view.Max().X-box.W), view.X)
	}
	c.Round(box, 5, paint.Ink.Fade(0.85))
	c.Text(text, box, font)
}
