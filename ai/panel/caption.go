package panel

import "github.com/porta/porta/ai/panel/paint"

// A caption is the text under a diagram: a line about the chosen node, and some paragraphs. It is as high as they need.
type caption struct {
	captionText
	rect    paint.Rect
	heldFor string // The name that it had in the last frame.
}

type captionText struct {
	name       string
	place      string // In the file. It goes after the name, or on a line of its own.
	status     span   // At the right.
	paragraphs [3]span
}

// A span is text of one colour.
type span struct {
	text  string
	color paint.Color
}

func (s span) font() paint.Style { return paint.Font(11.5, s.color) }

const captionLine, captionGap, leastCaptionHeight = 20, 8, 52

// cut takes the caption's room off the bottom of an area. It does not shrink while it is about one node,
// or the diagram would jump as figures change.
func (t *caption) cut(c *paint.Canvas, area *paint.Rect) {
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
	if t.name == t.heldFor && area.W == t.rect.W {
		height = max(height, t.rect.H)
	}
	t.rect, t.heldFor = area.CutBottom(min(max(height, leastCaptionHeight), area.H*0.6)), t.name
}

func (t *caption) placeFitsBeside(c *paint.Canvas, width float64) bool {
	return c.Width(t.name, heading())+c.Width(t.place, value())+c.Width(t.status.text, value())+3*captionGap <= width
}

func (t *caption) draw(c *paint.Canvas) {
	room, placeFont := t.rect, paint.Font(11.5, paint.Amber)
	if t.name != "" || t.status.text != "" {
		row := room.CutTop(captionLine)
		row.CutRight(c.Text(t.status.text, row, t.status.font().Right()))
		c.Flow(t.name, &row, heading(), captionGap)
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
