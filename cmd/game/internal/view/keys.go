package view

import (
	"math"

	"github.com/porta/porta/ai/panel/paint"
)

// drawHooks draws where each key belongs, and the key if nobody holds it.
func (s shot) drawHooks() {
	for key := range s.world.Haunt.Keys {
		at := s.Screen(key.Hook)
		s.Sprite("thin-ring", s.box(at, 0.9), paint.Yellow.Fade(0.5))
		if key.Holder.IsZero() {
			s.Glowing(func() { s.Sprite("glow", s.box(at, 2), paint.Yellow.Fade(0.35)) })
			bobbing := at.Plus(0, math.Sin(s.since(0)/14)*0.05*s.Zoom)
			s.Turned("key", bobbing, 0.7*s.Zoom, 0.7*s.Zoom, -0.6, paint.White)
		}
	}
}

func (s shot) drawCarriedKeys() {
	for key, place := range s.world.Haunt.Keys {
		if !key.Holder.IsZero() {
			hand := s.Screen(*place).Plus(0.4*s.Zoom, -0.25*s.Zoom)
			s.Turned("key", hand, 0.55*s.Zoom, 0.55*s.Zoom, -0.9, paint.White)
		}
	}
}
