package ui

import "github.com/porta/porta/ai/panel/paint"

// Rows lays out buttons from left to right, in as many rows as they need, which it cuts off an area.
type Rows struct {
	frame      *Frame
	area       *paint.Rect
	fromBottom bool
	row        paint.Rect
}

// RowsAtTop starts rows that go down from the top of an area.
func (f *Frame) RowsAtTop(area *paint.Rect) Rows { return Rows{frame: f, area: area} }

// RowsAtBottom starts rows that go up from the bottom of an area.
func (f *Frame) RowsAtBottom(area *paint.Rect) Rows {
	return Rows{frame: f, area: area, fromBottom: true}
}

// Room is what is left of the row, or a new row if that is narrower than some width. Cut from it what you use.
func (r *Rows) Room(width float64) *paint.Rect {
	if r.row.H == 0 || r.row.W < width {
		height := r.frame.ButtonHeight() + buttonGap
		if r.fromBottom {
			r.row = r.area.CutBottom(height)
		} else {
			r.row = r.area.CutTop(height)
		}
		r.row = r.row.Inset(0, buttonGap/2)
	}
	return &r.row
}

// Toggle is [Frame.Next].
func (r *Rows) Toggle(label string, on bool) bool { return r.ToggleIf(true, label, on) }

// ToggleIf is [Frame.NextIf].
func (r *Rows) ToggleIf(usable bool, label string, on bool) bool {
	width := r.frame.ButtonWidth(label, r.frame.ButtonHeight()) - buttonGap
	return r.frame.NextIf(usable, label, r.Room(width), on)
}
