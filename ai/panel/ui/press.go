package ui

import (
	"math"
	"time"

	"github.com/porta/porta/ai/panel/paint"
)

// A press is the latest push of the mouse's button or of a finger, as it turns into a click or a drag.
type press struct {
	at             paint.Vec
	age            time.Duration
	down, released bool
	dragging       bool
	target         paint.Rect // The place of the control that it began on, if any.
	isOnBare       bool       // That control is a Target.
	isEcho         bool       // The second half of a double click on a control that the first half took away.

	moved    paint.Vec // In this frame.
	wheel    float64
	pinching bool
}

const (
	// A press that strays further than this is a drag, not a click.
	mouseSlack, fingerSlack = 5, 10
	// A finger that misses a control by this much still presses it.
	fingerReach     = 6
	doubleClickTime = 500 * time.Millisecond
)

func (f *Frame) followPress(now pointing) {
	p, slack := &f.press, float64(mouseSlack)
	if f.pointer.byTouch {
		slack = fingerSlack
	}
	p.age, p.moved = p.age+f.Elapsed, now.at.Sub(f.Cursor)
	if now.pressed {
		target := f.controlNear(now.at)
		isSecond := p.age < doubleClickTime && now.at.Sub(p.at).Length() <= slack
		*p = press{at: now.at, target: target, isEcho: isSecond && p.target.W > 0 && target != p.target}
		at := f.shownAt(target)
		p.isOnBare = at >= 0 && f.shown[at].isBare
	}
	if now.pinching != p.pinching { // The cursor has jumped between one finger and the middle of two.
		p.moved = paint.Vec{}
	}
	f.Cursor, p.down, p.released, p.wheel, p.pinching = now.at, now.down, now.released, now.wheel, now.pinching
	if p.down && !p.dragging && now.at.Sub(p.at).Length() > slack {
		p.dragging, p.moved = true, now.at.Sub(p.at)
	}
}

// controlNear is the place of the control that a press at a point is meant for, or the zero Rect.
func (f *Frame) controlNear(at paint.Vec) (place paint.Rect) {
	reach := 0.0
	if f.pointer.byTouch {
		reach = fingerReach
	}
	for _, c := range f.shown {
		if distance := c.place.Distance(at); distance <= reach && !c.isSurface {
			place, reach = c.place, distance
		}
	}
	return place
}

func (p *press) isOn(control paint.Rect) bool {
	return p.target == control && control.W > 0 && !p.isEcho
}

func (p *press) isFree() bool { return p.target.W == 0 && !p.isEcho }

func (p *press) began(in paint.Rect) bool { return p.isFree() && in.Contains(p.at) }

// Clicked reports a click or a tap in a rectangle, but not on a control.
func (f *Frame) Clicked(in paint.Rect) bool {
	return f.press.released && !f.press.dragging && f.press.began(in)
}

// Down reports whether the button or a finger is held, having been pressed in a rectangle.
func (f *Frame) Down(in paint.Rect) bool { return f.press.down && f.press.began(in) }

// Drag is this frame's part of a drag that began in a rectangle, or of a pinch that is over it.
func (f *Frame) Drag(in paint.Rect) paint.Vec {
	p := &f.press
	isDragged := p.dragging && p.down && (p.isFree() || p.isOnBare) && in.Contains(p.at)
	if isDragged || p.pinching && !f.blocked && in.Contains(f.Cursor) {
		return f.press.moved
	}
	return paint.Vec{}
}

// Dragged is where a drag began, from when it is plainly not a click until the frame in which it is dropped.
func (f *Frame) Dragged() (from paint.Vec, dropped, ok bool) {
	p := &f.press
	return p.at, p.released, p.dragging && p.isFree() && (p.down || p.released)
}

// Wheel is the notches turned while over a rectangle. A pinch turns it too, a notch for each [WheelZoom].
func (f *Frame) Wheel(over paint.Rect) float64 {
	if over.Contains(f.Cursor) {
		return f.press.wheel
	}
	return 0
}

// Zoom is the factor asked for over a rectangle: so much for a notch of the wheel, or what keeps things under a pinch.
func (f *Frame) Zoom(over paint.Rect, perNotch float64) float64 {
	if f.press.pinching {
		perNotch = WheelZoom
	}
	return math.Pow(perNotch, f.Wheel(over))
}

// Moved reports whether the pointer has moved in this frame.
func (f *Frame) Moved() bool { return f.press.moved != paint.Vec{} }
