package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
)

// The focus is the control that keys work. Tab brings it, and then it has the arrows and Enter until Esc or a click
// sends it away. There is none while Tab is claimed.
type focus struct {
	isOn  bool
	place paint.Rect
	label string

	isPressed bool // In this frame.
	slid      int
	steered   paint.Vec

	suggested, lastSuggested paint.Rect // In this frame and the one before.
}

// Suggest makes a menu of the controls on show: the one at a place gets the focus when it appears, or when no other has
// it, and Esc is left for going back. Call it in each frame.
func (f *Frame) Suggest(place paint.Rect) {
	if !f.blocked {
		f.focus.suggested = place
	}
}

// HasFocus reports whether keys would work the control at a place.
func (f *Frame) HasFocus(place paint.Rect) bool { return f.focus.isOn && f.focus.place == place }

// IsFocused reports whether any control has the focus, and with it the arrows and Enter.
func (f *Frame) IsFocused() bool { return f.focus.isOn }

func (c *focus) give(to control) { c.isOn, c.place, c.label = true, to.place, to.label }

// moveFocus handles the keys of the focus, which the rest of the frame does not see.
func (f *Frame) moveFocus() {
	c, keys := &f.focus, &f.keyboard
	c.isPressed, c.slid, c.suggested, c.lastSuggested = false, 0, paint.Rect{}, c.suggested
	c.steered = paint.Vec{}
	isMenu := c.lastSuggested.W > 0
	if f.IsClaimed(ebiten.KeyTab) || !isMenu && (f.press.down || f.press.released) {
		c.isOn = false
		return
	}
	if keys.take(ebiten.KeyTab, true) && !f.Control() && !keys.alt() {
		f.tab()
	}
	if !c.isOn {
		return
	}
	c.isPressed = keys.take(ebiten.KeyEnter, false) || keys.take(ebiten.KeyNumpadEnter, false)
	for _, arrow := range [...]struct {
		key ebiten.Key
		way paint.Vec
	}{
		{ebiten.KeyUp, paint.V(0, -1)}, {ebiten.KeyDown, paint.V(0, 1)},
		{ebiten.KeyLeft, paint.V(-1, 0)}, {ebiten.KeyRight, paint.V(1, 0)},
	} {
		if keys.take(arrow.key, true) {
			f.nudge(arrow.way)
		}
	}
	if !isMenu && keys.take(ebiten.KeyEscape, false) {
		c.isOn = false
	}
}

func (f *Frame) shownAt(place paint.Rect) int {
	return slices.IndexFunc(f.shown, func(c control) bool { return c.place == place })
}

// tab goes to the next control in reading order, or with Shift to the one before, and round at the ends.
func (f *Frame) tab() {
	order := slices.DeleteFunc(slices.Clone(f.shown), func(c control) bool { return c.disabled })
	if len(order) == 0 {
		return
	}
	slices.SortStableFunc(order, func(a, b control) int { return a.place.Compare(b.place) })
	if f.Shift() {
		slices.Reverse(order)
	}
	at := slices.IndexFunc(order, func(c control) bool { return f.HasFocus(c.place) })
	f.focus.give(order[(at+1)%len(order)])
}

// nudge works a slider or a surface that has the focus, or else the focus to the nearest control that way.
func (f *Frame) nudge(way paint.Vec) {
	from := f.focus.place
	if at := f.shownAt(from); at >= 0 && f.shown[at].isSlider && way.X != 0 {
		f.focus.slid = int(way.X)
		return
	}
	if at := f.shownAt(from); at >= 0 && f.shown[at].isSurface {
		f.focus.steered = way
		return
	}
	const detour = 4 // Being out of line counts this much more than being far.
	along := func(v paint.Vec) float64 { return v.X*way.X + v.Y*way.Y }
	across := func(v paint.Vec) float64 { return math.Abs(v.X*way.Y + v.Y*way.X) }
	least := math.Inf(1)
	for _, c := range f.shown {
		gap, offset := from.Gap(c.place), c.place.Centre().Sub(from.Centre())
		touchesThatSide := gap == paint.Vec{} && along(offset) > across(offset)
		isThatWay := along(gap) > 0 || touchesThatSide
		cost := along(gap) + detour*across(gap) + offset.Length()/100
		if isThatWay && !c.disabled && cost < least {
			least = cost
			f.focus.give(c)
		}
	}
}

// keepFocus follows the control that has the focus if it has moved, and gives it to a menu that has just appeared.
func (f *Frame) keepFocus() {
	c := &f.focus
	at := f.shownAt(c.place)
	if at < 0 {
		at = slices.IndexFunc(f.shown, func(shown control) bool { return shown.label == c.label })
	}
	if c.suggested != c.lastSuggested || !c.isOn || at < 0 {
		at = f.shownAt(c.suggested)
	}
	c.isOn = at >= 0
	if c.isOn {
		c.give(f.shown[at])
	}
}
