package replay

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/porta/porta/ecs"
)

// Player gives a world a recording's commands. It goes by the world's count of
// steps, so the world may be restored to a snapshot taken between two of its own.
type Player struct {
	// Verify has each step compared with the recording, which is slower.
	Verify bool

	run   *Recording
	world *ecs.World
}

// Differs is the error of a run that is no longer the recorded one.
type Differs struct {
	// Step is the first count of steps at which it was seen to differ.
	Step int
	Why  string
}

func (d *Differs) Error() string {
	return fmt.Sprintf("step %d differs from the recording: %s", d.Step, d.Why)
}

// Start puts a world at the start of the run, with the trees that the run had. The world should be
// new, and have the leaves, components and systems that the recorded one had.
func (r *Recording) Start(w *ecs.World) (*Player, error) {
	if err := w.Do(r.trees); err != nil {
		return nil, fmt.Errorf("its trees do not load: %w", err)
	}
	if _, err := w.Load(bytes.NewReader(r.start)); err != nil {
		return nil, err
	}
	if w.Trees.Steps() != r.First {
		return nil, &Differs{r.First, "the saved world is of another step"}
	}
	p := &Player{run: r, world: w}
	if p.Done() {
		return p, p.give()
	}
	return p, nil
}

// Done reports whether the world is at the end of the run.
func (p *Player) Done() bool { return p.world.Trees.Steps() >= p.run.Last }

// Step gives the commands that are due and takes a step, unless the run is done.
// The error is a [*Differs], or else has the step's faults, which the recorded step had too.
func (p *Player) Step() error {
	if p.Done() {
		return nil
	}
	if err := p.give(); err != nil {
		return err
	}
	faults := p.world.Step()
	now := p.world.Trees.Steps()
	if taken := now - p.run.First; p.Verify && taken > 0 && taken%p.run.hashEvery == 0 {
		if err := p.compare(p.run.hashes[taken/p.run.hashEvery-1]); err != nil {
			return err
		}
	}
	if !p.Done() {
		return faults
	}
	if err := p.give(); err != nil {
		return err
	}
	return cmp.Or(p.compare(p.run.finalHash), faults)
}

// Finish takes all the steps that are left. It passes over their faults.
func (p *Player) Finish() error {
	for !p.Done() {
		before := p.world.Trees.Steps()
		err := p.Step()
		if _, differs := errors.AsType[*Differs](err); differs || p.world.Trees.Steps() == before {
			return err
		}
	}
	return nil
}

func (p *Player) give() error {
	now, commands := p.world.Trees.Steps(), p.run.commands
	i, _ := slices.BinarySearchFunc(commands, now, func(g given, step int) int { return cmp.Compare(g.step, step) })
	for ; i < len(commands) && commands[i].step == now; i++ {
		if err := p.world.Do(commands[i].command); err != nil {
			why := fmt.Sprintf("the command %T was refused: %v", commands[i].command, err)
			return &Differs{min(now+1, p.run.Last), why}
		}
	}
	return nil
}

func (p *Player) compare(want uint64) error {
	if got := hashOf(p.world); got != want {
		return &Differs{p.world.Trees.Steps(), fmt.Sprintf("its state_hash is %016x, and was %016x", got, want)}
	}
	return nil
}
