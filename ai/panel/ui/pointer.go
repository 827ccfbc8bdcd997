package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/porta/porta/ai/panel/paint"
)

// WheelZoom is how much a notch of the wheel should zoom for a pinch to keep things under the fingers.
const WheelZoom = 1.15

// A pointer is the mouse or a finger, whichever was used last. In a browser no mouse events follow a touch.
type pointer struct {
	mouse, at paint.Vec
	byTouch   bool

	touches  []ebiten.TouchID
	finger   ebiten.TouchID
	touching bool
	spread   float64 // Between two fingers, or 0.
	pinched  bool    // Since the screen was last untouched.
	taps     *taps
}

// pointing is what a pointer did in one frame.
type pointing struct {
	at                      paint.Vec
	pressed, down, released bool
	wheel                   float64
}

func (p *pointer) read(scale float64) (now pointing) {
	if p.taps == nil {
		p.taps = listenForTaps()
	}
	p.touches = ebiten.AppendTouchIDs(p.touches[:0])
	tap, tapped := p.taps.take()
	switch {
	case len(p.touches) > 0 || p.touching:
		now, p.byTouch = p.readTouches(scale), true
	case tapped:
		now, p.byTouch = pointing{at: tap.Times(1 / scale), pressed: true, released: true}, true
	default:
		now = p.readMouse(scale)
	}
	p.at = now.at
	return now
}

func logical(x, y int, scale float64) paint.Vec {
	return paint.V(float64(x), float64(y)).Times(1 / scale)
}

func (p *pointer) readMouse(scale float64) pointing {
	x, y := ebiten.CursorPosition()
	now := pointing{at: logical(x, y, scale), pressed: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)}
	now.down = now.pressed || ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	now.released = inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	p.byTouch, p.mouse = p.byTouch && now.at == p.mouse && !now.pressed, now.at
	if p.byTouch {
		now.at = p.at
	}
	// A notch is 1 on a desktop and about 100 in a browser.
	if _, now.wheel = ebiten.Wheel(); math.Abs(now.wheel) > 20 {
		now.wheel /= 100
	}
	return now
}

func (p *pointer) readTouches(scale float64) pointing {
	position := func(id ebiten.TouchID) paint.Vec {
		x, y := ebiten.TouchPosition(id)
		return logical(x, y, scale)
	}
	now, wasTouching, spread := pointing{at: p.at}, p.touching, p.spread
	p.touching, p.spread = len(p.touches) > 0, 0
	switch {
	case len(p.touches) > 1:
		first, second := position(p.touches[0]), position(p.touches[1])
		now.at, p.spread, p.pinched = first.Add(second).Times(0.5), first.Sub(second).Length(), true
		if spread > 0 && p.spread > 0 {
			now.wheel = math.Log(p.spread/spread) / math.Log(WheelZoom)
		}
	case p.pinched: // The last finger of a pinch neither drags nor clicks.
		p.pinched = p.touching
	case !wasTouching:
		p.finger = p.touches[0]
		now.at, now.pressed, now.down = position(p.finger), true, true
	case slices.Contains(p.touches, p.finger):
		now.at, now.down = position(p.finger), true
	default:
		now.released, p.touching = true, false
	}
	return now
}
