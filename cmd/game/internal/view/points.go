package view

import (
	"encoding/binary"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/mlange-42/arche/generic"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/building"
	"github.com/porta/porta/ecs/floor"
)

const (
	// Below this zoom, walls and doors would be only noise.
	wallZoom = 1.5
	// More agents than this for each pixel of the building would only cover each other.
	mostPerPixel = 0.5
)

// points plots agents into pixels on the CPU, which for large crowds is many
// times faster than sending quads. It works in logical pixels.
type points struct {
	size      image.Point
	pixels    []byte
	image     *ebiten.Image
	ground    []byte // The map of the building.
	groundFor framing
	maps      map[*floor.Plan][]paint.Color
}

func (p *points) draw(s shot, markedTree string, withMap bool) {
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
	if withMap {
		p.drawMap(s)
	} else {
		clear(p.pixels)
	}
	p.plotAgents(s, markedTree)
	p.image.WritePixels(p.pixels)
	s.Image(p.image, s.Viewport)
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

func (p *points) plotAgents(s shot, markedTree string) {
	var colors, dimmed [256]paint.Color
	for a := range ecs.Activities {
		colors[a], dimmed[a] = ActivityColor(a), ActivityColor(a).Mix(paint.Night, 0.75)
	}
	if markedTree != "" {
		colors = dimmed
	}
	pr, visible, side := s.projection(), s.Visible(), int(min(max(s.Zoom*0.5, 1), 5))
	stride := p.stride(s)
	for rows := range s.world.AgentsIn(visible) {
		for i := 0; i < len(rows.Positions); i += stride {
			at, color := pr.pixel(rows.Positions[i]), colors[rows.Motions[i].Doing]
			if side > 1 {
				p.fill(p.pixels, image.Rect(0, 0, side, side).Add(at.Sub(image.Pt(side/2, side/2))), color)
			} else if uint(at.X) < uint(p.size.X) && uint(at.Y) < uint(p.size.Y) {
				binary.BigEndian.PutUint32(p.pixels[4*(at.Y*p.size.X+at.X):], uint32(color))
			}
		}
	}
	if markedTree != "" {
		p.plotMarked(s, markedTree, side+1)
	}
}

// plotMarked skips none, since the marked may be few.
func (p *points) plotMarked(s shot, tree string, side int) {
	entities, pr := s.world.Trees.Entities(tree), s.projection()
	if len(entities) == 0 {
		return
	}
	group, _, _ := s.world.Trees.Find(entities[0])
	positions := generic.NewMap[floor.Point](s.world.Arche())
	for i, e := range entities {
		if group.Crowd.Marked(i) {
			corner := pr.pixel(*positions.GetUnchecked(e)).Sub(image.Pt(side/2, side/2))
			p.fill(p.pixels, image.Rect(0, 0, side, side).Add(corner), paint.White)
		}
	}
}

// stride is how many agents one point stands for.
func (p *points) stride(s shot) int {
	size := Tiles(s.world.Building.Bounds().Max).Times(s.Zoom)
	return max(1, int(math.Min(float64(s.world.Population.Count())/(size.X*size.Y+1)/mostPerPixel, 16)))
}

func (p *points) fill(pixels []byte, r image.Rectangle, color paint.Color) {
	r = r.Intersect(image.Rectangle{Max: p.size})
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := pixels[4*(y*p.size.X+r.Min.X) : 4*(y*p.size.X+r.Max.X)]; len(row) >= 4; row = row[4:] {
			binary.BigEndian.PutUint32(row, uint32(color))
		}
	}
}

// drawMap draws floors, walls and shut doors.
func (p *points) drawMap(s shot) {
	pr := s.projection()
	if p.groundFor != s.framing() {
		p.groundFor = s.framing()
		p.fill(p.ground, image.Rectangle{Max: p.size}, paint.Night)
		for wing := range s.world.WingsIn(s.Visible()) {
			p.drawWing(pr, wing, s.Zoom >= wallZoom)
		}
	}
	copy(p.pixels, p.ground)
	if s.Zoom >= 2*wallZoom {
		s.eachDoor(func(d door) {
			if box := floor.Around(d.at, floor.Tile/2); !d.IsOpen {
				p.fill(p.pixels, image.Rectangle{pr.pixel(box.Min), pr.pixel(box.Max)}, paint.Red)
			}
		})
	}
}

func (p *points) drawWing(pr projection, wing *building.Wing, withWalls bool) {
	corner := func(x, y int) image.Point {
		return pr.pixel(wing.Origin.Add(floor.Point{X: floor.Length(x) * floor.Tile, Y: floor.Length(y) * floor.Tile}))
	}
	if !withWalls {
		p.fill(p.ground, image.Rectangle{corner(0, 0), corner(wing.Plan.Width, wing.Plan.Height)}, paint.Raised.Mix(paint.Night, 0.4))
		return
	}
	colors, width := p.mapOf(wing.Plan), wing.Plan.Width
	for y := range wing.Plan.Height {
		row := colors[y*width:][:width]
		for start, x := 0, 1; x <= width; x++ {
			if x == width || row[x] != row[start] {
				p.fill(p.ground, image.Rectangle{corner(start, y), corner(x, y+1)}, row[start])
				start = x
			}
		}
	}
}

// mapOf is the colour of each cell of a plan.
func (p *points) mapOf(plan *floor.Plan) []paint.Color {
	if p.maps == nil {
		p.maps = map[*floor.Plan][]paint.Color{}
	}
	for i := len(p.maps[plan]); i < plan.Width*plan.Height; i++ {
		x, y := i%plan.Width, i/plan.Width
		color := floorColor(roomAt(plan, x, y)).Mix(paint.Night, 0.45)
		if cell := plan.Cell(x, y); cell == floor.Wall {
			color = paint.Edge
		} else if cell == floor.Outside {
			color = paint.Night
		}
		p.maps[plan] = append(p.maps[plan], color)
	}
	return p.maps[plan]
}
