// Package session runs a world against the wall clock for a window: pacing,
// pause, and a record of what steps and frames cost. It draws
// nothing. Start at [Session.Advance].
package session

import (
	"time"

	"github.com/porta/porta/cmd/game/internal/record"
	"github.com/porta/porta/ecs"
)

// Frame is what one drawn frame cost, apart from its steps.
type Frame struct {
	Interval time.Duration // Since the one before.
	Draw     time.Duration // On the CPU.
	Steps    int
}

const (
	keptSteps  = 60 * ecs.StepsPerSecond
	keptFrames = 600
	faultShown = 3 * ecs.StepsPerSecond
	// Rates are averaged over about this long.
	rateWindow = time.Second
)

// Session is a world being played or watched.
type Session struct {
	World  *ecs.World
	Paused bool
	// Slowdown divides the speed, and is at least 1.
	Slowdown int
	// Take takes one step; it is World.Step unless replaced. AfterStep, if set, follows each.
	Take      func() error
	AfterStep func()

	Steps  History[record.Step]
	Frames History[Frame]

	pacer       pacer
	atFullSpeed time.Duration // Since the last pause or slow motion.
	frame       Frame
	fault       error
	faultUntil  int
}

// New returns a running session.
func New(world *ecs.World) *Session {
	return &Session{World: world, Slowdown: 1, Take: world.Step, Steps: NewHistory[record.Step](keptSteps), Frames: NewHistory[Frame](keptFrames)}
}

// Advance takes the steps that are due after some wall-clock time.
func (s *Session) Advance(elapsed time.Duration) {
	if s.Paused || s.Slowdown > 1 {
		s.atFullSpeed = 0
	} else {
		s.atFullSpeed += elapsed
	}
	if !s.Paused {
		s.pacer.advance(elapsed/time.Duration(s.Slowdown), func() (time.Duration, bool) {
			s.Step()
			return s.Steps.Back(0).Total(), !s.Paused
		})
	}
}

// Step takes one step, paused or not.
func (s *Session) Step() {
	if err := s.Take(); err != nil {
		s.fault, s.faultUntil = err, s.World.Now()+faultShown
	}
	s.Steps.Add(record.Latest(s.World))
	s.frame.Steps++
	if s.AfterStep != nil {
		s.AfterStep()
	}
}

// EndFrame notes that a frame has been drawn.
func (s *Session) EndFrame(interval, draw time.Duration) {
	s.frame.Interval, s.frame.Draw = interval, draw
	s.Frames.Add(s.frame)
	s.frame = Frame{}
}

// Fault is what has lately gone wrong in the agents' leaves, if anything.
func (s *Session) Fault() error {
	if s.World.Now() >= s.faultUntil {
		return nil
	}
	return s.fault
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

// ThinkTime is the mean AI time of the last half second's steps.
func (s *Session) ThinkTime() (mean time.Duration) {
	count := min(s.Steps.Len(), ecs.StepsPerSecond/2)
	for _, step := range s.Steps.Latest(count) {
		mean += step.Time[ecs.Think] / time.Duration(count)
	}
	return mean
}

// Export writes the steps that are kept, and the trees' profiles, into a folder.
func (s *Session) Export(dir string) error {
	folder, err := record.Create(dir)
	if err != nil {
		return err
	}
	for _, step := range s.Steps.Latest(keptSteps) {
		folder.Add(step)
	}
	return folder.Close(s.World.Profiles())
}
