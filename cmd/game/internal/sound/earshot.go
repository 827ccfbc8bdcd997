package sound

import (
	"iter"

	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
)

const (
	// Sound dies away to nothing this far from the middle of the view, where its edge is at 1.
	earshot = 2
	// The pan at the edge of the view. Sound in one ear alone is tiring.
	widestPan = 0.75
	// Below this zoom, in pixels a tile, everything is fainter, down to farGain.
	nearZoom, farGain = 12, 0.4
	// Of a view with more wings than this across or down, an even sample is heard.
	mostWingsAcross = 8
)

// An ear hears the world from where a camera is.
type ear struct{ view.Camera }

// place is how something at a point of the world sounds. Its gain is zero out of earshot.
func (e ear) place(at floor.Point) (pan, gain float64) {
	offset := e.Screen(at).Sub(e.Viewport.Centre())
	x, y := 2*offset.X/e.Viewport.W, 2*offset.Y/e.Viewport.H
	within := clamp((earshot-max(x, -x, y, -y))/(earshot-1), 0, 1)
	return widestPan * clamp(x, -1, 1), within * within * clamp(e.Zoom/nearZoom, farGain, 1)
}

// area is the part of the world in earshot.
func (e ear) area() floor.Rect {
	e.Zoom /= earshot
	return e.Visible()
}

// wings yields the wings in earshot, or a sample of them, so that the cost is bounded at any zoom.
func (e ear) wings(b *building.Building) iter.Seq[*building.Wing] {
	return func(yield func(*building.Wing) bool) {
		if len(b.Wings) == 0 {
			return
		}
		bounds, area, plan := b.Bounds(), e.area(), b.Wings[0].Plan
		left, top := bounds.Clamp(area.Min).Cell()
		right, bottom := bounds.Clamp(area.Max).Cell()
		for row := range sample(top/plan.Height, bottom/plan.Height) {
			for column := range sample(left/plan.Width, right/plan.Width) {
				number, ok := b.WingAt(floor.Centre(column*plan.Width, row*plan.Height))
				if ok && !yield(&b.Wings[number]) {
					return
				}
			}
		}
	}
}

// sample yields the numbers from first to last, or mostWingsAcross of them that are evenly spread.
func sample(first, last int) iter.Seq[int] {
	return func(yield func(int) bool) {
		all := last - first + 1
		taken := min(all, mostWingsAcross)
		for i := range taken {
			if !yield(first + (2*i+1)*all/(2*taken)) {
				return
			}
		}
	}
}

func clamp(value, least, most float64) float64 { return min(max(value, least), most) }
