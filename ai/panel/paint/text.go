package paint

import (
	"iter"
	"math"
	"slices"
	"strings"
)

// Style is how text looks.
type Style struct {
	Size  float64
	Color Color
	bold  bool
	align float64 // How much of the spare width goes on the left.
}

// Font is plain text of a size and colour, set from the left.
func Font(size float64, color Color) Style { return Style{Size: size, Color: color} }

// Bold returns s in bold.
func (s Style) Bold() Style {
	s.bold = true
	return s
}

// Centred returns s set about the middle.
func (s Style) Centred() Style {
	s.align = 0.5
	return s
}

// Right returns s set from the right.
func (s Style) Right() Style {
	s.align = 1
	return s
}

// Leading is the distance between lines.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.4) }

// glyphKey rounds the font to a whole number of device pixels, which keeps the glyphs few.
func (c *Canvas) glyphKey(letter rune, s Style) glyphKey {
	return glyphKey{letter: letter, pixels: int16(min(max(math.Round(s.Size*c.Scale), 1), mostPixels)), bold: s.bold}
}

// Width measures a line of text.
func (c *Canvas) Width(line string, s Style) float64 {
	_, width := c.longestStart(line, math.Inf(1), s)
	return width
}

// longestStart is as much of a line as fits in some room, and its width.
func (c *Canvas) longestStart(line string, room float64, s Style) (start string, width float64) {
	for i, letter := range line {
		wider := width + c.glyph(c.glyphKey(letter, s)).advance/c.Scale
		if wider > room {
			return line[:i], width
		}
		width = wider
	}
	return line, width
}

// Text draws a line in the middle of a rectangle's height, shortened if it is
// too wide, and returns its width.
func (c *Canvas) Text(line string, r Rect, s Style) float64 {
	const baseline = 0.36 // Below the middle, in font sizes.
	shown, width := c.longestStart(line, r.W+0.5, s)
	ellipsis := ""
	if len(shown) < len(line) {
		ellipsis = "…"
		shown, width = c.longestStart(line, r.W-s.Size, s)
		width += c.Width(ellipsis, s)
		if width > r.W {
			return 0
		}
	}
	pen := V(r.X+(r.W-width)*s.align, r.Centre().Y).Times(c.Scale)
	pen = V(math.Round(pen.X), math.Round(pen.Y)+math.Floor(baseline*s.Size*c.Scale))
	c.write(ellipsis, c.write(shown, pen, s), s)
	return width
}

// write draws letters from a pen, in device pixels, and returns where that ends up.
func (c *Canvas) write(letters string, pen Vec, s Style) Vec {
	for _, letter := range letters {
		key, left := c.glyphKey(letter, s), math.Round(pen.X)
		if key.pixels < coarsePixels {
			left = math.Floor(pen.X)
			key.phase = uint8((pen.X - left) * phases)
		}
		g := c.glyph(key)
		cell, corner := rectOf(g.cell), V(left+float64(g.offset.X), pen.Y+float64(g.offset.Y))
		c.quad(corner.Times(1/c.Scale), V(cell.W/c.Scale, 0), V(0, cell.H/c.Scale), cell, s.Color)
		pen.X += g.advance
	}
	return pen
}

// Flow draws text at the left of a rectangle and cuts off what it took, and a gap.
func (c *Canvas) Flow(line string, r *Rect, s Style, gap float64) {
	if r.W > 2*s.Size {
		r.CutLeft(c.Text(line, *r, s) + gap)
	}
}

// Lines breaks text into lines that fit a width.
func (c *Canvas) Lines(paragraphs string, width float64, s Style) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest, more := paragraphs, true; more; {
			var line string
			if line, rest, more = c.cutLine(rest, width, s); !yield(line) {
				return
			}
		}
	}
}

// cutLine breaks at a space if it can, and otherwise anywhere.
func (c *Canvas) cutLine(text string, width float64, s Style) (line, rest string, more bool) {
	paragraph, rest, more := strings.Cut(text, "\n")
	line, _ = c.longestStart(paragraph, width, s)
	if line == paragraph || line == "" {
		return paragraph, rest, more
	}
	if space := strings.LastIndexByte(line, ' '); space > 0 {
		line = line[:space]
	}
	return line, strings.TrimLeft(text[len(line):], " "), true
}

// Wrap is [Canvas.Lines] as a list.
func (c *Canvas) Wrap(paragraphs string, width float64, s Style) []string {
	return slices.Collect(c.Lines(paragraphs, width, s))
}

// Measure is the size of text that is wrapped to a width.
func (c *Canvas) Measure(paragraphs string, width float64, s Style) (size Vec) {
	for line := range c.Lines(paragraphs, width, s) {
		size = V(max(size.X, c.Width(line, s)), size.Y+s.Leading())
	}
	return size
}

// Paragraph draws wrapped text at the top of a rectangle and cuts off what it took.
func (c *Canvas) Paragraph(paragraphs string, r *Rect, s Style) {
	for line := range c.Lines(paragraphs, r.W, s) {
		if r.H >= s.Leading() {
			c.Text(line, r.CutTop(s.Leading()), s)
		}
	}
}

// Shrunk is a style made just small enough for some paragraphs to fit a rectangle, as long as they can still be read.
func (c *Canvas) Shrunk(paragraphs string, r Rect, s Style) Style {
	const leastSize = 10
	for s.Size > leastSize && c.Measure(paragraphs, r.W, s).Y > r.H {
		s.Size -= 0.5
	}
	return s
}
