package ui

import (
	"slices"

	"github.com/porta/porta/ai/panel/paint"
)

// Steering is what the keys ask of a surface in one frame.
type Steering struct {
	IsFocused bool
	Way       paint.Vec // Of an arrow: -1, 0 or 1 on each axis.
	Entered   bool
}

// Surface is a place that Tab stops at, and that then has the arrows and Enter for itself, such as a diagram or a list.
// The caller draws it. Clicks and drags on it are those of the background.
func (f *Frame) Surface(name string, place paint.Rect) Steering {
	f.ask(control{label: name, place: place, isBare: true, isSurface: true})
	if !f.HasFocus(place) || f.blocked {
		return Steering{}
	}
	return Steering{IsFocused: true, Way: f.focus.steered, Entered: f.focus.isPressed}
}

// TakeTyped is [Frame.Typed], and hides those characters from the rest of the frame.
func (f *Frame) TakeTyped(characters ...rune) int {
	count := f.Typed(characters...)
	if count > 0 {
		f.input.Typed = slices.DeleteFunc(f.input.Typed, func(r rune) bool { return slices.Contains(characters, r) })
	}
	return count
}
