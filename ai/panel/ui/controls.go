package ui

import (
	"iter"
	"math"
	"strings"

	"github.com/porta/porta/ai/panel/paint"
)

// Controls are asked for afresh each frame, where the layout puts them, and
// answer at once. They are drawn last, over all else.

type control struct {
	label     string
	place     paint.Rect
	on        bool
	disabled  bool
	isSlider  bool
	isBare    bool // Its owner draws it.
	isSurface bool
	fraction  float64 // Of a slider.
}

func buttonFont(height float64) paint.Style {
	return paint.Font(min(max(height*0.38, 12), 16), paint.Paper)
}

// ButtonHeight suits the device in use: a finger needs more than a mouse.
func (f *Frame) ButtonHeight() float64 {
	if f.ByTouch() {
		return 34
	}
	return 24
}

// Button shows a button, and reports whether it has been pressed. A label may end with a key in brackets, as in
// "Run (Space)", which is left out unless a keyboard is in use.
func (f *Frame) Button(label string, place paint.Rect) bool { return f.Toggle(label, place, false) }

// Toggle is a Button that is lit while on.
func (f *Frame) Toggle(label string, place paint.Rect, on bool) bool {
	return f.button(control{label: label, place: place, on: on})
}

// Target is a Button that the caller draws, such as a row of a list. Only the focus is drawn on it.
// A drag that begins on it does not press it, and is the list's [Frame.Drag].
func (f *Frame) Target(name string, place paint.Rect) bool {
	return f.button(control{label: name, place: place, isBare: true})
}

func (f *Frame) ask(c control) {
	if !f.blocked {
		f.asked = append(f.asked, c)
	}
}

func (f *Frame) button(c control) bool {
	f.ask(c)
	isClicked := f.press.released && f.press.isOn(c.place) && c.place.Distance(f.Cursor) <= fingerReach
	isClicked = isClicked && !(c.isBare && f.press.dragging)
	isEntered := f.focus.isPressed && f.HasFocus(c.place) && !f.blocked
	return !c.disabled && (isClicked || isEntered)
}

// caption is a label as it is shown.
func (f *Frame) caption(label string) string {
	name, key, _ := strings.CutLast(label, " (")
	if f.device != Keyboard && strings.HasSuffix(key, ")") {
		return strings.TrimRight(name, " ")
	}
	return label
}

// ButtonWidth is the room that [Frame.Next] takes from a row of some height.
func (f *Frame) ButtonWidth(label string, height float64) float64 {
	return f.Canvas.Width(f.caption(label), buttonFont(height)) + buttonPadding + buttonGap
}

const buttonPadding, buttonGap = 16, 4

// Next is a Toggle as wide as its label, cut off the left of a row. If the row
// has no room left there is none, so where that may be, use [Rows].
func (f *Frame) Next(label string, row *paint.Rect, on bool) bool {
	return f.NextIf(true, label, row, on)
}

// NextIf is [Frame.Next] for a button that is greyed out unless it can be used.
func (f *Frame) NextIf(usable bool, label string, row *paint.Rect, on bool) bool {
	width := f.ButtonWidth(label, row.H) - buttonGap
	if width > row.W {
		return false
	}
	place := row.CutLeft(width)
	row.CutLeft(buttonGap)
	return f.button(control{label: label, place: place, on: on, disabled: !usable})
}

// Last is [Frame.Next] from the right of a row.
func (f *Frame) Last(label string, row *paint.Rect, on bool) bool {
	place := row.CutRight(f.ButtonWidth(label, row.H) - buttonGap)
	row.CutRight(buttonGap)
	return f.Toggle(label, place, on)
}

const knobWidth = 14

// Slider shows a slider at a value from 0 to most, and returns where the user has moved it.
func (f *Frame) Slider(place paint.Rect, value, most int) int {
	track := place.Inset(knobWidth/2, 0)
	if (f.press.down || f.press.released) && f.press.isOn(place) && track.W > 0 {
		value = int(math.Round((f.Cursor.X - track.X) / track.W * float64(most)))
	} else if f.HasFocus(place) && !f.blocked {
		value += f.focus.slid
	}
	value = min(max(value, 0), most)
	f.ask(control{place: place, isSlider: true, fraction: float64(value) / float64(max(1, most))})
	return value
}

// Controls gives the caption and place of each control on show. A slider has no caption.
func (f *Frame) Controls() iter.Seq2[string, paint.Rect] {
	return func(yield func(string, paint.Rect) bool) {
		for _, c := range f.shown {
			if !yield(f.caption(c.label), c.place) {
				return
			}
		}
	}
}

// IsCut reports whether the control at a place is too narrow for its caption.
func (f *Frame) IsCut(place paint.Rect) bool {
	at := f.shownAt(place)
	return at >= 0 && !f.shown[at].isBare && f.Canvas.Width(f.caption(f.shown[at].label), buttonFont(place.H)) > place.W
}
