package scene

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/view"
)

// followZoom is how close the camera comes to an agent that it follows.
const followZoom = 36

// look aims the camera: at the whole building, until the user pans or zooms.
func (s *stage) look(f *ui.Frame, viewport paint.Rect, drag paint.Vec) {
	if drag != (paint.Vec{}) {
		s.Following = false
		s.steered = true
	}
	if viewport.W < 1 || viewport.H < 1 {
		s.camera.Viewport = viewport
		return
	}
	isResized := viewport != s.goal.Viewport
	s.goal.Viewport = viewport
	whole := s.goal.Fitting(s.World.Building.Bounds())
	at, following := s.followed()
	if following {
		if !s.wasFollowing {
			s.goal.Zoom = max(s.goal.Zoom, followZoom)
		}
		s.goal.Centre = view.Tiles(at)
	} else if !s.steered || s.goal.Zoom == 0 {
		s.goal = whole
	}
	s.wasFollowing = following
	s.keepInspectedInView(isResized)
	if factor, about := zoomAskedFor(f, viewport); factor != 1 || drag != (paint.Vec{}) {
		factor = max(factor, min(1, whole.Zoom*0.7/s.goal.Zoom))
		s.goal, s.steered = s.goal.Zoomed(factor, about).Panned(drag).Kept(s.World.Building.Bounds()), true
		if s.camera.Zoom > 0 {
			s.camera = s.camera.Panned(drag) // A drag holds the floor, so it is not eased.
		}
	}
	shrunkFromView := !s.goal.Visible().Overlaps(s.World.Building.Bounds())
	if f.Pressed(ebiten.KeyHome, ebiten.Key0) || shrunkFromView {
		s.fit()
	}
	s.camera.Approach(s.goal, f.Elapsed)
}

const zoomPerNotch = 1.3

// zoomAskedFor is by the wheel or a pinch about the cursor, or by + and - about the middle.
func zoomAskedFor(f *ui.Frame, viewport paint.Rect) (factor float64, about paint.Vec) {
	if notches := f.Typed('+', '=') - f.Typed('-', '_'); notches != 0 {
		return math.Pow(zoomPerNotch, float64(notches)), viewport.Centre()
	}
	return f.Zoom(viewport, zoomPerNotch), f.Cursor
}

// panByKeys is this frame's part of a pan by the arrows, WASD or a stick.
func panByKeys(f *ui.Frame) paint.Vec {
	const pixelsASecond = 700
	x, y := f.Direction()
	return paint.V(float64(-x), float64(-y)).Times(pixelsASecond * min(f.Elapsed.Seconds(), 0.1))
}

// keepInspectedInView brings an agent that has just been picked, or that a panel has just covered, to the middle.
func (s *stage) keepInspectedInView(isResized bool) {
	inspection := s.Inspection()
	isNew := inspection != s.keptInView
	s.keptInView = inspection
	if inspection == nil || !isNew && !isResized || !s.steered {
		return
	}
	const margin = 40
	at := sightingOf(inspection.Shown()).Position
	if !s.goal.Viewport.Inset(margin, margin).Contains(s.goal.Screen(at)) {
		s.goal.Centre = view.Tiles(at)
	}
}

// fit gives the camera back to the whole building.
func (s *stage) fit() {
	s.steered = false
	s.Following = false
}
