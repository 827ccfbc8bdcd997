// Package floor holds floor plans and finds routes across them.
//
// Make a [Plan] from cells with [NewPlan], or have [Flat] generate one. A plan
// cuts its floor into rectangles (areas.go) and works out once which way to
// leave each rectangle for every goal (routes.go). [Plan.ToPoint] and
// [Plan.ToDoor] then give the next straight [Leg] in constant time, so a walker
// stores no path and any number of them share one plan.
package floor

import (
	"fmt"
	"math"
)

// Length is a distance in fixed point. Whole numbers make a run come out the
// same on every processor.
type Length int32

// Tile is the side of one cell.
const Tile Length = 1 << tileShift

const tileShift = 12

// Tiles converts a number of tiles to a Length.
func Tiles(n float64) Length { return Length(math.Round(n * float64(Tile))) }

// Tiles converts l to a number of tiles.
func (l Length) Tiles() float64 { return float64(l) / float64(Tile) }

func (l Length) abs() Length { return max(l, -l) }

// Point is a place or an offset. Y grows downward.
type Point struct{ X, Y Length }

// Centre is the middle of the cell at column x, row y.
func Centre(x, y int) Point { return Point{Length(x)*Tile + Tile/2, Length(y)*Tile + Tile/2} }

// Cell is the column and row that p lies in.
func (p Point) Cell() (x, y int) { return int(p.X >> tileShift), int(p.Y >> tileShift) }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Scale returns p × times / over.
func (p Point) Scale(times, over Length) Point {
	return Point{Length(int64(p.X) * int64(times) / int64(over)), Length(int64(p.Y) * int64(times) / int64(over))}
}

// Times returns p × k.
func (p Point) Times(k Length) Point { return Point{p.X * k, p.Y * k} }

// Over returns p / k, rounded toward zero.
func (p Point) Over(k Length) Point { return Point{p.X / k, p.Y / k} }

// Dot is the dot product.
func (p Point) Dot(q Point) int64 { return int64(p.X)*int64(q.X) + int64(p.Y)*int64(q.Y) }

// Right is an offset turned a quarter to the right.
func (p Point) Right() Point { return Point{-p.Y, p.X} }

func (p Point) squared() int64 { return p.Dot(p) }

// Length is an offset's, rounded down.
func (p Point) Length() Length { return Length(math.Sqrt(float64(p.squared()))) }

// AtMost shortens an offset that is longer than some length.
func (p Point) AtMost(length Length) Point {
	if p.squared() <= int64(length)*int64(length) {
		return p
	}
	return p.Scale(length, p.Length())
}

// Distance is the straight distance to q, rounded down.
func (p Point) Distance(q Point) Length { return p.Sub(q).Length() }

// Within reports whether q is at most reach away.
func (p Point) Within(reach Length, q Point) bool {
	return p.Sub(q).squared() <= int64(reach)*int64(reach)
}

func (p Point) String() string { return fmt.Sprintf("(%.1f, %.1f)", p.X.Tiles(), p.Y.Tiles()) }

// swapIf exchanges X and Y, so that code written for one axis serves both.
func (p Point) swapIf(swap bool) Point {
	if swap {
		return Point{p.Y, p.X}
	}
	return p
}

// Rect is the points from Min to Max, both included.
type Rect struct{ Min, Max Point }

// Around is the square that reaches radius from p each way.
func Around(p Point, radius Length) Rect { return Rect{p, p}.Grow(radius) }

// Grow moves every side outward by d.
func (r Rect) Grow(d Length) Rect { return Rect{r.Min.Sub(Point{d, d}), r.Max.Add(Point{d, d})} }

// Union is the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// Overlaps reports whether r and s share a point.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X <= s.Max.X && s.Min.X <= r.Max.X && r.Min.Y <= s.Max.Y && s.Min.Y <= r.Max.Y
}

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool { return r.Overlaps(Rect{p, p}) }

// Clamp is the point of r nearest to p.
func (r Rect) Clamp(p Point) Point {
	return Point{min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y)}
}

// A Spread picks one point out of a rectangle: two fractions, in 65536ths.
// Walkers with different spreads stand in different places.
type Spread struct{ U, V uint16 }

// SpreadFrom makes a spread of random bits.
func SpreadFrom(bits uint32) Spread { return Spread{uint16(bits), uint16(bits >> 16)} }

// SpreadOf gives the n-th of a sequence of spreads that covers a rectangle evenly.
func SpreadOf(n uint32) Spread {
	const inversePlastic, inversePlasticSquared = 3242174889, 2447445414 // The R2 sequence, in 2^32nds.
	return Spread{uint16(n * inversePlastic >> 16), uint16(n * inversePlasticSquared >> 16)}
}

// Pick is the point of r that s stands for.
func (r Rect) Pick(s Spread) Point {
	size := r.Max.Sub(r.Min)
	return r.Min.Add(Point{Length(int64(size.X) * int64(s.U) >> 16), Length(int64(size.Y) * int64(s.V) >> 16)})
}
