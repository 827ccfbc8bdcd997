package ecs

import (
	"time"

	"github.com/porta/porta/ai/clock"
)

// Stage is a part of a step, for timing.
type Stage int

// The stages, in the order they run.
const (
	Commands Stage = iota
	Think
	Move
	Doors
	Rules

	Stages // How many there are.
)

func (s Stage) String() string { return [...]string{"commands", "think", "move", "doors", "rules"}[s] }

// A stageTimer adds up the time of each stage, from the end of one step to the end of the next.
type stageTimer struct {
	clock         clock.Clock
	stage         Stage
	since         time.Duration
	current, last [Stages]time.Duration
}

func (t *stageTimer) start(stage Stage) { t.stage, t.since = stage, t.clock.Now() }

func (t *stageTimer) stop() {
	now := t.clock.Now()
	t.current[t.stage] += now - t.since
	t.since = now
}

func (t *stageTimer) switchTo(stage Stage) {
	if stage != t.stage {
		t.stop()
		t.stage = stage
	}
}

func (t *stageTimer) endStep() {
	t.stop()
	t.last, t.current = t.current, [Stages]time.Duration{}
}
