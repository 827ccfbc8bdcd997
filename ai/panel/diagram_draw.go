package panel

import (
	"math"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/panel/paint"
)

// NodeLook is how a node is drawn.
type NodeLook struct {
	Fill  paint.Color
	Line  string  // Under the title.
	Flow  float64 // The weight of the edge into it, from 0 to 1.
	Bar   float64 // How full the bar along its foot is.
	Badge string
	// Note goes under Line, in a colour of its own.
	Note      string
	NoteColor paint.Color
	// Chosen outlines it, and Stop gives it a breakpoint's dot.
	Chosen, Stop bool
}

// Below this zoom there is no text.
const textZoom = 0.5

// Draw draws the tree with a look for each node.
func (d *Diagram) Draw(c *paint.Canvas, look func(node int) NodeLook) {
	c.Fill(d.rect, paint.Night)
	if d.boxes == nil {
		d.layOut(c)
	}
	c.Within(d.rect, func() {
		for i, n := range d.nodes {
			if d.boxes[i].W == 0 {
				continue
			}
			box := d.box(i)
			if n.Parent >= 0 {
				from, to := d.handle(n.Parent), paint.V(box.X, box.Centre().Y)
				if len(d.nodes[n.Parent].Children) == 1 {
					from, to = d.box(n.Parent).Centre(), box.Centre()
				}
				if paint.R(from.X, min(from.Y, to.Y), to.X-from.X+1, math.Abs(to.Y-from.Y)+1).Overlaps(d.rect) {
					d.drawEdge(c, from, to, look(i).Flow)
				}
			}
		}
		for i := range d.nodes { // Over all the edges.
			if d.boxes[i].W > 0 && d.box(i).Overlaps(d.rect) {
				d.drawNode(c, i, look(i))
			}
		}
	})
}

func (d *Diagram) drawEdge(c *paint.Canvas, from, to paint.Vec, flow float64) {
	color, width := paint.Edge, 1.0
	if flow > 0 {
		color, width = paint.Dim.Mix(paint.Paper, flow), max(1, (1.2+1.8*flow)*d.zoom)
	}
	bend := from.X + (to.X-from.X)*0.55
	c.Fill(paint.R(from.X, from.Y-width/2, bend-from.X, width), color)
	c.Fill(paint.R(bend-width/2, min(from.Y, to.Y)-width/2, width, math.Abs(to.Y-from.Y)+width), color)
	c.Fill(paint.R(bend, to.Y-width/2, to.X-bend, width), color)
}

func (d *Diagram) badge(box paint.Rect) paint.Rect {
	return paint.R(box.X+box.W-27*d.zoom, box.Y-11.5*d.zoom, 33*d.zoom, 14*d.zoom)
}

// scriptTag marks a node that has a script such as _skipIf.
func (d *Diagram) scriptTag(box paint.Rect) paint.Rect {
	return paint.R(box.X-7*d.zoom, box.Y+box.H-10*d.zoom, 19*d.zoom, 13*d.zoom)
}

func (d *Diagram) drawNode(c *paint.Canvas, i int, look NodeLook) {
	d.drawBox(c, i, look)
	if d.zoom >= textZoom {
		d.drawText(c, i, look)
	}
}

func (d *Diagram) drawBox(c *paint.Canvas, i int, look NodeLook) {
	n, box, z := d.nodes[i], d.box(i), d.zoom
	radius, edge, border := 4*z, look.Fill.Mix(paint.Paper, 0.3), 1.0
	switch n.Category {
	case ai.ConditionNode:
		radius = 14 * z
	case ai.SubTreeNode:
		edge, border = paint.Violet, 1.6
	}
	if look.Chosen {
		c.Round(box.Inset(-3, -3), radius+3, paint.White)
	}
	c.Card(box, radius, border, look.Fill, edge)
	if look.Bar > 0 {
		height := max(2, 2*z)
		c.Fill(paint.R(box.X+8*z, box.Y+box.H-height-1, max(1, (box.W-16*z)*look.Bar), height), paint.Amber)
	}
	if look.Badge != "" && z >= textZoom {
		c.Round(d.badge(box), 6*z, paint.Amber)
	}
	if n.HasScriptAttribute() && z >= textZoom {
		c.Round(d.scriptTag(box), 4*z, paint.Mint)
	}
	if look.Stop {
		c.Disc(box.Min(), 7*z, paint.Paper)
		c.Disc(box.Min(), 5.5*z, paint.Red)
	}
	if len(n.Children) > 0 {
		knob, color := d.handle(i), paint.Edge
		if d.folded[d.keys[i]] {
			color = paint.Violet
		}
		c.Disc(knob, 5.5*z, color)
		c.Fill(paint.Box(knob, 6*z, max(1, 1.4*z)), paint.White)
		if d.folded[d.keys[i]] {
			c.Fill(paint.Box(knob, max(1, 1.4*z), 6*z), paint.White)
		}
	}
}

func (d *Diagram) drawText(c *paint.Canvas, i int, look NodeLook) {
	box := d.box(i)
	room := box.Inset(3*d.zoom, 3*d.zoom)
	lines := 1.0
	for _, line := range [...]string{look.Line, look.Note} {
		if line != "" {
			lines++
		}
	}
	room = paint.Box(room.Centre(), room.W, min(room.H, 16*d.zoom*lines))
	height := room.H / lines
	c.Text(d.titles[i], room.CutTop(height), nodeFont(d.zoom).Centred())
	if look.Line != "" {
		c.Text(look.Line, room.CutTop(height), paint.Font(11.5*d.zoom, paint.Paper).Centred())
	}
	c.Text(look.Note, room, paint.Font(11.5*d.zoom, look.NoteColor).Centred())
	if d.nodes[i].HasScriptAttribute() {
		c.Text("{ }", d.scriptTag(box), paint.Font(9*d.zoom, paint.Ink).Bold().Centred())
	}
	if look.Badge != "" {
		c.Text(look.Badge, d.badge(box), paint.Font(11*d.zoom, paint.Ink).Bold().Centred())
	}
}

// StatusLooks colours and labels nodes by what they did for one agent in one
// step. The nodes in running that had no event show as running.
func StatusLooks(events []ai.Event, running []int) func(node int) NodeLook {
	return func(node int) NodeLook { return statusLook(events, running, node) }
}

func statusLook(events []ai.Event, running []int, node int) NodeLook {
	event, happened := ai.Event{Status: ai.Running}, slices.Contains(running, node)
	for _, e := range events {
		if e.Node == node {
			event, happened = e, true
		}
	}
	word, color := "failure", paint.Red
	switch {
	case !happened:
		return NodeLook{Fill: paint.Panel}
	case event.Halted:
		word, color = "halted", paint.Violet
	case event.Status == ai.Skipped:
		word, color = "skipped", paint.Dim
	case event.Status == ai.Success:
		word, color = "success", paint.Green
	case event.Status == ai.Running:
		word, color = "► running", paint.Amber
	}
	return NodeLook{Fill: color.Mix(paint.Night, 0.52), Line: word, Flow: 0.8}
}
