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
	areas   []sightArea
	corners []floor.Point

	// The canvas has no triangles, so the areas are filled on a layer of their own.
	layer, white *ebiten.Image
	vertices     []ebiten.Vertex
	indices      []uint32
}

// A sightArea is a fan of triangles about an agent.
type sightArea struct {
	from       paint.Vec
	first, end int // Its outline, in corners.
	fill, edge paint.Color
}

func (v *sight) draw(s shot, figures []figure) {
	v.gather(s, figures)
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

func (v *sight) gather(s shot, figures []figure) {
	v.areas, v.corners = v.areas[:0], v.corners[:0]
	if ghost, _ := s.world.Haunt.Ghost(); ghost == nil || len(figures) > mostDetailed {
		return
	}
	for kind := range haunt.GazeKinds {
		if s.countGazes(figures, kind) > mostGazes {
			continue
		}
		for i := range figures {
			v.add(s, &figures[i], kind)
		}
	}
}

// gazeOf has no opacity for one who is not looking.
func (s shot) gazeOf(f *figure, kind haunt.GazeKind) (reach floor.Length, opacity float64) {
	gaze, hasLooked := s.world.Haunt.GazeOf(f.entity, kind)
	if !hasLooked {
		return 0, 0
	}
	return gaze.Reach, min(max(float64(gazeStay+gazeFade-gaze.Age)/gazeFade, 0), 1)
}

func (s shot) countGazes(figures []figure, kind haunt.GazeKind) (count int) {
	for i := range figures {
		if _, opacity := s.gazeOf(&figures[i], kind); opacity > 0 {
			count++
		}
	}
	return count
}

func (v *sight) add(s shot, f *figure, kind haunt.GazeKind) {
	reach, opacity := s.gazeOf(f, kind)
	if opacity == 0 {
		return
	}
	first, color := len(v.corners), gazeColor(kind, f.motion.Doing).Fade(opacity*f.opacity())
	v.corners = s.world.Haunt.AppendSight(v.corners, s.world.Population.Get(f.entity), reach)
	v.areas = append(v.areas, sightArea{f.at, first, len(v.corners), color.Fade(0.2), color.Fade(0.6)})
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
	v.layer.Clear()
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	v.layer.DrawTriangles32(v.vertices, v.indices, v.white, &options)
	s.Image(v.layer, s.Viewport)
}

func (v *sight) addVertex(at paint.Vec, color paint.Color) {
	const full = 0xffff
	r, g, b, a := color.RGBA()
	v.vertices = append(v.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: 0.5, SrcY: 0.5,
		ColorR: float32(r) / full, ColorG: float32(g) / full, ColorB: float32(b) / full, ColorA: float32(a) / full,
	})
}
