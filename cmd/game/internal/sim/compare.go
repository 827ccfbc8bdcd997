package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"time"

	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/ecs"
)

// MaxComparedFrames bounds the memory that a comparison takes, which keeps each step's time.
const MaxComparedFrames = 1_000_000

// Contest is two runs to compare, A and then B.
type Contest struct {
	Names   [2]string
	Sides   [2]Options
	Frames  int
	Seeds   int    // How many, from that of the Sides on.
	Profile string // If set, the folder for the first seed's profiles.

	Notices  *Notices
	Progress func(steps int)
}

// Each seed is run this often. A seed does the same work each time, so the least
// that a step took is its cost without the machine's pauses. Only the first run is profiled.
const repeats = 2

// Steps is how many the contest takes in all.
func (c Contest) Steps() int { return 2 * repeats * c.Seeds * c.Frames }

// A side takes this many steps before the other has its turn: enough to warm its
// caches, and few enough that both meet the same load on the machine.
const turnSteps = 10

// A trial is what one side did with one seed.
type trial struct {
	think   []time.Duration // By step.
	nodes   profile.Summary
	outcome Outcome
	hash    string
}

// Compare runs the contest. If steps had faults, it returns the comparison and an error.
func Compare(ctx context.Context, c Contest) (*Comparison, error) {
	var trials [2][]trial
	var faults error
	for seed := range c.Seeds {
		var pair [2]trial
		for repeat := range repeats {
			r, err := c.start(seed, repeat)
			if err == nil {
				err = r.run(ctx, c, &pair)
			}
			r.close()
			if err != nil {
				return nil, err
			}
			faults = cmp.Or(faults, r.sims[0].Faults(), r.sims[1].Faults())
		}
		trials[0], trials[1] = append(trials[0], pair[0]), append(trials[1], pair[1])
	}
	return c.judge(trials), faults
}

// A round is one run of both sides.
type round struct {
	first    int // Which side leads.
	sims     [2]*Sim
	outcomes [2]*outcomes // Nil unless the round is profiled.
	folders  [2]*profile.Folder
}

func (c Contest) start(seed, repeat int) (r *round, err error) {
	r = &round{first: (seed + repeat) % 2}
	for _, side := range [...]int{r.first, 1 - r.first} {
		options := c.Sides[side]
		options.World.Seed += uint64(seed)
		r.sims[side], err = New(options, c.Notices)
		if err != nil {
			return r, fmt.Errorf("with %s: %w", c.Names[side], err)
		}
		if repeat > 0 {
			continue
		}
		r.sims[side].Profile()
		r.outcomes[side] = newOutcomes(r.sims[side].World)
		if c.Profile != "" && seed == 0 {
			dir := filepath.Join(c.Profile, [...]string{"a", "b"}[side])
			r.folders[side], err = profile.CreateFolder(dir, session.Stages())
			if err != nil {
				return r, err
			}
		}
	}
	runtime.GC()
	return r, nil
}

func (r *round) close() {
	for side, s := range r.sims {
		if s != nil {
			s.World.Close()
		}
		if r.folders[side] != nil {
			r.folders[side].Discard()
		}
	}
}

func (r *round) run(ctx context.Context, c Contest, pair *[2]trial) (err error) {
	for from := 0; from < c.Frames; from += turnSteps {
		to := min(from+turnSteps, c.Frames)
		r.takeTurn(r.first, &pair[r.first], from, to)
		r.takeTurn(1-r.first, &pair[1-r.first], from, to)
		c.Progress(2 * (to - from))
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	for side, s := range r.sims {
		if r.outcomes[side] != nil {
			t := &pair[side]
			t.outcome, _ = r.outcomes[side].finish()
			t.nodes, t.hash = profile.Summarize(s.Profiles...), s.World.Hash()
		}
		if r.folders[side] != nil {
			err = errors.Join(err, r.folders[side].Finish(s.Profiles...))
		}
		for _, p := range s.Profiles {
			p.Close()
		}
	}
	return err
}

func (r *round) takeTurn(side int, t *trial, from, to int) {
	for step := from; step < to; step++ {
		took := r.sims[side].step().Time[ecs.Think]
		if step == len(t.think) {
			t.think = append(t.think, took)
		}
		t.think[step] = min(t.think[step], took)
		if r.outcomes[side] != nil {
			r.outcomes[side].addStep()
		}
		if r.folders[side] != nil {
			r.folders[side].Add(session.Cost(r.sims[side].World))
		}
	}
}
