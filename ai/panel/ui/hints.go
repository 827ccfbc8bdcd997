package ui

import (
	"github.com/porta/porta/ai/panel/paint"
)

// Hint tells what a key does.
type Hint struct{ Key, Does string }

const (
	hintRow  = 24
	hintGap  = 14
	keyInset = 5
)

func keyFont() paint.Style  { return paint.Font(11, paint.Ink).Bold().Centred() }
func doesFont() paint.Style { return paint.Font(12, paint.Dim) }

// Width is the room that Draw takes.
func (h Hint) Width(c *paint.Canvas) float64 {
	return c.Width(h.Key, keyFont()) + 3*keyInset + c.Width(h.Does, doesFont())
}

// Draw draws a key cap and its meaning at the left of a row.
func (h Hint) Draw(c *paint.Canvas, row paint.Rect, color paint.Color) {
	key := row.CutLeft(c.Width(h.Key, keyFont()) + 2*keyInset)
	c.Round(paint.Box(key.Centre(), key.W, 17), 4, color)
	c.Text(h.Key, key, keyFont())
	row.CutLeft(keyInset)
	c.Text(h.Does, row, paint.Font(doesFont().Size, color))
}

// HintBar is hints laid out in as many rows as they need.
type HintBar struct {
	Rect   paint.Rect
	hints  []Hint
	places []paint.Rect
}

// Cut lays hints out, and takes their room off the bottom of an area.
func (b *HintBar) Cut(c *paint.Canvas, area *paint.Rect, hints []Hint) {
	const margin = 12
	b.hints, b.places = append(b.hints[:0], hints...), b.places[:0]
	at := paint.V(margin, 3)
	for _, h := range hints {
		width := h.Width(c)
		if at.X+width > area.W-margin {
			at = paint.V(margin, at.Y+hintRow)
		}
		b.places = append(b.places, paint.R(at.X, at.Y, width+1, hintRow))
		at.X += width + hintGap
	}
	b.Rect = area.CutBottom(at.Y + hintRow + 3)
}

// Draw draws the bar.
func (b *HintBar) Draw(c *paint.Canvas) {
	c.Fill(b.Rect, paint.Panel)
	for i, h := range b.hints {
		h.Draw(c, b.places[i].Moved(b.Rect.Min()), paint.Dim)
	}
}
