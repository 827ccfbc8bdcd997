package ui

import (
	"math"

	"github.com/porta/porta/ai/panel/paint"
)

// WheelZoom is how much a notch of the wheel should zoom for a pinch to keep things under the fingers.
const WheelZoom = 1.15

// A pointer is the mouse or a finger, whichever was used last. In a browser no mouse events follow a touch.
type pointer struct {
	mouse, at paint.Vec
	hasRead   bool
	byTouch   bool

	touching bool
	spread   float64 // Between two fingers, or 0.
	pinched  bool    // Since the screen was last untouched.
}

// pointing is what a pointer did in one frame.
type pointing struct {
	at                      paint.Vec
	pressed, down, released bool
	wheel                   float64
	pinching, isMouseInUse  bool
}

func (p *pointer) read(in *Input, fingers []finger, scale float64) (now pointing) {
	if len(fingers) > 0 || p.touching {
		now, p.byTouch = p.readFingers(fingers), true
	} else {
		now = p.readMouse(in, scale)
	}
	p.at, p.mouse, p.hasRead = now.at, in.Mouse, true
	return now
}

func (p *pointer) readMouse(in *Input, scale float64) pointing {
	now := pointing{
		at:      in.Mouse.Times(1 / scale),
		pressed: in.MousePressed, down: in.MouseDown, released: in.MouseReleased, wheel: in.Wheel,
	}
	// Turning a phone changes where its mouse, which is always at the corner, is said to be.
	hasMoved := p.hasRead && in.Mouse != p.mouse && in.Mouse.X > 1 && in.Mouse.Y > 1
	now.isMouseInUse = hasMoved || now.pressed
	p.byTouch = p.byTouch && !now.isMouseInUse
	if p.byTouch {
		now.at = p.at
	}
	return now
}

func (p *pointer) readFingers(fingers []finger) pointing {
	now, wasTouching, spread := pointing{at: p.at}, p.touching, p.spread
	p.touching, p.spread = len(fingers) > 0, 0
	switch {
	case len(fingers) > 1 && !fingers[1].isBrief:
		first, second := fingers[0].at, fingers[1].at
		now.at, now.pinching = first.Add(second).Times(0.5), true
		p.spread, p.pinched = first.Sub(second).Length(), true
		if spread > 0 && p.spread > 0 {
			now.wheel = math.Log(p.spread/spread) / math.Log(WheelZoom)
		}
	case p.pinched: // The last finger of a pinch neither drags nor clicks.
		p.pinched = p.touching
	case len(fingers) == 0:
		now.released = true
	case fingers[0].isBrief:
		now.at, now.pressed, now.released, p.touching = fingers[0].at, true, true, false
	default:
		now.at, now.pressed, now.down = fingers[0].at, fingers[0].isNew || !wasTouching, true
	}
	return now
}
