package paint

import "math"

// Fill fills a rectangle, on whole device pixels so that neighbours meet.
func (c *Canvas) Fill(r Rect, color Color) {
	r = c.snapped(r)
	c.quad(r.Min(), Vec{r.W, 0}, Vec{0, r.H}, Box(rectOf(solid()).Centre(), 0, 0), color)
}

func (c *Canvas) snapped(r Rect) Rect {
	d := rectOf(c.Device(r))
	return Rect{d.X / c.Scale, d.Y / c.Scale, d.W / c.Scale, d.H / c.Scale}
}

// Round fills a rectangle with rounded corners.
func (c *Canvas) Round(r Rect, radius float64, color Color) {
	r = c.snapped(r)
	radius = math.Floor(min(radius, r.W/2, r.H/2)*c.Scale) / c.Scale
	disc := rectOf(c.atlas.cell("disc", 2*radius*c.Scale))
	for _, corner := range [4]Vec{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		c.quad(r.Min().Plus(corner.X*(r.W-radius), corner.Y*(r.H-radius)), Vec{radius, 0}, Vec{0, radius},
			Rect{disc.X + corner.X*disc.W/2, disc.Y + corner.Y*disc.H/2, disc.W / 2, disc.H / 2}, color)
	}
	middle := r.Inset(radius, 0)
	c.Fill(r.Inset(0, radius), color)
	c.Fill(middle.CutTop(radius), color)
	c.Fill(middle.CutBottom(radius), color)
}

// Card fills a rounded rectangle with a border. The fill should be opaque.
func (c *Canvas) Card(r Rect, radius, border float64, fill, edge Color) {
	border = max(1, math.Round(border*c.Scale)) / c.Scale
	c.Round(r, radius, edge)
	c.Round(r.Inset(border, border), max(0, radius-border), fill)
}

// Outline draws the four sides of a rectangle, inside it.
func (c *Canvas) Outline(r Rect, width float64, color Color) {
	for _, side := range [...]Rect{r.CutTop(width), r.CutBottom(width), r.CutLeft(width), r.CutRight(width)} {
		c.Fill(side, color)
	}
}

// Meter is a bar that is some fraction full.
func (c *Canvas) Meter(r Rect, fraction float64, color Color) {
	c.Round(r, r.H/2, Raised)
	c.Round(r.CutLeft(r.W*min(max(fraction, 0), 1)), r.H/2, color)
}

// Disc fills a circle.
func (c *Canvas) Disc(centre Vec, radius float64, color Color) {
	c.Sprite("disc", Box(centre, 2*radius, 2*radius), color)
}

// Line draws a straight line with soft edges.
func (c *Canvas) Line(from, to Vec, width float64, color Color) {
	along := to.Sub(from)
	if length := along.Length(); length > 0 {
		across, patch := Vec{-along.Y, along.X}.Times(width*1.5/length), rectOf(solid())
		c.quad(from.Sub(across.Times(0.5)), along, across, Box(patch.Centre(), 0, patch.H+1), color)
	}
}

// Dots draws a dotted line.
func (c *Canvas) Dots(from, to Vec, radius, spacing float64, color Color) {
	const most = 400
	count := min(math.Round(to.Sub(from).Length()/spacing), most)
	for i := 1.0; i <= count; i++ {
		c.Disc(from.Add(to.Sub(from).Times(i/count)), radius, color)
	}
}

// Arc draws a fraction of a circle, clockwise from the top.
func (c *Canvas) Arc(centre Vec, radius, width, fraction float64, color Color) {
	const segments = 40
	at := func(i float64) Vec { return centre.Add(Polar(radius, (i/segments*fraction-0.25)*2*math.Pi)) }
	for i := 0.0; i < segments; i++ {
		c.Line(at(i), at(i+1), width, color)
	}
}
