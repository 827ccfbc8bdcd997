package view

import (
	"math"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/step"
)

// In steps.
const openingTime, slammingTime, shakingTime = 16, 4, 22

// A door is one that is in view.
type door struct {
	ecs.Open
	at      floor.Point
	upright bool
}

func (s shot) eachDoor(do func(door)) {
	visible := s.Visible()
	for wing := range s.world.WingsIn(visible) {
		for i, d := range wing.Plan.Doors {
			open := s.world.Doors.Get(s.world.Doors.In(wing.Doorway(i)))
			if open != nil && visible.Contains(wing.DoorAt(i)) {
				state := *open
				if s.still != nil {
					state.IsOpen, state.Since = s.still.IsOpen, step.LongAgo
				}
				do(door{state, wing.DoorAt(i), d.Upright})
			}
		}
	}
}

// swing is how far open a door looks, from 0 to 1.
func (s shot) swing(d door) float64 {
	age := s.since(int(d.Since))
	if d.IsOpen {
		return 1 - math.Pow(1-min(age/openingTime, 1), 2)
	}
	return 0.3 * max(0, 1-age/slammingTime)
}

// shutness is 1 for a shut door, and falls to 0 as it opens.
func (s shot) shutness(open *ecs.Open) float64 {
	if !open.IsOpen {
		return 1
	}
	return max(0, 1-s.since(int(open.Since))/openingTime)
}

// drawShutDoor marks a door on a plan, which has some pixels to a tile.
func drawShutDoor(c *paint.Canvas, at paint.Vec, tile float64, upright bool, opacity float64) {
	long, short := max(1.5*tile, 4), max(0.6*tile, 2)
	bar := paint.Box(at, long, short)
	if upright {
		bar = paint.Box(at, short, long)
	}
	c.Glowing(func() { c.Sprite("glow", paint.Box(at, 3.2*long, 3.2*long), paint.Red.Fade(0.6*opacity)) })
	c.Fill(bar, paint.Red.Fade(opacity))
}

// through is the angle of a line that passes through the door.
func (d door) through() float64 {
	if d.upright {
		return 0
	}
	return math.Pi / 2
}

func (s shot) drawDoors() {
	s.Glowing(func() { s.eachDoor(s.drawSpill) })
	s.eachDoor(func(d door) {
		at, shut := s.Screen(d.at), d.through()+math.Pi/2
		if fading := 1 - s.since(int(d.Since))/shakingTime; !d.IsOpen && fading > 0 {
			s.Sprite("thin-ring", s.box(at, 2.6-1.6*fading), paint.Paper.Fade(fading*0.7))
			at = at.Add(paint.Polar(math.Sin(fading*28)*fading*0.11*s.Zoom, d.through()))
		}
		hinge, angle := at.Sub(paint.Polar(0.44*s.Zoom, shut)), shut-s.swing(d)*math.Pi*0.52
		middle := hinge.Add(paint.Polar(0.44*s.Zoom, angle))
		s.Turned("door", middle, 1.06*s.Zoom, (1.25-0.55*s.swing(d))*s.Zoom, angle, paint.White)
	})
}

func (s shot) drawSpill(d door) {
	const reach = 2.7
	if swing := s.swing(d); swing > 0 {
		for _, angle := range [...]float64{d.through(), d.through() + math.Pi} {
			middle := s.Screen(d.at).Add(paint.Polar(reach/2*s.Zoom, angle))
			s.Turned("spill", middle, reach*s.Zoom, reach*s.Zoom, angle, paint.Amber.Fade(0.42*swing))
		}
	}
}

// drawLocks hangs a padlock on each locked door, in a ring that runs down.
func (s shot) drawLocks() {
	s.eachDoor(func(d door) {
		if left := -s.since(int(d.LockedUntil)) / haunt.LockTime; left > 0 && left <= 1 {
			at := s.Screen(d.at)
			s.Disc(at, 0.33*s.Zoom, paint.Ink.Fade(0.85))
			s.Arc(at, 0.32*s.Zoom, 0.07*s.Zoom, left, paint.Mint)
			s.Sprite("padlock", s.box(at, 0.42), paint.White)
		}
	})
}
