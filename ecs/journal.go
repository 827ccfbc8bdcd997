package ecs

import "errors"

// A journal tells observers of all that a run depends on, so that it can be repeated.
type journal struct {
	onCommand []func(Command)
	onStep    []func()
	given     int  // How many commands they have been told of.
	began     int  // The count of steps before the one being taken.
	stepping  bool // What a system commands now, it will command again when the step is repeated.
}

// OnCommand has a function told of each command that has been carried out between steps, less [SetWorkers] and
// [SetBudget]. [World.LoadTrees] counts as a [Reload], and a step that the budget cuts short tells of its [Quota]. The
// same commands before the same steps repeat a run.
func (w *World) OnCommand(observe func(Command)) {
	w.journal.onCommand = append(w.journal.onCommand, observe)
}

// OnStep has a function called when each step is over. Unlike a system, it should change nothing.
func (w *World) OnStep(observe func()) { w.journal.onStep = append(w.journal.onStep, observe) }

// CommandsGiven counts those that [World.OnCommand] tells of. [World.Restore] takes it back.
func (w *World) CommandsGiven() int { return w.journal.given }

// Due is the count of steps that the step being taken, or else the next, begins with. A command comes before that step.
func (w *World) Due() int {
	if w.journal.stepping {
		return w.journal.began
	}
	return w.Trees.Steps()
}

func (j *journal) note(c Command) {
	switch c.(type) {
	case SetWorkers, SetBudget:
		return
	}
	j.given++
	for _, observe := range j.onCommand {
		observe(c)
	}
}

// Quota has the next step tick just so many blocks of agents, whatever the budget.
type Quota int

func (q Quota) apply(w *World) error {
	if q < 1 {
		return errors.New("a step ticks at least one block of agents")
	}
	w.Trees.Scheduler.Quota = int(q)
	return nil
}

// think ticks the trees, and notes how far a budget let them get.
func (w *World) think() error {
	err := w.Trees.Tick()
	if report := w.Trees.Report(); w.Trees.Scheduler.Quota == 0 && report.MaxWait > 0 {
		w.journal.note(Quota(report.Blocks))
	}
	w.Trees.Scheduler.Quota = 0
	return err
}
