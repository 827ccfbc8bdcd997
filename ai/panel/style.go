package panel

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// ground draws a panel's ground, and returns the room inside it.
func ground(c *paint.Canvas, r paint.Rect) paint.Rect {
	c.Fill(r, paint.Edge)
	c.Fill(paint.R(r.X+1, r.Y+1, r.W-1, r.H-1), paint.Panel)
	return inside(r)
}

func inside(panel paint.Rect) paint.Rect { return panel.Inset(10, 7) }

const buttonHeight, factHeight = 24, 16

// leastTarget is the smallest thing that a finger can be expected to hit.
const leastTarget = 26

// shutButton is a cross, cut off the right of a row.
func shutButton(f *ui.Frame, row *paint.Rect) bool { return f.Last(shutLabel, row, false) }

const shutLabel = " × "

// heightOf is the room that a paragraph needs, which is none if it is empty.
func heightOf(c *paint.Canvas, text string, width float64, font paint.Style) float64 {
	if text == "" {
		return 0
	}
	return c.Measure(text, width, font).Y
}

func heading() paint.Style { return paint.Font(12, paint.Paper).Bold() }
func label() paint.Style   { return paint.Font(11.5, paint.Dim) }
func value() paint.Style   { return paint.Font(11.5, paint.Paper) }

// factColumns divides a row between a name and its value.
func factColumns(c *paint.Canvas, row paint.Rect, name string) (nameRoom, valueRoom paint.Rect) {
	nameRoom = row.CutLeft(min(c.Width(name, label()), row.W*0.6) + 8)
	return nameRoom, row
}
