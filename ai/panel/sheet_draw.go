package panel

import "github.com/porta/porta/ai/panel/paint"

func (s *sheet) draw(c *paint.Canvas) {
	c.Card(s.rect, 6, 1, paint.Ink, paint.Edge)
	c.Text(s.title, s.titleRect, paint.Font(13.5, paint.Paper).Bold())
	if s.field != nil {
		s.field.Draw(c)
	}
	help := s.helpRect
	if !s.helpScrolls {
		c.Paragraph(s.help, &help, label())
	}
	c.Within(s.body.rect, func() {
		if s.helpScrolls {
			c.Paragraph(s.help, &help, label())
		}
		s.drawRows(c)
	})
	s.body.drawBar(c)
}

func (s *sheet) drawRows(c *paint.Canvas) {
	rows := s.rows()
	if len(rows) == 0 {
		c.Text("Nothing matches.", s.body.strip(0, leastChoiceHeight), label().Centred())
	}
	if s.tops == nil { // A choice has just changed the text.
		return
	}
	for i, row := range rows {
		if place := s.place(i); place.Overlaps(s.body.rect) {
			row.draw(c, place, i == s.current)
		}
	}
}

const leastChoiceHeight, choiceInsetX, choiceInsetY = 36, 6, 4

func choiceFont() paint.Style { return paint.Font(13, paint.Paper).Bold() }

// height has room for the whole of the label and the doc.
func (row choice) height(c *paint.Canvas, width float64) float64 {
	return max(leastChoiceHeight, row.textHeight(c, width-2*choiceInsetX)+2*choiceInsetY)
}

func (row choice) textHeight(c *paint.Canvas, width float64) float64 {
	return heightOf(c, row.label, width, choiceFont()) + heightOf(c, row.doc, width, label())
}

func (row choice) draw(c *paint.Canvas, place paint.Rect, isCurrent bool) {
	if isCurrent {
		c.Card(place.Inset(0, 1), 5, 1, paint.Raised, paint.Amber)
	}
	width := place.W - 2*choiceInsetX
	room := paint.Box(place.Centre(), width, row.textHeight(c, width))
	if row.isOn != nil && row.isOn() {
		row.tag, row.color = "on", paint.Amber
	} else if row.isOn != nil {
		row.tag = "off"
	}
	tag := paint.R(room.X, room.Y, room.W, choiceFont().Leading())
	tag.CutLeft(c.Width(row.label, choiceFont()) + 8)
	if tag.W > 24 {
		c.Text(row.tag, tag, paint.Font(11.5, row.color).Right())
	}
	c.Paragraph(row.label, &room, choiceFont())
	c.Paragraph(row.doc, &room, label())
}
