package ecs

import (
	"errors"
	"time"

	"github.com/porta/porta/ai"
)

// System is one stage of a step.
type System int

// The systems, in the order they run.
const (
	Commands System = iota
	Think
	Move
	Doors
	Rules

	Systems // How many there are.
)

func (s System) String() string { return [...]string{"commands", "think", "move", "doors", "rules"}[s] }

// Stats describes the world after its latest step.
type Stats struct {
	Agents, Doors, OpenDoors int
	DoorsOpened              int // Since the start.
	Census                   Census
	Thinking                 ai.Report
	// Time is what each system took. Commands is those since the step before.
	Time [Systems]time.Duration

	commandTime time.Duration // Toward the next step.
}

// Stats describes the world after its latest step.
func (w *World) Stats() Stats {
	w.refresh()
	return w.stats
}

// Step advances the world by 1/60 s. An error reports leaves that failed by
// panicking or for a bad blackboard value; the step was completed all the same.
func (w *World) Step() error {
	watch := stopwatch{time.Now(), &w.stats.Time}

	w.refresh()
	watch.lap(Commands)
	faults := w.think()
	watch.lap(Think)
	w.mover.move()
	watch.lap(Move)
	w.swingDoors()
	watch.lap(Doors)
	w.applyRules()
	watch.lap(Rules)

	w.step++
	w.stats.Time[Commands] += w.stats.commandTime
	faults = errors.Join(w.haltFaults, faults)
	w.stats.commandTime, w.haltFaults = 0, nil
	return faults
}

// think ticks one behaviour tree for each agent.
func (w *World) think() (faults error) {
	w.aimWatch()
	w.stats.Thinking, faults = w.scheduler.Tick(w.crowds...)
	w.thoughts++
	w.collectWatch()
	return faults
}

type stopwatch struct {
	last time.Time
	laps *[Systems]time.Duration
}

func (s *stopwatch) lap(system System) {
	spent := time.Since(s.last)
	s.laps[system], s.last = spent, s.last.Add(spent)
}
