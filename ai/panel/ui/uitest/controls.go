package uitest

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// Captions are those of the controls on show.
func (u *User) Captions() (captions []string) {
	for caption := range u.Frame.Controls() {
		captions = append(captions, caption)
	}
	return captions
}

// find prefers a caption that is all of the text to one that starts with it.
func (u *User) find(start string) (found paint.Rect, ok bool) {
	for caption, place := range u.Frame.Controls() {
		if caption == start || !ok && strings.HasPrefix(caption, start) {
			found, ok = place, true
		}
	}
	return found, ok
}

// Sees reports whether a control's caption starts with some text.
func (u *User) Sees(start string) bool {
	_, ok := u.find(start)
	return ok
}

// Place is that of the control whose caption starts with some text, and fails the test if there is none.
func (u *User) Place(start string) paint.Rect {
	u.t.Helper()
	place, ok := u.find(start)
	if !ok {
		u.t.Fatalf("there is no %q among %q", start, u.Captions())
	}
	return place
}

// Choose works a control with the device that the user began with, and no other:
// by a tap, or by moving the focus to it.
func (u *User) Choose(start string) {
	u.t.Helper()
	if u.device == ui.Finger {
		const pastADoubleTap = 31
		u.Wait(pastADoubleTap)
		u.TapAt(u.Place(start).Centre())
		return
	}
	next, enter := func() { u.Press(ebiten.KeyTab) }, func() { u.Press(ebiten.KeyEnter) }
	if u.device == ui.Gamepad {
		next, enter = func() { u.Push(ui.PadSelect) }, func() { u.Push(ui.PadSouth) }
	}
	for range len(u.Captions()) + 1 {
		if u.Frame.HasFocus(u.Place(start)) {
			enter()
			return
		}
		next()
	}
	u.t.Fatalf("the focus never comes to %q", start)
}

// CheckLayout fails the test for each control that is off the screen, on another,
// or too small for its caption or a finger.
func (u *User) CheckLayout() {
	u.t.Helper()
	const hair = 0.5
	var earlier []paint.Rect
	for caption, place := range u.Frame.Controls() {
		inner := place.Inset(hair, hair)
		if screen := u.Frame.Screen; !screen.Contains(inner.Min()) || !screen.Contains(inner.Max()) {
			u.t.Errorf("%q at %v is off the screen of %v", caption, place, screen)
		}
		for _, other := range earlier {
			if other.Overlaps(inner) {
				u.t.Errorf("%q at %v is on another control, at %v", caption, place, other)
			}
		}
		if u.Frame.IsCut(place) || u.Frame.ByTouch() && min(place.W, place.H) < 26 {
			u.t.Errorf("%q has only %v by %v", caption, place.W, place.H)
		}
		earlier = append(earlier, place)
	}
}
