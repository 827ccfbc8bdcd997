package debug

import (
	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs/floor"
)

// Followed is where the camera should be, if it is following the inspected agent.
func (d *Debugger) Followed() (floor.Point, bool) {
	if !d.inspector.open() || !d.inspector.following {
		return floor.Point{}, false
	}
	return d.inspector.shown().Position, true
}

// StopFollowing lets go of the camera.
func (d *Debugger) StopFollowing() { d.inspector.following = false }

// DrawOverWorld shows the inspected agent, its route and its doors in the world.
func (d *Debugger) DrawOverWorld(c *paint.Canvas, camera view.Camera) {
	if !d.inspector.open() {
		return
	}
	mind, tile := d.inspector.shown(), max(camera.Zoom, 12)
	here := camera.Screen(mind.Position)
	c.Within(camera.Viewport, func() {
		for _, door := range mind.MindsAt {
			c.Sprite("thin-ring", paint.Box(camera.Screen(door), 1.5*tile, 1.5*tile), paint.White)
		}
		from := here
		for _, corner := range mind.Route {
			c.Line(from, camera.Screen(corner), 2, paint.White.Fade(0.8))
			from = camera.Screen(corner)
		}
		c.Disc(from, 3.5, paint.White)
		if look := view.LookOf(mind.Tree); d.inspector.back > 0 || d.inspector.gone {
			c.Sprite(look.Sprite, paint.Box(here.Plus(0, -0.6*tile), 1.3*tile, 1.3*tile), look.Tint.Fade(0.6))
		}
		c.Sprite("ring", paint.Box(here, 1.25*tile, 0.85*tile), paint.Mint)
	})
}
