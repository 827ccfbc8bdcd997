package view

import (
	"encoding/binary"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/step"
)

// points plots agents into pixels on the CPU, which for large crowds is many
// times faster than sending quads. It works in logical pixels.
type points struct {
	size      image.Point
	pixels    []byte
	image     *ebiten.Image
	ground    []byte // The plan of the building.
	groundFor framing
	// By entity: the step at which it was last seen awake. It glows for a while, as a step or two would only flicker.
	awakeAt []int32
}

func (p *points) draw(s shot, withPlan bool, opacity float64) {
	if size := image.Pt(max(1, int(s.Viewport.W)), max(1, int(s.Viewport.H))); size != p.size {
		if p.image != nil {
			p.image.Deallocate()
		}
		*p = points{
			size:   size,
			pixels: make([]byte, 4*size.X*size.Y),
			ground: make([]byte, 4*size.X*size.Y),
			image:  ebiten.NewImage(size.X, size.Y),
		}
	}
	if withPlan {
		p.drawPlan(s)
	} else {
		clear(p.pixels)
	}
	p.plotAgents(s)
	p.image.WritePixels(p.pixels)
	s.FadedImage(p.image, s.Viewport, opacity)
}

// A projection takes the world to pixels in fixed point, for the inner loop.
type projection struct {
	corner floor.Point
	scale  int64 // Pixels a floor.Length, in 2^32nds.
}

func (s shot) projection() projection {
	return projection{s.World(s.Viewport.Min()), int64(s.Zoom / float64(floor.Tile) * (1 << 32))}
}

func (pr projection) pixel(at floor.Point) image.Point {
	return image.Pt(int(int64(at.X-pr.corner.X)*pr.scale>>32), int(int64(at.Y-pr.corner.Y)*pr.scale>>32))
}

const glowSteps = 8

func (p *points) plotAgents(s shot) {
	asleepDimming := min(max(0.6-0.06*s.Zoom, 0.1), 0.33) // Or small points would drown the doors.
	var colors [ecs.Activities][glowSteps + 1]paint.Color
	for a := range ecs.Activities {
		for glow := range colors[a] {
			colors[a][glow] = ActivityColor(a).Mix(paint.Night, asleepDimming).Mix(awakeColor, float64(glow)/glowSteps)
			if s.markedTree != "" {
				colors[a][glow] = ActivityColor(a).Mix(paint.Night, 0.7)
			}
		}
	}
	pr, side := s.projection(), int(min(max(s.Zoom*0.55+0.6, 1), 7))
	for rows := range s.world.AgentsIn(s.Visible()) {
		for i, place := range rows.Positions {
			if at := pr.pixel(place); at.In(image.Rectangle{Max: p.size}) {
				p.plot(at, side, colors[rows.Motions[i].Doing][p.glowOf(s.world, rows.Agents[i].Entity)])
			}
		}
	}
	if s.markedTree != "" {
		s.eachMarked(func(at floor.Point) { p.plot(pr.pixel(at), side+1, paint.White) })
	}
}

// glowOf is how many more steps an agent glows for.
func (p *points) glowOf(w *ecs.World, e ecs.Entity) int {
	for int(e.ID()) >= len(p.awakeAt) {
		p.awakeAt = append(p.awakeAt, step.LongAgo)
	}
	if !w.Trees.Asleep(e) {
		p.awakeAt[e.ID()] = int32(w.Now())
	}
	since := w.Now() - int(p.awakeAt[e.ID()])
	if since < 0 { // The world has been rewound.
		p.awakeAt[e.ID()] = step.LongAgo
		return 0
	}
	return max(0, glowSteps-since)
}

// plot draws a square, with its corners off once it is large enough to look round.
func (p *points) plot(at image.Point, side int, color paint.Color) {
	box := image.Rect(0, 0, side, side).Add(at.Sub(image.Pt(side/2, side/2)))
	if side >= 4 {
		p.fill(p.pixels, image.Rect(box.Min.X+1, box.Min.Y, box.Max.X-1, box.Max.Y), color)
		box.Min.Y, box.Max.Y = box.Min.Y+1, box.Max.Y-1
	}
	p.fill(p.pixels, box, color)
}

func (p *points) fill(pixels []byte, r image.Rectangle, color paint.Color) {
	r = r.Intersect(image.Rectangle{Max: p.size})
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := pixels[4*(y*p.size.X+r.Min.X) : 4*(y*p.size.X+r.Max.X)]; len(row) >= 4; row = row[4:] {
			binary.BigEndian.PutUint32(row, uint32(color))
		}
	}
}

// drawPlan draws the walls, and leaves the floors of flats clear for the overview's colours.
func (p *points) drawPlan(s shot) {
	if p.groundFor != s.framing() {
		p.groundFor = s.framing()
		clear(p.ground)
		for wing := range s.world.WingsIn(s.Visible()) {
			p.drawWing(s, wing)
		}
	}
	copy(p.pixels, p.ground)
}

func (p *points) drawWing(s shot, wing *building.Wing) {
	pr, plan := s.projection(), wing.Plan
	corner := func(x, y int) image.Point {
		return pr.pixel(wing.Origin.Add(floor.Point{X: floor.Length(x) * floor.Tile, Y: floor.Length(y) * floor.Tile}))
	}
	wall := paint.Edge.Mix(wallTop, 0.4)
	for y := range plan.Height {
		for start, x := 0, 1; x <= plan.Width; x++ {
			cell := plan.Cell(start, y)
			if x < plan.Width && plan.Cell(x, y) == cell {
				continue
			}
			if cell == floor.Wall {
				p.fill(p.ground, image.Rectangle{corner(start, y), corner(x, y+1)}, wall)
			} else if cell != floor.Outside && s.world.Building.IsLevel {
				p.fill(p.ground, image.Rectangle{corner(start, y), corner(x, y+1)}, paint.Panel)
			}
			start = x
		}
	}
}
