package scene

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

// followZoom is how close the camera comes to an agent that it follows.
const followZoom = 36

// look aims the camera: at the whole building, until the user pans or zooms.
func (s *stage) look(f *ui.Frame, viewport paint.Rect, drag paint.Vec) {
	if drag != (paint.Vec{}) {
		s.Following = false
		s.steered = true
	}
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
	if wheel := f.Wheel(viewport); wheel != 0 || drag != (paint.Vec{}) {
		factor := max(math.Pow(1.3, wheel), min(1, whole.Zoom*0.7/s.goal.Zoom))
		s.goal, s.steered = s.goal.Zoomed(factor, f.Cursor).Panned(drag).Kept(s.World.Building.Bounds()), true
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

// fit gives the camera back to the whole building.
func (s *stage) fit() {
	s.steered = false
	s.Following = false
}

// click slams the door under the cursor, if doors is set, or else inspects the agent there.
func (s *stage) click(f *ui.Frame, doors bool) {
	if !f.Clicked(s.camera.Viewport) {
		return
	}
	at, slack := s.camera.World(f.Cursor), floor.Tiles(min(5/s.camera.Zoom, 20))
	if door, ok := s.World.Doors.Near(at, max(floor.Tile*7/10, slack), nil); ok && doors {
		s.do(ecs.SlamDoor(door))
	} else if agent, ok := s.World.Population.Near(at.Add(floor.Point{Y: floor.Tile / 2}), max(floor.Tile*9/10, slack)); ok {
		s.Select(agent) // The point is moved down because an agent's place is its feet.
	}
}
