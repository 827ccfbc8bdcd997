package panel

import (
	"time"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/profile"
)

// A graph is stacked bars of time that roll in from the right.
type graph struct {
	title  string
	layers []layer
	count  int
	bar    func(back int) bar
	top    ui.Memo[time.Duration, string]
}

// A bar is a time for each layer.
type bar [profile.MaxStages]time.Duration

type layer struct {
	name  string
	color paint.Color
}

const barWidth = 2

// frameTime is all the time there is for a frame.
const frameTime = time.Second / 60

func (g *graph) draw(c *paint.Canvas, area paint.Rect) {
	g.drawKey(c, &area)
	c.Fill(area, paint.Night)
	bars := min(g.count, int(area.W/barWidth))
	top, plot := g.scale(bars), area
	lineAt := area.Y + area.H*(1-float64(frameTime)/float64(top))
	if top < frameTime {
		// Bars this short would not show beside the line, so the axis is broken under it.
		lineAt = plot.CutTop(min(24, area.H/2)).Y + 4
		c.Dots(plot.Min(), plot.Min().Plus(plot.W, 0), 0.9, 6, paint.Dim)
	}
	for back := range bars {
		column := paint.R(plot.X+plot.W-float64(back+1)*barWidth, plot.Y, barWidth, plot.H)
		spent := g.bar(back)
		for i, l := range g.layers {
			c.Fill(column.CutBottom(plot.H*float64(spent[i])/float64(top)), l.color)
		}
	}
	c.Fill(paint.R(area.X, lineAt, area.W, 1), paint.Red)
	tag(c, "16.7 ms", paint.V(area.X, lineAt))
	if top < frameTime {
		tag(c, g.top.Get(top, func() string { return ui.Duration(top) }), plot.Min())
	}
}

// tag labels a level of the graph.
func tag(c *paint.Canvas, text string, at paint.Vec) {
	font := paint.Font(10, paint.Paper).Centred()
	box := paint.R(at.X, at.Y-6, c.Width(text, font)+8, 12)
	c.Round(box, 3, paint.Raised)
	c.Text(text, box, font)
}

// drawKey names the graph and its layers, on as many rows as that takes.
func (g *graph) drawKey(c *paint.Canvas, area *paint.Rect) {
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
func (g *graph) scale(bars int) time.Duration {
	var sum time.Duration
	for back := range bars {
		for _, spent := range g.bar(back) {
			sum += spent
		}
	}
	top, mean := 24*time.Millisecond, sum/time.Duration(max(1, bars))
	for top < mean*3/2 {
		top *= 2
	}
	if mean < 2*time.Millisecond {
		for top = 4 * time.Millisecond; top > 5*mean && top > 10*time.Microsecond; {
			top /= 2
		}
	}
	return top
}
