package scene

import (
	"math"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs/floor"
)

// Between these zooms, people can be seen opening doors, and so can their neighbours.
const leastOpeningZoom, openingZoom = 20, 30

// aimAtPeople starts the camera on a flat in the middle, unless the whole building is near enough.
func (s *stage) aimAtPeople(viewport paint.Rect) {
	b := s.World.Building
	whole := view.Camera{Viewport: viewport}.Fitting(b.Bounds())
	side := int(math.Sqrt(float64(len(b.Wings)))) // Of the square of flats that is complete.
	middle, ok := b.WingAt(floor.Centre(side/2*floor.FlatWidth, side/2*floor.FlatHeight))
	if ok && whole.Zoom < leastOpeningZoom {
		s.goal = whole.Fitting(b.Wings[middle].Bounds())
		s.goal.Zoom = min(s.goal.Zoom, openingZoom)
		s.steered = true
	}
}

// showGrowth leaves the opening view, from which new flats cannot be seen. A view that the user chose stays.
func (s *crowd) showGrowth() {
	if s.goal.Centre == s.opening.Centre && s.goal.Zoom == s.opening.Zoom {
		s.fit()
	}
}
