package ecs

import (
	"errors"
	"time"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/generic"

	"github.com/porta/porta/ecs/agent"
	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/haunt"
	"github.com/porta/porta/ecs/level"
)

// Command is a change to the world from outside it. A world's seed, and the
// commands it was given before each step, decide its run.
type Command interface{ apply(*World) error }

// A structural command adds or removes entities.
type structural interface{ structural() }

// Do carries out a command. One that returns an error has changed nothing.
func (w *World) Do(c Command) error {
	began := w.timer.clock.Now()
	defer func() { w.timer.current[Commands] += w.timer.clock.Now() - began }()
	err := w.carryOut(c)
	if err == nil && !w.journal.stepping {
		w.journal.note(c)
	}
	return err
}

func (w *World) carryOut(c Command) error {
	if _, ok := c.(structural); !ok {
		w.events.Check()
		return c.apply(w)
	}
	if err := w.settle(); err != nil {
		return err
	}
	err := c.apply(w)
	w.catchUp()
	return err
}

// Spawn adds agents, each minding two doors; see [agent.Spawn].
type Spawn agent.Spawn

func (c Spawn) apply(w *World) error { return w.Population.Spawn(agent.Spawn(c)) }
func (Spawn) structural()            {}

// Despawn removes up to that many agents, the newest first, halting their trees.
type Despawn int

func (c Despawn) apply(w *World) error {
	w.Population.Despawn(int(c))
	return nil
}
func (Despawn) structural() {}

// RemoveAgent removes one agent, halting its tree.
type RemoveAgent Entity

func (c RemoveAgent) apply(w *World) error {
	if w.Population.Get(Entity(c)) == nil {
		return errors.New("there is no such agent")
	}
	w.arche.RemoveEntity(Entity(c))
	return nil
}
func (RemoveAgent) structural() {}

// Enter makes an empty world into a level, with every door open.
type Enter struct {
	Level *level.Level
	// Haunted adds the ghost and starts the night. Without it the keepers are left in peace.
	Haunted bool
}

func (c Enter) apply(w *World) error {
	if err := w.Population.Enter(c.Level); err != nil {
		return err
	}
	w.Haunt.HangKeys(c.Level)
	if c.Haunted {
		w.Haunt.Begin(c.Level)
	}
	return nil
}
func (Enter) structural() {}

// SlamDoor shuts a door.
type SlamDoor Door

func (c SlamDoor) apply(w *World) error {
	open := w.Doors.Get(Door(c))
	if open == nil {
		return errors.New("there is no such door")
	}
	open.Set(false, w.Now())
	return nil
}

// SlamAll shuts every door.
type SlamAll struct{}

func (SlamAll) apply(w *World) error {
	query := generic.NewFilter1[Open]().Query(&w.arche)
	for query.Next() {
		query.Get().Set(false, w.Now())
	}
	return nil
}

// RemoveDoor takes a door off its hinges, which leaves the doorway clear.
type RemoveDoor Door

func (c RemoveDoor) apply(w *World) error {
	e, ok := w.Doors.Entity(Door(c))
	if !ok {
		return errors.New("there is no such door")
	}
	w.arche.RemoveEntity(e)
	return nil
}
func (RemoveDoor) structural() {}

// MaxSlamRate is a slam for each door in every step.
const MaxSlamRate = StepsPerSecond

// SetSlamRate changes the draught, as Config.SlamRate does.
type SetSlamRate float64

func (c SetSlamRate) apply(w *World) error {
	if !(c >= 0 && c <= MaxSlamRate) {
		return errors.New("the slam rate must be from 0 to 60 slams a second for each door")
	}
	w.restoreResources()
	arche.GetResource[door.Draught](&w.arche).Rate = float64(c)
	return nil
}

// Steer sets the ghost moving until the next Steer. Only the signs of X and Y count.
type Steer haunt.Heading

func (c Steer) apply(w *World) error { return w.Haunt.Steer(haunt.Heading(c)) }

// Use has the ghost use one ability. The error says, for the player, why it cannot.
type Use level.Ability

func (c Use) apply(w *World) error { return w.Haunt.Use(level.Ability(c)) }

// SetBudget limits the time that think may take in a step; zero lifts the limit.
// Agents left over think first in the next step, and keep walking meanwhile.
// A run with a budget can be repeated only from its [Quota]s.
type SetBudget time.Duration

func (b SetBudget) apply(w *World) error {
	if b < 0 {
		return errors.New("a budget cannot be negative")
	}
	w.Trees.Scheduler.Budget = time.Duration(b)
	return nil
}

// SetWorkers changes how many goroutines share a step, as Config.Workers does.
type SetWorkers int

func (n SetWorkers) apply(w *World) error {
	w.Close()
	w.startWorkers(int(n))
	return nil
}
