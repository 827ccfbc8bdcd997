// Package view draws a world through a [Camera]. Start at [Renderer.Draw].
// Its cost follows what is in view: near, batched sprites; further, a plan with one point
// an agent; far, an overview of blocks of flats.
package view

import (
	"github.com/mlange-42/arche/generic"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

const (
	// Between these zooms the overview gives way to the plan.
	overviewZoom, planZoom = 2.0, 2.5
	// Below this zoom a building is a plan, and agents are points. A lone house holds out for longer.
	sceneryZoom = 12
	// Below this zoom, or above that many, agents are plain figures, unless they are very few.
	detailZoom, mostDetailed, alwaysDetailed = 17, 1500, 40
	// Above this many in view, agents are points at any zoom.
	mostFigures = 12_000
)

// Renderer keeps what is worth keeping between frames. The zero value is ready.
type Renderer struct {
	// MarkedTree, if set, is the ID of the tree whose marked agents stand out.
	MarkedTree string
	// Inspected is never dimmed.
	Inspected ecs.Entity
	// Still, if set, is shown in place of how the world stands, with the door at rest and no bubbles.
	Still *Still

	scenery  scenery
	points   points
	overview overview
	figures  []figure
	bubbles  bubbles
	sight    sight

	bodyHeight float64
}

// Still is a moment of a world with one agent and one door,
// which is stepped by hand and told more slowly than it happens.
type Still struct {
	AgentAt floor.Point
	IsOpen  bool
}

// BodyHeight is how many tiles above its place the middle of an agent was last drawn.
func (r *Renderer) BodyHeight() float64 { return r.bodyHeight }

// Draw draws the world within the camera's viewport.
func (r *Renderer) Draw(c *paint.Canvas, w *ecs.World, camera Camera) {
	s := shot{c, w, camera, r.Still, r.MarkedTree}
	r.bodyHeight = 0
	c.Within(camera.Viewport, func() {
		if isFar(w, camera) {
			r.drawFromAfar(s)
			s.drawGhost()
			return
		}
		r.scenery.draw(s)
		r.sight.draw(s)
		s.drawDoors()
		s.drawHooks()
		if r.gatherFigures(s) {
			r.drawFigures(s)
		} else {
			r.points.draw(s, false, 1)
		}
		s.drawCarriedKeys()
		s.drawLocks()
		s.drawGhost()
	})
}

func isFar(w *ecs.World, camera Camera) bool {
	return camera.Zoom < sceneryZoom && (len(w.Building.Wings) > 1 || camera.Zoom < sceneryZoom/3)
}

func planOpacity(zoom float64) float64 {
	return min(max((zoom-overviewZoom)/(planZoom-overviewZoom), 0), 1)
}

func (r *Renderer) drawFromAfar(s shot) {
	plan := 1.0
	if !s.world.Building.IsLevel {
		plan = planOpacity(s.Zoom)
		r.overview.draw(s, plan)
	}
	if plan == 0 {
		return
	}
	r.points.draw(s, true, plan)
	if s.markedTree != "" {
		plan *= 0.4
	}
	s.eachDoor(func(d door) {
		if shut := s.shutness(&d.Open); shut > 0 {
			drawShutDoor(s.Canvas, s.Screen(d.at), s.Zoom, d.upright, shut*plan)
		}
	})
}

// A shot is what every part of a picture needs.
type shot struct {
	*paint.Canvas
	world *ecs.World
	Camera
	still      *Still
	markedTree string
}

// box is a square of some tiles, centred on a point of the screen.
func (s shot) box(at paint.Vec, tiles float64) paint.Rect {
	return paint.Box(at, tiles*s.Zoom, tiles*s.Zoom)
}

// isMarked reports whether an agent's latest tick reached the marked node.
func (s shot) isMarked(e ecs.Entity) bool {
	group, index, ok := s.world.Trees.Find(e)
	return ok && group.Name == s.markedTree && group.Crowd.Marked(index)
}

// eachMarked skips none, since the marked may be few.
func (s shot) eachMarked(do func(at floor.Point)) {
	entities := s.world.Trees.Entities(s.markedTree)
	if len(entities) == 0 {
		return
	}
	group, _, _ := s.world.Trees.Find(entities[0])
	positions := generic.NewMap[floor.Point](s.world.Arche())
	for i, e := range entities {
		if group.Crowd.Marked(i) {
			do(*positions.GetUnchecked(e))
		}
	}
}

// since is the steps that have passed since one.
func (s shot) since(step int) float64 { return float64(s.world.Now() - step) }
