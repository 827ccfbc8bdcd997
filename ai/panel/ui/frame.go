// Package ui gives the panels, and any game that likes them, a frame's input and its buttons, sliders, text
// fields and key hints. Start at [Frame].
//
// Whatever is built of them works on every device. A finger points as the mouse does, and a pinch zooms. Tab and the
// arrows move among the controls, and Enter presses one. A gamepad's buttons stand for those keys.
package ui

import (
	"time"

	"github.com/porta/porta/ai/panel/paint"
)

// Device is what the user is playing with.
type Device uint8

// The devices.
const (
	Keyboard Device = iota // With or without a mouse.
	Finger
	Gamepad
)

// Frame is what there is to work with in one Update.
type Frame struct {
	Canvas  *paint.Canvas // For measuring; drawing waits for Draw.
	Screen  paint.Rect
	Elapsed time.Duration // Since the last frame.
	Cursor  paint.Vec

	source  Source
	input   Input
	device  Device
	blocked bool

	fingers  fingers
	pointer  pointer
	press    press
	keyboard keyboard
	gamepad  gamepad
	focus    focus

	shown, asked []control // In the last frame, and so far in this.
}

// NewFrame returns a Frame on the real devices, to be advanced with Begin and End.
func NewFrame(canvas *paint.Canvas) *Frame { return NewFrameOn(canvas, &devices{page: listenToPage()}) }

// NewFrameOn is [NewFrame] for input from elsewhere.
func NewFrameOn(canvas *paint.Canvas, source Source) *Frame {
	return &Frame{Canvas: canvas, source: source, device: source.FirstDevice()}
}

// Begin reads the input.
func (f *Frame) Begin(screen paint.Rect, elapsed time.Duration) {
	f.Screen, f.Elapsed, f.blocked = screen, elapsed, false
	f.noticeTouch()
	f.input.clear()
	f.source.Read(&f.input)

	f.fingers.read(f.input.Touches, f.Canvas.Scale)
	pointing := f.pointer.read(&f.input, f.fingers.pointing, f.Canvas.Scale)
	f.followPress(pointing)
	f.gamepad.read(&f.input)
	f.keyboard.read(&f.input, f.source, &f.gamepad, elapsed)
	switch {
	case f.gamepad.pressed != 0:
		f.device = Gamepad
	case len(f.input.KeysPressed) > 0 || pointing.isMouseInUse:
		f.device = Keyboard
	}
	f.moveFocus()
}

// noticeTouch waits until the finger has been lifted: controls grow for fingers, and must not move from under one.
func (f *Frame) noticeTouch() {
	if f.press.released && f.pointer.byTouch {
		f.device = Finger
	}
}

// Device is the one that the user last used.
func (f *Frame) Device() Device { return f.device }

// ByTouch reports whether the user is pointing with a finger, and so may have no keyboard.
func (f *Frame) ByTouch() bool { return f.device == Finger }

// IsUpright reports whether the screen is taller than it is wide, so that things are better stacked than side by side.
func (f *Frame) IsUpright() bool { return f.Screen.H > f.Screen.W }

// IsSmall reports whether the screen, like a phone's, has room for only one panel beside the game.
func (f *Frame) IsSmall() bool {
	const roomyWidth, roomyHeight = 900, 520
	return f.IsUpright() || f.Screen.W < roomyWidth || f.Screen.H < roomyHeight
}

// LeftWindow reports whether the user has just turned to another window or tab.
func (f *Frame) LeftWindow() bool { return f.input.LeftWindow }

// Block is for a question that must be answered first. The rest of the frame gets no input, and shows no controls.
func (f *Frame) Block() {
	f.press.down, f.press.released, f.press.wheel, f.blocked = false, false, 0, true
}

// End puts on show the controls that this frame asked for.
func (f *Frame) End() {
	f.shown, f.asked = f.asked, f.shown[:0]
	f.keepFocus()
}
