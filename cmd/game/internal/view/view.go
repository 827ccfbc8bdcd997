// Package view draws a world through a [Camera]. Start at [Renderer.Draw].
// Its cost follows what is in view: near, batched sprites; far, one point an agent.
package view

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
)

const (
	// Below this zoom a building is a map, and agents are points. A lone house holds out for longer.
	sceneryZoom = 12
	// Below this zoom, or above that many, agents are plain figures.
	detailZoom, mostDetailed = 17, 1500
	// Above this many in view, agents are points at any zoom.
	mostFigures = 12_000
)

// Renderer keeps what is worth keeping between frames. The zero value is ready.
type Renderer struct {
	// MarkedTree, if set, is the ID of the tree whose marked agents stand out.
	MarkedTree string
	// Still shows doors at rest and no bubbles, for a world that is stepped by hand.
	Still bool

	scenery scenery
	points  points
	figures []figure
}

// Draw draws the world within the camera's viewport.
func (r *Renderer) Draw(c *paint.Canvas, w *ecs.World, camera Camera) {
	s := shot{c, w, camera, r.Still}
	c.Within(camera.Viewport, func() {
		if camera.Zoom < sceneryZoom && (len(w.Building.Wings) > 1 || camera.Zoom < sceneryZoom/3) {
			r.points.draw(s, r.MarkedTree, true)
			s.drawGhost()
			return
		}
		r.scenery.draw(s)
		s.drawDoors()
		s.drawKeys(false)
		if r.gatherFigures(s) {
			s.drawFigures(r.figures)
		} else {
			r.points.draw(s, r.MarkedTree, false)
		}
		s.drawKeys(true)
		s.drawLocks()
		s.drawGhost()
	})
}

// A shot is what every part of a picture needs.
type shot struct {
	*paint.Canvas
	world *ecs.World
	Camera
	still bool
}

// box is a square of some tiles, centred on a point of the screen.
func (s shot) box(at paint.Vec, tiles float64) paint.Rect {
	return paint.Box(at, tiles*s.Zoom, tiles*s.Zoom)
}

// isMarked reports whether an agent's latest tick reached the marked node of a tree.
func (s shot) isMarked(e ecs.Entity, tree string) bool {
	group, index, ok := s.world.Trees.Find(e)
	return ok && group.Name == tree && group.Crowd.Marked(index)
}

// since is the steps that have passed since one.
func (s shot) since(step int) float64 { return float64(s.world.Now() - step) }
