package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/porta/porta/ai/panel/paint"
)

// Source is where a [Frame] gets its input: the real devices, or a test's (see package uitest).
type Source interface {
	// Read is called once a frame, with an empty Input to fill.
	Read(*Input)
	// KeyName is what a key types with no modifier, or "" if that is not known.
	KeyName(ebiten.Key) string
	// FirstDevice is the one to assume until the user has touched any.
	FirstDevice() Device
}

// Input is what the devices did in one frame. Places are in device pixels, and keys are places on the keyboard.
type Input struct {
	Mouse                                  paint.Vec
	MousePressed, MouseDown, MouseReleased bool
	Wheel                                  float64 // In notches.

	Touches []Touch

	KeysHeld, KeysPressed []ebiten.Key
	Typed                 []rune

	Stick   paint.Vec // A gamepad's left stick, from -1 to 1.
	PadHeld PadButtons

	LeftWindow bool // The user has just turned to another window or tab.
}

// Touch is a finger on the screen.
type Touch struct {
	ID      ebiten.TouchID
	At      paint.Vec
	IsBrief bool // It came and went between two frames.
}

func (in *Input) clear() {
	*in = Input{
		Touches: in.Touches[:0], KeysHeld: in.KeysHeld[:0], KeysPressed: in.KeysPressed[:0], Typed: in.Typed[:0],
	}
}

// devices is the Source of a running game.
type devices struct {
	page       *page
	touches    []ebiten.TouchID
	gamepads   []ebiten.GamepadID
	wasFocused bool
}

func (d *devices) FirstDevice() Device { return d.page.firstDevice() }

func (d *devices) KeyName(key ebiten.Key) string { return d.page.keyName(key) }

func (d *devices) Read(in *Input) {
	readMouse(in)
	d.touches = ebiten.AppendTouchIDs(d.touches[:0])
	for _, id := range d.touches {
		in.Touches = append(in.Touches, Touch{ID: id, At: pixel(ebiten.TouchPosition(id))})
	}
	in.KeysHeld = inpututil.AppendPressedKeys(in.KeysHeld)
	in.KeysPressed = inpututil.AppendJustPressedKeys(in.KeysPressed)
	in.Typed = ebiten.AppendInputChars(in.Typed)
	d.gamepads = ebiten.AppendGamepadIDs(d.gamepads[:0])
	for _, id := range d.gamepads {
		readGamepad(in, id)
	}
	isFocused := ebiten.IsFocused()
	in.LeftWindow, d.wasFocused = d.wasFocused && !isFocused, isFocused
	d.page.complete(in)
}

func pixel(x, y int) paint.Vec { return paint.V(float64(x), float64(y)) }

func readMouse(in *Input) {
	in.Mouse = pixel(ebiten.CursorPosition())
	in.MousePressed = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	in.MouseDown = in.MousePressed || ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	in.MouseReleased = inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	_, in.Wheel = ebiten.Wheel()
	if math.Abs(in.Wheel) > 20 { // A notch is 1 on a desktop and about 100 in a browser.
		in.Wheel /= 100
	}
}

// readGamepad adds to what other gamepads are doing, so that any of them will do.
func readGamepad(in *Input, id ebiten.GamepadID) {
	in.Stick = in.Stick.Plus(
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
	)
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		if ebiten.IsStandardGamepadButtonPressed(id, button) {
			in.PadHeld |= 1 << button
		}
	}
}
