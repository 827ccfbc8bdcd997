// Package ui gives the panels, and any game that likes them, a frame's input and its buttons, sliders, text
// fields and key hints. A finger works as the mouse does, and a pinch as its wheel. Start at [Frame].
package ui

import (
	"time"

	"github.com/porta/porta/ai/panel/paint"
)

// Frame is what there is to work with in one Update.
type Frame struct {
	Canvas  *paint.Canvas // For measuring; drawing waits for Draw.
	Screen  paint.Rect
	Elapsed time.Duration // Since the last frame.
	Cursor  paint.Vec

	pressedAt, moved  paint.Vec
	down, released    bool
	dragging, covered bool // covered is a press that began on a control.
	wheel             float64
	blocked           bool
	pointer           pointer
	keyboard          keyboard

	shown, asked []control // In the last frame, and so far in this.
}

// NewFrame returns a Frame to be advanced with Begin and End.
func NewFrame(canvas *paint.Canvas) *Frame {
	return &Frame{Canvas: canvas}
}

// A press that strays further than this is a drag, not a click.
const clickSlack = 5

// Begin reads the input.
func (f *Frame) Begin(screen paint.Rect, elapsed time.Duration) {
	now := f.pointer.read(f.Canvas.Scale)
	f.Screen, f.Elapsed, f.Cursor, f.moved = screen, elapsed, now.at, now.at.Sub(f.Cursor)
	if now.pressed {
		f.pressedAt, f.moved, f.dragging, f.covered = now.at, paint.Vec{}, false, covers(f.shown, now.at)
	}
	f.down, f.released, f.wheel, f.blocked = now.down, now.released, now.wheel, false
	slack := float64(clickSlack)
	if f.ByTouch() {
		slack *= 2
	}
	if f.down && !f.dragging && now.at.Sub(f.pressedAt).Length() > slack {
		f.dragging, f.moved = true, now.at.Sub(f.pressedAt)
	}
	f.keyboard.read(elapsed)
}

// ByTouch reports whether the user last pointed with a finger, and so may have no keyboard.
func (f *Frame) ByTouch() bool { return f.pointer.byTouch }

// Block is for a question that must be answered first. The rest of the frame gets no input, and shows no controls.
func (f *Frame) Block() {
	f.down, f.released, f.wheel, f.blocked = false, false, 0, true
}

// End puts on show the controls that this frame asked for.
func (f *Frame) End() { f.shown, f.asked = f.asked, f.shown[:0] }

func (f *Frame) began(in paint.Rect) bool { return !f.covered && in.Contains(f.pressedAt) }

// Clicked reports a click in a rectangle, but not on a control.
func (f *Frame) Clicked(in paint.Rect) bool { return f.released && !f.dragging && f.began(in) }

// Down reports whether the button is held, having been pressed in a rectangle.
func (f *Frame) Down(in paint.Rect) bool { return f.down && f.began(in) }

// Drag is this frame's part of a drag that began in a rectangle.
func (f *Frame) Drag(in paint.Rect) paint.Vec {
	if f.dragging && f.Down(in) {
		return f.moved
	}
	return paint.Vec{}
}

// Dragged is where a drag began, from when it is plainly not a click until the frame in which it is dropped.
func (f *Frame) Dragged() (from paint.Vec, dropped, ok bool) {
	return f.pressedAt, f.released, f.dragging && !f.covered && (f.down || f.released)
}

// Wheel is the notches turned while over a rectangle.
func (f *Frame) Wheel(over paint.Rect) float64 {
	if over.Contains(f.Cursor) {
		return f.wheel
	}
	return 0
}

// Moved reports whether the pointer has moved in this frame.
func (f *Frame) Moved() bool { return f.moved != paint.Vec{} }
