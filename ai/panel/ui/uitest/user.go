// Package uitest plays the user of a screen that is built with package ui, with no window. Start at [New].
package uitest

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// User has a mouse, fingers, a keyboard and a gamepad. Each thing that it does runs as many frames as it takes.
// Places are in logical pixels.
type User struct {
	// Frame is for the screen under test to use.
	Frame *ui.Frame
	// Layout is what the keys type, where that is not as on a US keyboard.
	Layout map[ebiten.Key]string
	// Holding is what stays down from frame to frame.
	Holding ui.Input

	t        testing.TB
	device   ui.Device
	runFrame func()
}

// New returns a user who has a device in hand. runFrame takes the screen through one frame, with [User.Frame].
func New(t testing.TB, canvas *paint.Canvas, device ui.Device, runFrame func()) *User {
	u := &User{t: t, device: device, runFrame: runFrame}
	u.Frame = ui.NewFrameOn(canvas, source{u})
	return u
}

type source struct{ *User }

func (s source) FirstDevice() ui.Device { return s.device }

func (s source) Read(in *ui.Input) {
	touches, held := append(in.Touches, s.Holding.Touches...), append(in.KeysHeld, s.Holding.KeysHeld...)
	*in = s.Holding
	in.Touches, in.KeysHeld = touches, held
	s.Holding.KeysPressed, s.Holding.Typed, s.Holding.Wheel = nil, nil, 0
	s.Holding.MousePressed, s.Holding.MouseReleased, s.Holding.LeftWindow = false, false, false
}

func (s source) KeyName(place ebiten.Key) string {
	if name, ok := s.Layout[place]; ok {
		return name
	}
	if place >= ebiten.KeyA && place <= ebiten.KeyZ {
		return strings.ToLower(place.String())
	}
	return ""
}

// Wait lets some frames pass.
func (u *User) Wait(frames int) {
	for range frames {
		u.runFrame()
	}
}

// settle gives a screen that has been asked for the time to open and to show its controls.
func (u *User) settle() { u.Wait(2) }

// Press presses some keys together, and lets them go.
func (u *User) Press(places ...ebiten.Key) {
	held := u.Holding.KeysHeld
	u.Holding.KeysPressed, u.Holding.KeysHeld = places, slices.Concat(held, places)
	for _, place := range places {
		u.Holding.Typed = append(u.Holding.Typed, []rune(source{u}.KeyName(place))...)
	}
	u.Wait(1)
	u.Holding.KeysHeld = held
	u.settle()
}

// Type types some characters.
func (u *User) Type(text string) {
	u.Holding.Typed = []rune(text)
	u.settle()
}

// Push presses buttons of the gamepad, and lets them go.
func (u *User) Push(buttons ui.PadButtons) {
	u.Holding.PadHeld |= buttons
	u.Wait(1)
	u.Holding.PadHeld &^= buttons
	u.settle()
}

func (u *User) pixel(at paint.Vec) paint.Vec { return at.Times(u.Frame.Canvas.Scale) }

// ClickAt clicks the mouse.
func (u *User) ClickAt(at paint.Vec) {
	u.Holding.Mouse, u.Holding.MousePressed, u.Holding.MouseDown = u.pixel(at), true, true
	u.Wait(1)
	u.Holding.MouseDown, u.Holding.MouseReleased = false, true
	u.Wait(1)
	u.settle()
}

// Touch puts a finger down, or moves it, and leaves it there. No frame passes.
func (u *User) Touch(finger ebiten.TouchID, at paint.Vec) {
	touch := ui.Touch{ID: finger, At: u.pixel(at)}
	if i := slices.IndexFunc(u.Holding.Touches, func(t ui.Touch) bool { return t.ID == finger }); i >= 0 {
		u.Holding.Touches[i] = touch
	} else {
		u.Holding.Touches = append(u.Holding.Touches, touch)
	}
}

// Lift takes fingers off the screen.
func (u *User) Lift(fingers ...ebiten.TouchID) {
	isLifted := func(t ui.Touch) bool { return slices.Contains(fingers, t.ID) }
	u.Holding.Touches = slices.DeleteFunc(u.Holding.Touches, isLifted)
	u.Wait(1)
	u.settle()
}

// The fingers that TapAt, Swipe and Pinch use, apart from any that a test holds down.
const forefinger, thumb ebiten.TouchID = 100, 101

// TapAt taps with a finger.
func (u *User) TapAt(at paint.Vec) { u.Swipe(at, at) }

// Swipe drags a finger.
func (u *User) Swipe(from, to paint.Vec) {
	for _, at := range []paint.Vec{from, from.Add(to).Times(0.5), to} {
		u.Touch(forefinger, at)
		u.Wait(1)
	}
	u.Lift(forefinger)
}

// Pinch spreads two fingers about a point, by a factor.
func (u *User) Pinch(about paint.Vec, factor float64) {
	for _, reach := range []float64{30, 30 * factor} {
		u.Touch(forefinger, about.Plus(reach, 0))
		u.Touch(thumb, about.Plus(-reach, 0))
		u.Wait(1)
	}
	u.Lift(forefinger, thumb)
}
