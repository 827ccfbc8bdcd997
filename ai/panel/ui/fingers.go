package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
)

// fingers sorts touches into those that point, and those that work a game's own controls. A thumb on a stick
// and another on a button are not a pinch.
type fingers struct {
	all, last []finger
	pointing  []finger
	zones     []paint.Rect // Of the game's controls, in the last frame.
}

type finger struct {
	id             ebiten.TouchID
	began, at      paint.Vec
	isNew, isBrief bool
	isPlaying      bool // It began in a zone.
}

func (s *fingers) read(touches []Touch, scale float64) {
	s.all, s.last, s.pointing = s.last[:0], s.all, s.pointing[:0]
	for _, touch := range touches {
		at := touch.At.Times(1 / scale)
		now := finger{id: touch.ID, began: at, at: at, isNew: true, isBrief: touch.IsBrief}
		known := slices.IndexFunc(s.last, func(f finger) bool { return f.id == touch.ID && !f.isBrief })
		if known >= 0 && !touch.IsBrief {
			now.began, now.isPlaying, now.isNew = s.last[known].began, s.last[known].isPlaying, false
		} else {
			now.isPlaying = slices.ContainsFunc(s.zones, func(zone paint.Rect) bool { return zone.Contains(at) })
		}
		s.all = append(s.all, now)
		if !now.isPlaying {
			s.pointing = append(s.pointing, now)
		}
	}
	s.zones = s.zones[:0]
}

// Thumb is a finger on one of a game's own controls.
type Thumb struct {
	Began, At paint.Vec
	IsNew     bool // It has just come down.
}

// FreeThumbs gives back the zones that this frame has kept so far, as when a dialog covers them.
func (f *Frame) FreeThumbs() { f.fingers.zones = f.fingers.zones[:0] }

// Thumb keeps a zone of the screen for a stick or a trigger, and returns the finger that came down in it, if any.
// Such a finger neither clicks nor pinches, so several can be at work at once.
func (f *Frame) Thumb(zone paint.Rect) (thumb Thumb, ok bool) {
	if f.blocked {
		return thumb, false
	}
	f.fingers.zones = append(f.fingers.zones, zone)
	for _, finger := range f.fingers.all {
		if finger.isPlaying && zone.Contains(finger.began) {
			thumb, ok = Thumb{finger.began, finger.at, finger.isNew}, true
		}
	}
	return thumb, ok
}
