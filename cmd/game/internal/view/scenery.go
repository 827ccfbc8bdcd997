package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

const (
	wallTop  paint.Color = 0x6a5fa3ff
	wallFace paint.Color = 0x51468cff
	sill     paint.Color = 0x3a2f4fff
)

// floorColor and rugColor tell rooms apart.
func floorColor(room int) paint.Color {
	return [...]paint.Color{0x4b3d4cff, 0x573d47ff, 0x3b4557ff, 0x554340ff, 0x4a3c55ff}[room%5]
}

func rugColor(room int) paint.Color {
	return [...]paint.Color{0x632f4aff, 0x2c5560ff, 0x6b3d45ff, 0x3b467cff, 0x3b5a50ff}[room%5]
}

// roomAt is the room that a cell is in, or for furniture one that it stands by.
func roomAt(plan *floor.Plan, x, y int) int {
	for _, step := range [...][2]int{{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		if room := plan.Room(floor.Centre(x+step[0], y+step[1])); room >= 0 {
			return room
		}
	}
	return 0
}

// A framing is all that the still parts of a picture depend on.
type framing struct {
	camera Camera
	scale  float64
	world  *ecs.World
	wings  int
}

func (s shot) framing() framing {
	return framing{s.Camera, s.Scale, s.world, len(s.world.Building.Wings)}
}

// scenery is the floors, walls and furniture, redrawn only when the framing changes.
type scenery struct {
	image *ebiten.Image
	drawn framing
}

func (sc *scenery) draw(s shot) {
	if sc.drawn != s.framing() {
		sc.image = imageOf(s.Device(s.Viewport), sc.image)
		sc.drawn = s.framing()
		sc.image.Fill(paint.Night)
		s.On(sc.image, func() {
			s.eachCell(s.drawGround)
			s.Glowing(func() { s.eachCell(s.drawLamplight) })
			s.eachCell(s.drawStanding)
		})
	}
	s.Image(sc.image, s.Viewport)
}

// imageOf returns an image with some bounds: the old one, which may be nil, if it has them.
func imageOf(bounds image.Rectangle, old *ebiten.Image) *ebiten.Image {
	if old != nil && old.Bounds() == bounds {
		return old
	}
	if old != nil {
		old.Deallocate()
	}
	return ebiten.NewImageWithOptions(bounds, nil)
}

// A cell is a tile of a plan, and its place on the screen.
type cell struct {
	plan *floor.Plan
	x, y int
	kind floor.Cell
	paint.Rect
}

func (c cell) beside(dx, dy int) floor.Cell { return c.plan.Cell(c.x+dx, c.y+dy) }

func (s shot) eachCell(draw func(cell)) {
	visible := s.Visible()
	for wing := range s.world.WingsIn(visible) {
		left, top := wing.Bounds().Clamp(visible.Min).Sub(wing.Origin).Cell()
		right, bottom := wing.Bounds().Clamp(visible.Max).Sub(wing.Origin).Cell()
		for y := top; y <= bottom; y++ {
			for x := left; x <= right; x++ {
				box := s.box(s.Screen(wing.Origin.Add(floor.Centre(x, y))), 1)
				draw(cell{wing.Plan, x, y, wing.Plan.Cell(x, y), box})
			}
		}
	}
}

func (s shot) drawGround(c cell) {
	if c.kind.Solid() {
		return
	}
	room := roomAt(c.plan, c.x, c.y)
	switch c.kind {
	case floor.Doorway:
		s.Fill(c.Rect, sill)
	case floor.Rug:
		s.Fill(c.Rect, rugColor(room))
		s.Sprite("rug", c.Rect, paint.White)
		s.hem(c, floor.Rug, 0.09, rugColor(room).Mix(paint.Amber, 0.3))
	default:
		s.Fill(c.Rect, floorColor(room))
		s.Sprite("planks", c.Rect, paint.White)
	}
	if c.beside(0, -1) == floor.Wall {
		s.Fill(c.CutTop(s.Zoom*0.2), paint.Night.Fade(0.35))
	}
}

// hem lines the sides of a cell that do not meet one of a kind.
func (s shot) hem(c cell, kind floor.Cell, tiles float64, color paint.Color) {
	cuts := [...]func(*paint.Rect, float64) paint.Rect{
		(*paint.Rect).CutTop,
		(*paint.Rect).CutBottom,
		(*paint.Rect).CutLeft,
		(*paint.Rect).CutRight,
	}
	for i, side := range [...][2]int{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
		if whole := c.Rect; c.beside(side[0], side[1]) != kind {
			s.Fill(cuts[i](&whole, max(1, tiles*s.Zoom)), color)
		}
	}
}

func (s shot) drawLamplight(c cell) {
	if c.kind == floor.Lamp {
		s.Sprite("glow", s.box(c.Centre(), 4.6), paint.Orange.Mix(paint.Amber, 0.6).Fade(0.4))
	}
}

func (s shot) drawStanding(c cell) {
	switch {
	case c.kind == floor.Outside:
		s.Fill(c.Rect, paint.Night) // Over any light that strayed out.
	case c.kind == floor.Wall:
		if c.beside(0, 1) != floor.Wall {
			face := c.CutBottom(s.Zoom * 0.45)
			s.Fill(face, wallFace)
			s.Fill(face.Inset(s.Zoom*0.46, 0), wallFace.Mix(paint.Night, 0.15))
			s.Fill(face.CutBottom(s.Zoom*0.09), wallFace.Mix(paint.Night, 0.45))
		}
		s.Fill(c.Rect, wallTop.Mix(paint.Night, 0.5))
		s.hem(c, floor.Wall, 0.06, wallTop)
	case c.kind >= floor.Table:
		s.Sprite([...]string{"table", "shelf", "plant", "bed", "lamp"}[c.kind-floor.Table], c.Rect, 0xd8d0e8ff)
	}
}
