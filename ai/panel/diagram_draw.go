package panel

import (
	"math"
	"slices"
	"strconv"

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
	// Fault, if there is one, is shown in place of Line and Note.
	Fault string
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

// hairline is the thinnest line that cannot fall between two of the screen's pixels.
func hairline(c *paint.Canvas) float64 { return max(1, 1/c.Scale) }

func (d *Diagram) drawEdge(c *paint.Canvas, from, to paint.Vec, flow float64) {
	color, width := paint.Edge.Mix(paint.Dim, 0.3), hairline(c)
	if flow > 0 {
		color, width = paint.Dim.Mix(paint.Paper, flow), max(width, (1.2+1.8*flow)*d.zoom)
	}
	bend := from.X + (to.X-from.X)*0.42
	c.Fill(paint.R(from.X, from.Y-width/2, bend-from.X, width), color)
	c.Fill(paint.R(bend-width/2, min(from.Y, to.Y)-width/2, width, math.Abs(to.Y-from.Y)+width), color)
	c.Fill(paint.R(bend, to.Y-width/2, to.X-bend, width), color)
}

func (d *Diagram) badge(box paint.Rect) paint.Rect {
	return paint.R(box.X+box.W-62*d.zoom, box.Y-10*d.zoom, 68*d.zoom, 13*d.zoom)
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
	radius, edge, border := 4*z, kindColor(n).Mix(paint.Night, 0.25), 1.4
	if n.Category == ai.ConditionNode {
		radius = 18 * z
	}
	if look.Fault != "" {
		look.Fill, edge, border = faultColor, paint.Red, 2.4 // Pale, so that it is not taken for heat.
	}
	if look.Chosen {
		c.Card(box.Inset(-4, -4), radius+4, 2, paint.Night, paint.White)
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
	if look.Fault != "" {
		c.Disc(paint.V(box.Max().X, box.Y), 9*z, paint.Red)
		c.Text("!", paint.Box(paint.V(box.Max().X, box.Y), 18*z, 18*z), paint.Font(13*z, paint.Ink).Bold().Centred())
	}
	if look.Stop {
		c.Disc(box.Min(), 7*z, paint.Paper)
		c.Disc(box.Min(), 5.5*z, paint.Red)
	}
	if len(n.Children) > 0 {
		knob, color := d.handle(i), paint.Edge
		if d.isFolded(i) {
			color = paint.Violet
		}
		c.Disc(knob, 6.5*z, color)
		c.Fill(paint.Box(knob, 6*z, max(hairline(c), 1.4*z)), paint.White)
		if d.isFolded(i) {
			c.Fill(paint.Box(knob, max(hairline(c), 1.4*z), 6*z), paint.White)
		}
	}
}

// drawOrder numbers a node among its siblings, where the edge meets it.
func (d *Diagram) drawOrder(c *paint.Canvas, i int) {
	parent := d.nodes[i].Parent
	if parent < 0 || len(d.nodes[parent].Children) < 2 {
		return
	}
	at := paint.V(d.box(i).X-4*d.zoom, d.box(i).Centre().Y)
	c.Disc(at, 8.5*d.zoom, kindColor(d.nodes[parent]))
	number := strconv.Itoa(slices.Index(d.nodes[parent].Children, i) + 1)
	c.Text(number, paint.Box(at, 30*d.zoom, 17*d.zoom), paint.Font(11.5*d.zoom, paint.Ink).Bold().Centred())
}

func (d *Diagram) drawText(c *paint.Canvas, i int, look NodeLook) {
	box, z := d.box(i), d.zoom
	d.drawOrder(c, i)
	room, small := box.Inset(5*z, 3*z), paint.Font(10.5*z, paint.Paper).Centred()
	lines := [2]string{look.Line, look.Note}
	colors := [2]paint.Color{paint.Paper, look.NoteColor}
	kind, name := kindFont(z, captionColor(d.nodes[i])).Centred(), nodeFont(z).Centred()
	if look.Fault != "" {
		kind.Color, name.Color = paint.Ink, paint.Ink
		lines[0], lines[1] = cutInTwo(c, look.Fault, room.W, small)
		colors = [2]paint.Color{paint.Ink, paint.Ink}
	}
	const kindHeight, titleHeight, lineHeight = 12, 15, 12
	height := float64(kindHeight + titleHeight)
	for _, line := range lines {
		if line != "" {
			height += lineHeight
		}
	}
	room = paint.Box(room.Centre().Plus(0, -z), room.W, height*z) // Clear of the bar.
	c.Text(d.kinds[i], room.CutTop(kindHeight*z), kind)
	c.Text(d.titles[i], room.CutTop(titleHeight*z), name)
	for row, line := range lines {
		if small.Color = colors[row]; line != "" {
			c.Text(line, room.CutTop(lineHeight*z), small)
		}
	}
	if d.nodes[i].HasScriptAttribute() {
		c.Text("{ }", d.scriptTag(box), paint.Font(9*d.zoom, paint.Ink).Bold().Centred())
	}
	if look.Badge != "" {
		c.Text(look.Badge, d.badge(box), paint.Font(10*d.zoom, paint.Ink).Bold().Centred())
	}
}

// cutInTwo is a first line that fits a width, and the rest.
func cutInTwo(c *paint.Canvas, text string, width float64, font paint.Style) (first, rest string) {
	for first = range c.Lines(text, width, font) {
		break
	}
	return first, text[len(first):]
}
