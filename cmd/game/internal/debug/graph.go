package debug

import (
	"time"

	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/cmd/game/internal/ui"
)

// A graph is stacked bars of time that roll in from the right.
type graph struct {
	title  string
	layers []layer
	fitted bool
	count  int
	bar    func(back int) []time.Duration // A time for each layer.
}

type layer struct {
	name  string
	color paint.Color
}

const barWidth = 2

func (g graph) draw(c *paint.Canvas, area paint.Rect) {
	g.drawKey(c, &area)
	c.Fill(area, paint.Night)
	bars := min(g.count, int(area.W/barWidth))
	top := g.scale(bars)
	height := func(d time.Duration) float64 { return area.H * float64(d) / float64(top) }
	for back := range bars {
		column := paint.R(area.X+area.W-float64(back+1)*barWidth, area.Y, barWidth, area.H)
		for i, spent := range g.bar(back) {
			c.Fill(column.CutBottom(height(spent)), g.layers[i].color)
		}
	}
	small := paint.Font(10, paint.Paper)
	note := paint.R(area.X+3, area.Y, area.W-6, 12)
	if session.StepTime <= top {
		y := area.Y + area.H - height(session.StepTime)
		c.Fill(paint.R(area.X, y, area.W, 1), paint.Red)
		note.Y = min(max(area.Y, y-12), area.Y+area.H-12)
		if y-12 < area.Y {
			note.Y = y + 1
		}
		c.Round(paint.R(note.X-2, note.Y, 42, 12), 3, paint.Night.Fade(0.8))
		c.Text("16.7 ms", note, small)
	} else {
		c.Text("top: "+ui.Duration(top), note, small)
	}
}

// drawKey names the graph and its layers, on as many rows as that takes.
func (g graph) drawKey(c *paint.Canvas, area *paint.Rect) {
	row, font := area.CutTop(16), paint.Font(10.5, paint.Dim)
	c.Flow(g.title, &row, heading(), 8)
	for _, l := range g.layers {
		if c.Width(l.name, font)+11 > row.W {
			row = area.CutTop(13)
		}
		c.Fill(paint.Box(row.CutLeft(10).Centre().Plus(-1, 0), 7, 7), l.color)
		c.Flow(l.name, &row, font, 6)
	}
	area.CutTop(2)
}

// scale is the time at the top: a round multiple, so that it seldom changes.
func (g graph) scale(bars int) time.Duration {
	var sum time.Duration
	for back := range bars {
		for _, spent := range g.bar(back) {
			sum += spent
		}
	}
	top := 24 * time.Millisecond
	if g.fitted {
		top = time.Microsecond
	}
	for top*time.Duration(bars) < sum*3/2 {
		top *= 2
	}
	return top
}
