package ui

import (
	"unicode/utf8"

	"github.com/porta/porta/ai/panel/paint"
)

// Hint tells what a key, a gesture or a gamepad's button does.
type Hint struct {
	Key, Does string
	For       Device
	// Button, if it is one of the four under the right thumb, is drawn in place of Key.
	Button PadButtons
	// IsPlace says that Key is what is printed on a reserved key, rather than a shortcut. See [Frame.Reserve].
	IsPlace bool
}

const (
	hintRow  = 24
	hintGap  = 14
	keyInset = 5
)

func keyFont() paint.Style  { return paint.Font(11, paint.Ink).Bold().Centred() }
func doesFont() paint.Style { return paint.Font(12, paint.Dim) }

// Applies reports whether a hint is true of the device in use.
func (f *Frame) Applies(h Hint) bool {
	shortcut, size := utf8.DecodeRuneInString(h.Key)
	return h.For == f.device && (h.IsPlace || size != len(h.Key) || !f.IsReserved(shortcut))
}

func (h Hint) keyWidth(c *paint.Canvas) float64 {
	if h.Button != 0 {
		return 19
	}
	return c.Width(h.Key, keyFont()) + 2*keyInset
}

// Width is the room that Draw takes.
func (h Hint) Width(c *paint.Canvas) float64 {
	return h.keyWidth(c) + keyInset + c.Width(h.Does, doesFont())
}

// Draw draws a key cap and its meaning at the left of a row.
func (h Hint) Draw(c *paint.Canvas, row paint.Rect, color paint.Color) {
	key := row.CutLeft(h.keyWidth(c))
	if h.Button != 0 {
		drawPadButton(c, h.Button, key.Centre(), color)
	} else {
		c.Round(paint.Box(key.Centre(), key.W, 17), 4, color)
		c.Text(h.Key, key, keyFont())
	}
	row.CutLeft(keyInset)
	c.Text(h.Does, row, paint.Font(doesFont().Size, color))
}

// drawPadButton draws all four, with one lit.
func drawPadButton(c *paint.Canvas, lit PadButtons, centre paint.Vec, color paint.Color) {
	const apart = 6
	places := [...]paint.Vec{{Y: -apart}, {X: apart}, {Y: apart}, {X: -apart}}
	for i, button := range [...]PadButtons{PadNorth, PadEast, PadSouth, PadWest} {
		if button == lit {
			c.Disc(centre.Add(places[i]), 4, color)
		} else {
			c.Disc(centre.Add(places[i]), 2.5, color.Fade(0.35))
		}
	}
}

// HintBar is hints laid out in as many rows as they need.
type HintBar struct {
	Rect   paint.Rect
	hints  []Hint
	places []paint.Rect
}

// Cut lays out the hints that apply, and takes their room off the bottom of an area. They may have an eighth
// of it, or one row, so put those that matter most first.
func (b *HintBar) Cut(f *Frame, area *paint.Rect, hints []Hint) {
	const margin, padding = 12, 3
	b.hints, b.places = b.hints[:0], b.places[:0]
	at, height := paint.V(margin, padding), 0.0
	for _, h := range hints {
		if !f.Applies(h) {
			continue
		}
		width := h.Width(f.Canvas)
		if at.X+width > area.W-margin {
			at = paint.V(margin, at.Y+hintRow)
		}
		if height > 0 && at.Y > padding && at.Y+hintRow > area.H/8 {
			break
		}
		b.hints, b.places = append(b.hints, h), append(b.places, paint.R(at.X, at.Y, width+1, hintRow))
		at.X, height = at.X+width+hintGap, at.Y+hintRow+padding
	}
	b.Rect = area.CutBottom(height)
}

// Draw draws the bar.
func (b *HintBar) Draw(c *paint.Canvas) {
	c.Fill(b.Rect, paint.Panel)
	for i, h := range b.hints {
		h.Draw(c, b.places[i].Moved(b.Rect.Min()), paint.Dim)
	}
}
