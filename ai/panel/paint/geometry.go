package paint

import (
	"cmp"
	"math"
)

// Vec is a point or an offset on the screen, in logical pixels.
type Vec struct{ X, Y float64 }

// V makes a Vec.
func V(x, y float64) Vec { return Vec{x, y} }

// Polar is the offset of some length at an angle, clockwise from east.
func Polar(length, angle float64) Vec { return Vec{length * math.Cos(angle), length * math.Sin(angle)} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times scales v.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Plus returns v moved by x and y.
func (v Vec) Plus(x, y float64) Vec { return Vec{v.X + x, v.Y + y} }

// Length is v's length.
func (v Vec) Length() float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

// Rect is a rectangle on the screen, in logical pixels.
type Rect struct{ X, Y, W, H float64 }

// R makes a Rect.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Box is the rectangle of a size that is centred on a point.
func Box(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Min is the top left corner.
func (r Rect) Min() Vec { return Vec{r.X, r.Y} }

// Max is the bottom right corner.
func (r Rect) Max() Vec { return Vec{r.X + r.W, r.Y + r.H} }

// Centre is the middle.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether a point is in r.
func (r Rect) Contains(v Vec) bool { return v.X >= r.X && v.X < r.X+r.W && v.Y >= r.Y && v.Y < r.Y+r.H }

// Overlaps reports whether r and s meet.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.X+s.W && s.X < r.X+r.W && r.Y < s.Y+s.H && s.Y < r.Y+r.H
}

// Gap is the shortest way from r to s, which is 0 on an axis along which they meet.
func (r Rect) Gap(s Rect) Vec {
	between := func(low, high, otherLow, otherHigh float64) float64 {
		return max(0, otherLow-high) - max(0, low-otherHigh)
	}
	return Vec{between(r.X, r.X+r.W, s.X, s.X+s.W), between(r.Y, r.Y+r.H, s.Y, s.Y+s.H)}
}

// Distance is how far a point is outside r.
func (r Rect) Distance(v Vec) float64 { return r.Gap(Box(v, 0, 0)).Length() }

// Compare orders rectangles as they are read: by their middles from top to bottom, and then from left to right.
func (r Rect) Compare(s Rect) int {
	return cmp.Or(cmp.Compare(math.Round(r.Centre().Y), math.Round(s.Centre().Y)), cmp.Compare(r.X, s.X))
}

// Inset moves the sides inward.
func (r Rect) Inset(x, y float64) Rect {
	return Rect{r.X + x, r.Y + y, max(0, r.W-2*x), max(0, r.H-2*y)}
}

// Moved returns r shifted by an offset.
func (r Rect) Moved(by Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Layout is done by cutting strips off a rectangle.

// CutTop takes a strip off the top and returns it.
func (r *Rect) CutTop(h float64) Rect {
	h = min(h, r.H)
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// CutLeft takes a strip off the left and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	w = min(w, r.W)
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}
