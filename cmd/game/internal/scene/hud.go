package scene

import (
	"fmt"
	"math"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
)

// figure draws a value over its name at the left of a row, and cuts that off.
// Widths go in steps, so that a changing value does not shake its neighbours.
func figure(c *paint.Canvas, row *paint.Rect, name, value string, color paint.Color) {
	big, small := paint.Font(14, color).Bold(), paint.Font(10.5, paint.Dim)
	width := max(math.Ceil(float64(len([]rune(value)))/3)*22, c.Width(value, big), c.Width(name, small)) + 16
	if cell := row.CutLeft(width); cell.W >= width-16 {
		c.Text(name, cell.CutBottom(11), small)
		c.Text(value, cell, big)
	}
}

// drawFigures is the HUD of a crowd.
func (s *stage) drawFigures(c *paint.Canvas) {
	stats, row := s.World.Stats(), s.hud
	frames, steps := s.Rates()
	figure(c, &row, "agents", ui.Count(stats.Agents), paint.Paper)
	figure(c, &row, "doors open", ui.Short(stats.OpenDoors)+" of "+ui.Short(stats.Doors), paint.Paper)
	figure(c, &row, "FPS", fmt.Sprintf("%.0f", frames), paint.Paper)
	thinking, paused := s.ThinkTime(shownSteps)
	figure(c, &row, "AI time a step", ui.Duration(thinking), paint.Amber)
	if s.World.Trees.Scheduler.Budget > 0 {
		figure(c, &row, "stalest decision", fmt.Sprint(stats.Thinking.MaxWait, " steps"), paint.Amber)
	}
	if s.app.photo == nil { // A photo's steps are not paced.
		figure(c, &row, "steps a second", fmt.Sprintf("%.0f", steps), paint.Paper)
	}
	if paused > thinking/10 {
		figure(c, &row, "AI held up by the machine", ui.Duration(paused), paint.Dim)
	}
}

// drawLegend lists the activities that agents are in, with how many, at the top of an area.
func (s *stage) drawLegend(c *paint.Canvas, area paint.Rect) {
	const rowHeight = 21
	stats := s.World.Stats()
	if stats.Agents == 0 {
		clear(stats.Census[:]) // It is of the last step, which may have been before they left.
	}
	var shown []ecs.Activity
	for a := range ecs.Activities {
		if a <= ecs.Opening || stats.Census[a] > 0 && a != ecs.Waiting || a == ecs.Waiting && stats.Agents > 1000 {
			shown = append(shown, a)
		}
	}
	shown = shown[:max(0, min(len(shown), int((area.H-12)/rowHeight)))]
	if len(shown) < 3 {
		return
	}
	card := area.CutTop(float64(len(shown))*rowHeight + 12)
	c.Round(card, 8, paint.Panel.Fade(0.9))
	card = card.Inset(8, 6)
	for _, a := range shown {
		row := card.CutTop(rowHeight)
		view.DrawSign(c, a, row.CutLeft(17).Centre(), 17)
		row.CutLeft(7)
		c.Text(view.ActivityName(a), row, paint.Font(12, paint.Paper))
		c.Text(ui.Short(stats.Census[a]), row, paint.Font(12, paint.Dim).Right())
	}
}
