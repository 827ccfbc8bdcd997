package paint

import (
	"bytes"
	"errors"
	"math"
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

type fonts struct{ regular, bold *text.GoTextFaceSource }

func loadFonts() fonts {
	regular, err := text.NewGoTextFaceSource(bytes.NewReader(goregular.TTF))
	bold, boldErr := text.NewGoTextFaceSource(bytes.NewReader(gobold.TTF))
	must(errors.Join(err, boldErr))
	return fonts{regular, bold}
}

// Style is how text looks.
type Style struct {
	Size  float64
	Color Color
	bold  bool
	align text.Align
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
	s.align = text.AlignCenter
	return s
}

// Right returns s set from the right.
func (s Style) Right() Style {
	s.align = text.AlignEnd
	return s
}

// Leading is the distance between lines.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.4) }

// Face is the font at a whole number of device pixels, which keeps the glyph cache small.
func (c *Canvas) Face(s Style) text.Face {
	face := &text.GoTextFace{Source: c.fonts.regular, Size: max(1, math.Round(s.Size*c.Scale))}
	if s.bold {
		face.Source = c.fonts.bold
	}
	return face
}

// Width measures a line of text.
func (c *Canvas) Width(line string, s Style) float64 {
	return text.AdvanceAt(line, len(line), c.Face(s)) / c.Scale
}

// Text draws a line in the middle of a rectangle's height, shortened if it is
// too wide, and returns its width.
func (c *Canvas) Text(line string, r Rect, s Style) float64 {
	width := c.Width(line, s)
	if width > r.W+0.5 {
		line = c.longestStart(line, r.W-s.Size, s) + "…"
		width = c.Width(line, s)
	}
	c.flush()
	var options text.DrawOptions
	options.PrimaryAlign, options.SecondaryAlign = s.align, text.AlignCenter
	options.GeoM.Translate(math.Round((r.X+r.W*float64(s.align)/2)*c.Scale), math.Round(r.Centre().Y*c.Scale))
	options.ColorScale.ScaleWithColor(s.Color)
	text.Draw(c.target, line, c.Face(s), &options)
	return width
}

// Flow draws text at the left of a rectangle and cuts off what it took, and a gap.
func (c *Canvas) Flow(line string, r *Rect, s Style, gap float64) {
	if r.W > 2*s.Size {
		r.CutLeft(c.Text(line, *r, s) + gap)
	}
}

func (c *Canvas) longestStart(line string, width float64, s Style) string {
	runes := []rune(line)
	return string(runes[:sort.Search(len(runes), func(n int) bool { return c.Width(string(runes[:n+1]), s) > width })])
}

// Wrap breaks text into lines that fit a width.
func (c *Canvas) Wrap(paragraphs string, width float64, s Style) (lines []string) {
	for rest := range strings.SplitSeq(paragraphs, "\n") {
		for c.Width(rest, s) > width {
			line := c.longestStart(rest, width, s)
			if space := strings.LastIndexByte(line, ' '); space > 0 {
				line = line[:space]
			}
			if line == "" {
				break
			}
			lines, rest = append(lines, line), strings.TrimLeft(rest[len(line):], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// Paragraph draws wrapped text at the top of a rectangle and cuts off what it took.
func (c *Canvas) Paragraph(paragraphs string, r *Rect, s Style) {
	for _, line := range c.Wrap(paragraphs, r.W, s) {
		if r.H >= s.Leading() {
			c.Text(line, r.CutTop(s.Leading()), s)
		}
	}
}
