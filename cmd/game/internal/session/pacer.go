package session

import (
	"time"

	"github.com/porta/porta/ecs"
)

const (
	// StepTime is how long a step stands for, and so all the time there is for a frame.
	StepTime = time.Second / ecs.StepsPerSecond
	// A display slower than this many steps a frame slows the simulation.
	maxStepsPerFrame = 4
	// Once a frame's steps have taken this long, no more are taken in it.
	steppingAllowance = StepTime / 4
)

// A pacer turns the time between frames into steps, so that speed does not
// depend on the refresh rate. Time that slow steps cannot make up is dropped:
// the simulation slows, and drawing and input do not wait for it.
type pacer struct{ owed time.Duration }

// advance calls step for each one due. step returns how long it took, and whether to go on.
func (p *pacer) advance(elapsed time.Duration, step func() (time.Duration, bool)) {
	p.owed += elapsed
	var spent time.Duration
	for taken := 0; p.due(taken) && taken < maxStepsPerFrame && spent < steppingAllowance; taken++ {
		took, more := step()
		p.owed, spent = p.owed-StepTime, spent+took
		if !more {
			break
		}
	}
	p.owed = min(p.owed, StepTime)
}

// due takes a frame's first step a little early and others a little late, so
// that jitter at 60 Hz does not make some frames take none and some two.
func (p *pacer) due(taken int) bool {
	if taken == 0 {
		return p.owed >= StepTime*3/4
	}
	return p.owed >= StepTime
}
