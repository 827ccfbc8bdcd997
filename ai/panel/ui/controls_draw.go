package ui

import "github.com/porta/porta/ai/panel/paint"

const cornerRadius = 6

// DrawControls draws those that the last frame asked for.
func (f *Frame) DrawControls(c *paint.Canvas) {
	for _, control := range f.shown {
		const width = 2
		ring, isFocused := control.place.Inset(-width, -width), f.HasFocus(control.place) && !f.ByTouch()
		if control.isBare && isFocused {
			c.Outline(ring, width, paint.Mint)
		} else if isFocused {
			c.Round(ring, cornerRadius+width, paint.Mint)
		}
		if !control.isBare {
			f.drawControl(c, control)
		}
	}
}

func (f *Frame) drawControl(c *paint.Canvas, control control) {
	place := control.place
	if control.isSlider {
		c.Card(place, cornerRadius, 1, paint.Raised.Mix(paint.Night, 0.4), paint.Edge)
		place = paint.R(place.X+(place.W-knobWidth)*control.fraction, place.Y, knobWidth, place.H)
	}
	fill, edge := paint.Raised, paint.Edge
	if control.on || control.isSlider {
		fill, edge = paint.Edge, paint.Amber
	}
	font := buttonFont(control.place.H).Centred()
	switch {
	case control.disabled:
		fill, edge, font.Color = paint.Panel, paint.Raised, paint.Dim.Mix(paint.Panel, 0.4)
	case f.press.down && f.press.isOn(control.place):
		fill = fill.Mix(paint.Night, 0.4)
	case control.place.Contains(f.Cursor) && f.device == Keyboard:
		fill = fill.Mix(paint.Violet, 0.3)
	}
	c.Card(place, cornerRadius, 1, fill, edge)
	c.Text(f.caption(control.label), control.place, font)
}
