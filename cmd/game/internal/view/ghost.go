package view

import (
	"math"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs/haunt"
)

const booTime = 30 // Steps that a boo is seen for.

func (s shot) drawGhost() {
	g, place := s.world.Haunt.Ghost()
	if g == nil {
		return
	}
	at, heading := s.Screen(*place), paint.V(float64(g.Heading.X), float64(g.Heading.Y))
	face, size, opacity := "ghost-face", 1.25, 0.95
	if spread := s.since(g.BooedAt) / booTime; spread < 1 {
		face, size = "ghost-boo", size*(1+0.55*math.Sin(spread*math.Pi))
		reach := s.box(s.Screen(g.BooedFrom), 2*haunt.BooRadius.Tiles()*math.Sqrt(min(1, spread*3)))
		s.Sprite("disc", reach, paint.Mint.Fade(0.2*(1-spread)))
		s.Arc(reach.Centre(), reach.W/2, 0.09*s.Zoom, 1, paint.Mint.Fade(1-spread))
	}
	if s.since(g.DazedUntil) < 0 {
		face, heading, opacity = "ghost-dazed", paint.Polar(1, s.since(0)/5), 0.6
	}
	s.Glowing(func() { s.Sprite("glow", s.box(at, 4), paint.Mint.Fade(0.3)) })
	s.Sprite("disc", paint.Box(at.Plus(0, 0.25*s.Zoom), 0.6*s.Zoom, 0.22*s.Zoom), paint.Night.Fade(0.35))

	body, side := at.Plus(0, (0.06*math.Sin(s.since(0)/13)-0.42)*s.Zoom), size*max(s.Zoom, 14)
	s.Turned("ghost", body, side, side, 0.16*heading.X, paint.White.Fade(opacity))
	s.Turned(face, body.Add(heading.Times(0.06*side)), side, side, 0.16*heading.X, paint.White)
}
