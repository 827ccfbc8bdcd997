package scene

import (
	"fmt"
	"strings"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/puzzle"
)

func clock(steps int) string { return fmt.Sprintf("%.1f s", float64(steps)/ecs.StepsPerSecond) }

// drawStanding fills the header: how the night stands against each rule.
func (s *solving) drawStanding(c *paint.Canvas) {
	row, rules, night := s.hud, s.puzzle.Rules, s.World.Haunt.Night()
	row.CutLeft(8)
	font := paint.Font(17, paint.Amber).Bold()
	c.Text(s.puzzle.Title, row.CutLeft(min(row.W*0.45, c.Width(s.puzzle.Title, font)+20)), font)
	limited := func(name, value string, used, limit int) {
		color := paint.Paper
		if used > limit*4/5 {
			color = paint.Red
		}
		figure{name, value, color}.draw(c, &row)
	}
	figure{"until dawn", clock(night.Dawn - night.Elapsed), paint.Paper}.draw(c, &row)
	if away := s.run.MostAway(); rules.Away > 0 {
		limited("away from home", fmt.Sprintf("%d of %d s", away/ecs.StepsPerSecond, rules.Away), away, rules.Away*ecs.StepsPerSecond)
	}
	if calls := s.verdict.Score.Calls; rules.Allowance > 0 {
		limited("node calls", ui.Short(calls)+" of "+ui.Short(rules.Allowance), calls, rules.Allowance)
	}
	if sky := row.CutLeft(min(row.W-12, 260)); sky.W > 80 {
		c.Sprite("moon", paint.Box(sky.CutLeft(22).Centre(), 16, 16), paint.Violet)
		c.Sprite("sun", paint.Box(sky.CutRight(24).Centre(), 19, 19), paint.Amber)
		c.Meter(paint.Box(sky.Centre(), sky.W-4, 8), float64(night.Elapsed)/float64(night.Dawn), paint.Amber)
	}
}

// drawMarks shows in the house what the rules are about, and where one was broken.
func (s *solving) drawMarks(c *paint.Canvas) {
	tile := max(s.camera.Zoom, 14)
	if s.puzzle.Rules.Away > 0 {
		for a := range s.World.Agents() {
			s.tag(c, s.camera.Screen(s.World.HomeOf(a)).Plus(0, 0.5*tile+8), "home", paint.Dim)
		}
	}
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
	name := strings.TrimPrefix(letter+": ", ": ")
	index, _ := s.World.Building.Wings[0].Index(d.Doorway())
	label := func(text string, color paint.Color) { // On the wall, where it hides no keeper.
		place := at.Plus(0, 0.75*tile+9)
		if half := c.Width(text, tagFont(color))/2 + 6; !s.run.Puzzle.Plan.Doors[index].Upright {
			aside := 0.75*tile + half
			if at.X+aside+half > s.camera.Viewport.Max().X {
				aside = -aside
			}
			place = at.Plus(aside, 0)
		}
		s.tag(c, place, text, color)
	}
	switch {
	case !open.IsOpen && age > patience:
		c.Arc(at, 0.75*tile, 3, 1, paint.Red)
		label(name+"shut too long", paint.Red)
	case !open.IsOpen:
		c.Arc(at, 0.75*tile, 3, float64(age)/float64(patience), paint.Orange)
		label(name+"shut "+clock(age), paint.Orange)
	case age < openingTold && open.Since > 0:
		label("opened again", paint.Mint)
	case letter != "":
		label(letter, paint.Paper)
	}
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
