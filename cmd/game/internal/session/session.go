// Package session runs a world against the wall clock, under the debugger's
// panels. It draws nothing. Start at [Session.Advance].
package session

import (
	"time"

	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ecs"
)

// Rates are averaged over about this long.
const rateWindow = time.Second

// Session is a world being played or watched.
type Session struct {
	World *ecs.World
	*panel.Panel
	// Take takes a step that has not been taken before. It is World.Step unless replaced, and may give commands first.
	Take func() error

	pacer       pacer
	atFullSpeed time.Duration // Since the last pause or slow motion.
	frameSteps  int
}

// New returns a running session.
func New(world *ecs.World) *Session {
	s := &Session{World: world, Panel: panel.New(world.Trees), Take: world.Step}
	s.Stages, s.Think = Stages(), int(ecs.Think)
	s.Cost = func() profile.Step { return Cost(world) }
	s.keepPast()
	return s
}

// Stages names the parts of a step.
func Stages() (names []string) {
	for stage := range ecs.Stages {
		names = append(names, stage.String())
	}
	return names
}

// Cost describes the step that a world has just taken.
func Cost(world *ecs.World) profile.Step {
	stats := world.LastStep()
	cost := profile.Step{Number: world.Now(), Thinking: stats.Thinking}
	copy(cost.Time[:], stats.Time[:])
	return cost
}

// Advance takes the steps that are due after some wall-clock time.
func (s *Session) Advance(elapsed time.Duration) {
	if err := s.Travel(); err != nil {
		s.Notices.Fault(err)
	}
	if s.Paused || s.Slowdown > 1 || s.IsSeeking() {
		s.atFullSpeed = 0
	} else {
		s.atFullSpeed += elapsed
	}
	if !s.Paused && !s.IsSeeking() {
		s.pacer.advance(elapsed/time.Duration(s.Slowdown), func() (time.Duration, bool) {
			s.TakeStep()
			if s.Steps.Len() == 0 {
				return 0, false
			}
			return s.Steps.Back(0).Total(), !s.Paused
		})
	}
}

// TakeStep takes one step, paused or not.
func (s *Session) TakeStep() {
	if s.Past != nil && s.Past.IsRecording() && !s.Past.IsPast() {
		s.Paused = true
		return
	}
	if err := s.Step(s.Take); err != nil {
		s.Notices.Fault(err)
	}
	s.frameSteps++
}

// EndFrame notes that a frame has been drawn.
func (s *Session) EndFrame(interval, draw time.Duration) {
	s.Frames.Add(panel.FrameCost{Interval: interval, Draw: draw, Steps: s.frameSteps})
	s.frameSteps = 0
}

// Rates are the frames drawn and steps taken in the last second or so.
func (s *Session) Rates() (frames, steps float64) {
	var span time.Duration
	for back := 0; back < s.Frames.Len() && span < rateWindow; back++ {
		frame := s.Frames.Back(back)
		span, frames, steps = span+frame.Interval, frames+1, steps+float64(frame.Steps)
	}
	if span == 0 {
		return 0, 0
	}
	return frames / span.Seconds(), steps / span.Seconds()
}

// Lagging reports whether the world has been slowed for want of time.
func (s *Session) Lagging() bool {
	_, steps := s.Rates()
	return s.atFullSpeed > 2*rateWindow && steps < 0.9*ecs.StepsPerSecond
}
