package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
)

// PadButtons is a set of a gamepad's buttons.
type PadButtons uint32

// The buttons. The four under the right thumb go by their places, since makers disagree about their letters.
const (
	PadSouth PadButtons = 1 << ebiten.StandardGamepadButtonRightBottom
	PadEast  PadButtons = 1 << ebiten.StandardGamepadButtonRightRight
	PadWest  PadButtons = 1 << ebiten.StandardGamepadButtonRightLeft
	PadNorth PadButtons = 1 << ebiten.StandardGamepadButtonRightTop

	PadLeftBumper  PadButtons = 1 << ebiten.StandardGamepadButtonFrontTopLeft
	PadRightBumper PadButtons = 1 << ebiten.StandardGamepadButtonFrontTopRight
	PadSelect      PadButtons = 1 << ebiten.StandardGamepadButtonCenterLeft
	PadStart       PadButtons = 1 << ebiten.StandardGamepadButtonCenterRight

	PadUp    PadButtons = 1 << ebiten.StandardGamepadButtonLeftTop
	PadDown  PadButtons = 1 << ebiten.StandardGamepadButtonLeftBottom
	PadLeft  PadButtons = 1 << ebiten.StandardGamepadButtonLeftLeft
	PadRight PadButtons = 1 << ebiten.StandardGamepadButtonLeftRight
)

type gamepad struct{ held, pressed PadButtons }

// A stick at rest is seldom quite in the middle.
const deadZone = 0.4

// read takes the stick for the direction pad.
func (g *gamepad) read(in *Input) {
	x, y := Compass(in.Stick, deadZone)
	held := in.PadHeld | [...]PadButtons{PadLeft, 0, PadRight}[x+1] | [...]PadButtons{PadUp, 0, PadDown}[y+1]
	g.held, g.pressed = held, held&^g.held
}

// appendKeys adds the keys that some buttons stand for.
func (b PadButtons) appendKeys(keys []ebiten.Key) []ebiten.Key {
	for _, stand := range [...]struct {
		buttons PadButtons
		key     ebiten.Key
	}{
		{PadUp, ebiten.KeyUp}, {PadDown, ebiten.KeyDown}, {PadLeft, ebiten.KeyLeft}, {PadRight, ebiten.KeyRight},
		{PadSouth, ebiten.KeyEnter}, {PadEast | PadStart, ebiten.KeyEscape}, {PadSelect, ebiten.KeyTab},
	} {
		if b&stand.buttons != 0 {
			keys = append(keys, stand.key)
		}
	}
	return keys
}

// PadPressed reports whether any of a gamepad's buttons has just gone down, other than to press a control.
func (f *Frame) PadPressed(buttons PadButtons) bool {
	if f.focus.isPressed {
		buttons &^= PadSouth
	}
	return !f.blocked && f.gamepad.pressed&buttons != 0
}

// Compass is the nearest of eight directions to a stick's, as -1, 0 or 1 on each axis.
// A push that is too short is none.
func Compass(push paint.Vec, shortest float64) (x, y int) {
	if push.Length() < shortest {
		return 0, 0
	}
	const eighth = math.Pi / 4
	nearest := paint.Polar(1, math.Round(math.Atan2(push.Y, push.X)/eighth)*eighth)
	return int(math.Round(nearest.X)), int(math.Round(nearest.Y))
}
