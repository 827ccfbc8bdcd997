package ecs

import (
	"errors"

	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/haunt"
)

// builtInSystems is one step, in order.
func (w *World) builtInSystems() []scheduled {
	world := &w.arche
	return []scheduled{
		// Take in what commands, or the game through arche, have changed.
		{Commands, w.Population},
		{Commands, w.Doors},
		{Commands, w.context},
		{Commands, w.Haunt},
		{Commands, systemFunc(w.Trees.Sync)},

		// Tick every agent's tree. Leaves give orders and note intents.
		{Think, w.Neighbours},
		{Think, systemFunc(w.think)},
		// Carry the orders out, keeping agents apart, and gather the intents.
		{Move, w.mover},

		{Doors, agent.NewOpenSystem(world, w.mover)},
		{Doors, door.NewDraughtSystem(world, w.Doors)},

		{Rules, &haunt.KeySystem{Context: w.Haunt, Mover: w.mover, Population: w.Population}},
		{Rules, haunt.BanishSystem{Context: w.Haunt, Mover: w.mover}},
		{Rules, haunt.DriftSystem{Context: w.Haunt}},
		{Rules, haunt.NightSystem{Context: w.Haunt}},
	}
}

// Step advances the world by 1/60 s. An error may tell of leaves that panicked or
// had a bad value, or of an entity that makes no sense, such as a door in a wall;
// the step was taken all the same. It is refused while a query is open, and while
// an entity has a component that arche cannot move safely.
func (w *World) Step() (err error) {
	w.timer.start(Commands)
	if err := w.checkChangeable(); err != nil {
		return err
	}
	w.journal.stepping, w.journal.began = true, w.Trees.Steps()
	for _, s := range w.systems {
		w.timer.switchTo(s.stage)
		if failure := s.Update(); failure != nil && err != nil {
			err = errors.Join(err, failure)
		} else if failure != nil {
			err = failure
		}
	}
	w.context.Clock.Now++
	w.timer.endStep()
	w.journal.stepping = false
	for _, observe := range w.journal.onStep {
		observe()
	}
	return err
}

// A system does one job in each step.
type system interface{ Update() error }

type systemFunc func() error

func (f systemFunc) Update() error { return f() }

type scheduled struct {
	stage Stage
	system
}
