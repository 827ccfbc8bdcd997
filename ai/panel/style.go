package panel

import "github.com/porta/porta/ai/panel/paint"

// ground draws a panel's ground, and returns the room inside it.
func ground(c *paint.Canvas, r paint.Rect) paint.Rect {
	c.Fill(r, paint.Edge)
	c.Fill(paint.R(r.X+1, r.Y+1, r.W-1, r.H-1), paint.Panel)
	return inside(r)
}

func inside(panel paint.Rect) paint.Rect { return panel.Inset(10, 7) }

const buttonHeight, factHeight = 24, 16

func heading() paint.Style { return paint.Font(12, paint.Paper).Bold() }
func label() paint.Style   { return paint.Font(11.5, paint.Dim) }
func value() paint.Style   { return paint.Font(11.5, paint.Paper) }

// fact draws a name and its value on the top line of an area, and cuts that off.
func fact(c *paint.Canvas, area *paint.Rect, name, text string) {
	if row := area.CutTop(factHeight); row.H == factHeight {
		c.Text(name, row.CutLeft(min(c.Width(name, label()), row.W*0.6)+8), label())
		c.Text(text, row, value().Right())
	}
}

// fitting is the first of some wordings that fits a width, or "".
func fitting(c *paint.Canvas, width float64, font paint.Style, wordings ...string) string {
	for _, text := range wordings {
		if c.Width(text, font) <= width {
			return text
		}
	}
	return ""
}
