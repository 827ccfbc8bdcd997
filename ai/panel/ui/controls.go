package ui

import (
	"math"
	"slices"

	"github.com/porta/porta/ai/panel/paint"
)

// Controls are asked for afresh each frame, where the layout puts them, and
// answer at once. They are drawn last, over all else.

type control struct {
	label    string
	place    paint.Rect
	on       bool
	disabled bool
	isSlider bool
	fraction float64 // Of a slider.
}

// covers reports whether a control is at a point.
func covers(controls []control, at paint.Vec) bool {
	return slices.ContainsFunc(controls, func(c control) bool { return c.place.Contains(at) })
}

// wasShown keeps a control from taking a click that was aimed at what it has replaced.
func (f *Frame) wasShown(place paint.Rect) bool {
	return slices.ContainsFunc(f.shown, func(c control) bool { return c.place == place })
}

func buttonFont(height float64) paint.Style {
	return paint.Font(min(max(height*0.42, 12), 17), paint.Paper)
}

// Button shows a button, and reports whether it has been clicked.
func (f *Frame) Button(label string, place paint.Rect) bool { return f.Toggle(label, place, false) }

// Toggle is a Button that is lit while on.
func (f *Frame) Toggle(label string, place paint.Rect, on bool) bool {
	return f.button(control{label: label, place: place, on: on})
}

func (f *Frame) ask(c control) {
	if !f.blocked {
		f.asked = append(f.asked, c)
	}
}

func (f *Frame) button(c control) bool {
	f.ask(c)
	return f.released && !c.disabled && f.wasShown(c.place) && c.place.Contains(f.pressedAt) && c.place.Contains(f.Cursor)
}

// ButtonWidth is the room that [Frame.Next] takes from a row of some height.
func (f *Frame) ButtonWidth(label string, height float64) float64 {
	return f.Canvas.Width(label, buttonFont(height)) + buttonPadding + buttonGap
}

const buttonPadding, buttonGap = 16, 4

// Next is a Toggle as wide as its label, cut off the left of a row. If the row
// has no room left, there is none.
func (f *Frame) Next(label string, row *paint.Rect, on bool) bool {
	return f.next(control{label: label, on: on}, row)
}

// NextIf is [Frame.Next] for a button that is greyed out unless it can be used.
func (f *Frame) NextIf(usable bool, label string, row *paint.Rect, on bool) bool {
	return f.next(control{label: label, on: on, disabled: !usable}, row)
}

func (f *Frame) next(c control, row *paint.Rect) bool {
	width := f.ButtonWidth(c.label, row.H) - buttonGap
	if width > row.W {
		return false
	}
	c.place = row.CutLeft(width)
	row.CutLeft(buttonGap)
	return f.button(c)
}

const knobWidth = 14

// Slider shows a slider at a value from 0 to most, and returns where the user has moved it.
func (f *Frame) Slider(place paint.Rect, value, most int) int {
	if track := place.Inset(knobWidth/2, 0); f.down && track.W > 0 && f.wasShown(place) && place.Contains(f.pressedAt) {
		value = int(math.Round(min(max((f.Cursor.X-track.X)/track.W, 0), 1) * float64(most)))
	}
	f.ask(control{place: place, isSlider: true, fraction: float64(value) / float64(max(1, most))})
	return value
}

// DrawControls draws those that the last frame asked for.
func (f *Frame) DrawControls(c *paint.Canvas) {
	const radius = 6
	for _, control := range f.shown {
		place := control.place
		if control.isSlider {
			c.Card(place, radius, 1, paint.Raised.Mix(paint.Night, 0.4), paint.Edge)
			place = paint.R(place.X+(place.W-knobWidth)*control.fraction, place.Y, knobWidth, place.H)
		}
		fill, edge := paint.Raised, paint.Edge
		if control.on || control.isSlider {
			fill, edge = paint.Edge, paint.Amber
		}
		font := buttonFont(control.place.H).Centred()
		switch {
		case control.disabled:
			fill, edge, font.Color = paint.Panel, paint.Raised, paint.Dim.Mix(paint.Panel, 0.4)
		case f.down && control.place.Contains(f.pressedAt):
			fill = fill.Mix(paint.Night, 0.4)
		case control.place.Contains(f.Cursor) && !f.ByTouch():
			fill = fill.Mix(paint.Violet, 0.3)
		}
		c.Card(place, radius, 1, fill, edge)
		c.Text(control.label, control.place, font)
	}
}
