package panel

import "github.com/porta/porta/ai/panel/paint"

// A caption is the text under a diagram: a line about the chosen node, and some paragraphs. It is as high as they need.
type caption struct {
	name       string
	place      string // In the file. It goes after the name, or on a line of its own.
	status     span   // At the right.
	paragraphs [3]span

	rect paint.Rect
}

// A span is text of one colour.
type span struct {
	text  string
	color paint.Color
}

func (s span) font() paint.Style { return paint.Font(11.5, s.color) }

const captionLine, captionGap = 20, 8

// cut takes the caption's room off the bottom of an area. With room for some lines at least, the diagram seldom moves.
func (t *caption) cut(c *paint.Canvas, area *paint.Rect, leastLines float64) {
	height := 0.0
	if t.name != "" || t.status.text != "" {
		height = captionLine
	}
	if !t.placeFitsBeside(c, area.W) {
		height += heightOf(c, t.place, area.W, value())
	}
	for _, p := range t.paragraphs {
		height += heightOf(c, p.text, area.W, p.font())
	}
	t.rect = area.CutBottom(min(max(height, leastLines*captionLine), area.H*0.6))
}

func (t *caption) placeFitsBeside(c *paint.Canvas, width float64) bool {
	return c.Width(t.name, heading())+c.Width(t.place, value())+c.Width(t.status.text, value())+3*captionGap <= width
}

func (t *caption) draw(c *paint.Canvas) {
	room, placeFont := t.rect, paint.Font(11.5, paint.Amber)
	if t.name != "" || t.status.text != "" {
		row := room.CutTop(captionLine)
		c.Flow(t.name, &row, heading(), captionGap)
		c.Text(t.status.text, row, t.status.font().Right())
		if t.placeFitsBeside(c, room.W) {
			c.Text(t.place, row, placeFont)
		} else if t.place != "" {
			c.Paragraph(t.place, &room, placeFont)
		}
	}
	for _, p := range t.paragraphs {
		if p.text != "" {
			c.Paragraph(p.text, &room, p.font())
		}
	}
}
