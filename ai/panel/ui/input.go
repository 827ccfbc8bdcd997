// Package ui gives the panels, and any game that likes them, a frame's input and its buttons, sliders and key
// hints. Start at [Frame].
package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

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
	typed             []rune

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
	x, y := ebiten.CursorPosition()
	cursor := paint.V(float64(x), float64(y)).Times(1 / f.Canvas.Scale)
	f.Screen, f.Elapsed, f.Cursor, f.moved = screen, elapsed, cursor, cursor.Sub(f.Cursor)

	pressed := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	if pressed {
		f.pressedAt, f.moved, f.dragging, f.covered = cursor, paint.Vec{}, false, covers(f.shown, cursor)
	}
	f.down = pressed || ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	if f.down && !f.dragging && cursor.Sub(f.pressedAt).Length() > clickSlack {
		f.dragging, f.moved = true, cursor.Sub(f.pressedAt)
	}
	f.released = inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)

	// A notch is 1 on a desktop and about 100 in a browser.
	_, f.wheel = ebiten.Wheel()
	if max(f.wheel, -f.wheel) > 20 {
		f.wheel /= 100
	}
	f.typed = ebiten.AppendInputChars(f.typed[:0])
}

// End puts on show the controls that this frame asked for.
func (f *Frame) End() { f.shown, f.asked = f.asked, f.shown[:0] }

// Pressed reports whether any of the keys has just gone down.
func (f *Frame) Pressed(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, inpututil.IsKeyJustPressed)
}

// Held reports whether any of the keys is down.
func (f *Frame) Held(keys ...ebiten.Key) bool { return slices.ContainsFunc(keys, ebiten.IsKeyPressed) }

// Typed counts the characters among these that were typed. Unlike key presses,
// characters follow the keyboard's layout, repeat, and survive a slow frame.
func (f *Frame) Typed(characters ...rune) (count int) {
	for _, r := range f.typed {
		if slices.Contains(characters, r) {
			count++
		}
	}
	return count
}

// Direction is where the arrows or WASD point: -1, 0 or 1 on each axis.
func (f *Frame) Direction() (x, y int) {
	one := func(keys ...ebiten.Key) int {
		if f.Held(keys...) {
			return 1
		}
		return 0
	}
	right, left := one(ebiten.KeyD, ebiten.KeyRight), one(ebiten.KeyA, ebiten.KeyLeft)
	down, up := one(ebiten.KeyS, ebiten.KeyDown), one(ebiten.KeyW, ebiten.KeyUp)
	return right - left, down - up
}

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

// Wheel is the notches turned while over a rectangle.
func (f *Frame) Wheel(over paint.Rect) float64 {
	if over.Contains(f.Cursor) {
		return f.wheel
	}
	return 0
}
