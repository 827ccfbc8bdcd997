package view

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
)

const (
	// With more in view who look in one way, their areas would only be a haze.
	mostGazes = 12
	// In steps: how long an area outlasts the look, so that one who looks only now and then does not flicker.
	gazeStay, gazeFade = 30, 15
)

// sight shows where the ghost would be seen.
type sight struct {
	gazers  []gazer
	areas   []sightArea
	corners []floor.Point

	// The canvas has no triangles, so the areas are filled on a layer of their own.
	layer, white *ebiten.Image
	vertices     []ebiten.Vertex
	indices      []uint32
}

type gazer struct {
	agent *ecs.Agent
	haunt.Gaze
}

// A sightArea is a fan of triangles about an agent.
type sightArea struct {
	from       paint.Vec
	first, end int // Its outline, in corners.
	fill, edge paint.Color
}

func (v *sight) draw(s shot) {
	v.gather(s)
	if len(v.areas) == 0 {
		return
	}
	v.fill(s)
	for _, area := range v.areas {
		before := s.Screen(v.corners[area.end-1])
		for _, corner := range v.corners[area.first:area.end] {
			s.Line(before, s.Screen(corner), 1.2, area.edge)
			before = s.Screen(corner)
		}
	}
}

// gather goes through all the agents, since one who is out of view may see into it.
func (v *sight) gather(s shot) {
	v.areas, v.corners = v.areas[:0], v.corners[:0]
	if ghost, _ := s.world.Haunt.Ghost(); ghost == nil || s.world.Population.Count() > mostDetailed {
		return
	}
	for kind := range haunt.GazeKinds {
		v.gazers = v.gazers[:0]
		for a := range s.world.Population.All {
			gaze, hasLooked := s.world.Haunt.GazeOf(a.Entity, kind)
			isInView := floor.Around(s.world.PositionOf(a), gaze.Reach).Overlaps(s.Visible())
			if hasLooked && gaze.Age < gazeStay+gazeFade && isInView {
				v.gazers = append(v.gazers, gazer{a, gaze})
			}
		}
		if len(v.gazers) > mostGazes {
			continue
		}
		for _, g := range v.gazers {
			v.add(s, g, kind)
		}
	}
}

func (v *sight) add(s shot, g gazer, kind haunt.GazeKind) {
	opacity := float64(gazeStay+gazeFade-g.Age) / gazeFade
	color := gazeColor(kind, s.world.Haunt.MotionOf(g.agent).Doing).Fade(opacity)
	from, first := s.Screen(s.world.PositionOf(g.agent)), len(v.corners)
	v.corners = s.world.Haunt.AppendSight(v.corners, g.agent, g.Reach)
	v.areas = append(v.areas, sightArea{from, first, len(v.corners), color.Fade(0.2), color.Fade(0.6)})
}

func gazeColor(kind haunt.GazeKind, doing ecs.Activity) paint.Color {
	switch {
	case kind == haunt.Fearful:
		return paint.Blue.Fade(0.4)
	case doing == ecs.Chasing:
		return paint.Red
	}
	return paint.Yellow.Fade(0.8)
}

func (v *sight) fill(s shot) {
	v.vertices, v.indices = v.vertices[:0], v.indices[:0]
	for _, area := range v.areas {
		hub, count := uint32(len(v.vertices)), uint32(area.end-area.first)
		v.addVertex(area.from.Times(s.Scale), area.fill)
		for i := range count {
			v.addVertex(s.Screen(v.corners[area.first+int(i)]).Times(s.Scale), area.fill)
			v.indices = append(v.indices, hub, hub+1+i, hub+1+(i+1)%count)
		}
	}
	if v.white == nil {
		v.white = ebiten.NewImage(1, 1)
		v.white.Fill(paint.White)
	}
	v.layer = imageOf(s.Device(s.Viewport), v.layer)
	bounds := v.bounds(s) // Only that part is cleared and shown, which counts where there is no GPU.
	v.layer.SubImage(s.Device(bounds)).(*ebiten.Image).Clear()
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	v.layer.DrawTriangles32(v.vertices, v.indices, v.white, &options)
	s.Within(bounds, func() { s.Image(v.layer, s.Viewport) })
}

// bounds holds all the areas, on the screen.
func (v *sight) bounds(s shot) paint.Rect {
	all := floor.Around(v.corners[0], 0)
	for _, corner := range v.corners {
		all = all.Union(floor.Around(corner, floor.Tile/8))
	}
	low, high := s.Screen(all.Min), s.Screen(all.Max)
	return paint.R(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

func (v *sight) addVertex(at paint.Vec, color paint.Color) {
	const full = 0xffff
	r, g, b, a := color.RGBA()
	v.vertices = append(v.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: 0.5, SrcY: 0.5,
		ColorR: float32(r) / full, ColorG: float32(g) / full, ColorB: float32(b) / full, ColorA: float32(a) / full,
	})
}
