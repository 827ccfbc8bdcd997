package ecs

import (
	"errors"
	"time"
)

// Command is a change to the world from outside it. A world's seed, and the
// commands it was given before each step, decide its run.
type Command interface{ apply(*World) error }

// Do carries out a command. One that returns an error has changed nothing.
func (w *World) Do(c Command) error {
	began := time.Now()
	w.refresh()
	err := c.apply(w)
	w.refresh()
	w.stats.commandTime += time.Since(began)
	return err
}

// SetBudget limits the time that think may take in a step; zero lifts the limit.
// Agents left over think first in the next step, and keep walking meanwhile.
// A budget is the one thing that makes a run unrepeatable.
type SetBudget time.Duration

func (b SetBudget) apply(w *World) error {
	if b < 0 {
		return errors.New("a budget cannot be negative")
	}
	w.scheduler.Budget = time.Duration(b)
	return nil
}

// Budget is the current limit on think, or zero.
func (w *World) Budget() time.Duration { return w.scheduler.Budget }

// SetWorkers changes how many goroutines share a step, as Config.Workers does.
type SetWorkers int

func (n SetWorkers) apply(w *World) error {
	w.Close()
	w.hire(int(n))
	return nil
}
