// Package sim runs the world without a display, and reports what that cost and
// how well the doors were kept. Start at [New], then [Sim.Run] or [Sim.Sweep].
// [Compare] sets two runs against each other.
package sim

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/ecs"
)

// Options describe a run.
type Options struct {
	Assets *mod.Assets
	mod.Crowd
}

// Sim is a world that is ready to run.
type Sim struct {
	World *ecs.World
	// Profiles has one for each tree, once Profile has been called.
	Profiles []*profile.Profile

	options Options
	notices *Notices
	faults  int
}

// New builds the world. Warnings, faults and reloads are told to notices as they happen.
func New(options Options, notices *Notices) (*Sim, error) {
	world, err := options.Assets.NewCrowd(options.Crowd)
	if err != nil {
		return nil, err
	}
	s := &Sim{World: world, options: options, notices: notices}
	s.warn()
	return s, nil
}

func (s *Sim) warn() {
	if warnings := s.options.Assets.Warnings; len(warnings) > 0 {
		s.notices.tell(warnings.AsWarnings())
	}
}

// Profile has nodes counted and timed from now on.
func (s *Sim) Profile() {
	for _, group := range s.World.Trees.Groups() {
		s.Profiles = append(s.Profiles, profile.Of(group.Name, group.Crowd))
	}
}

// Faults is an error if any step has had one.
func (s *Sim) Faults() error {
	if s.faults > 0 {
		return fmt.Errorf("%s of the steps had faults", count(s.faults))
	}
	return nil
}

const (
	// Buffers find their size in the first steps, which allocs_per_frame leaves out.
	warmUpSteps = 60
	// Between stretches of stepping this long, the run may allocate for itself.
	stretch = 100 * time.Millisecond
)

// Run takes steps until there have been frames of them or ctx ends. It adds each
// to folder, unless that is nil, and now and then tells progress how many are done.
func (s *Sim) Run(ctx context.Context, frames int, folder *profile.Folder, progress func(done int)) Report {
	tally := newTally()
	outcomes := newOutcomes(s.World)
	warmUp := min(warmUpSteps, frames/2)
	runtime.GC() // Of what building the world left, so that it does not run beside the steps.
	for tally.frames < frames && ctx.Err() == nil {
		s.reload()
		first, last := tally.frames, frames
		if first < warmUp {
			last = warmUp
		}
		before, began := mallocs(), time.Now()
		for tally.frames < last && time.Since(began) < stretch {
			tally.add(s.step())
			outcomes.addStep()
			if folder != nil {
				folder.Add(session.Cost(s.World))
			}
		}
		if first >= warmUp {
			tally.mallocs += mallocs() - before
			tally.warmFrames += tally.frames - first
		}
		progress(tally.frames)
	}
	report := s.report(tally, outcomes)
	report.Interrupted = tally.frames < frames
	return report
}

func (s *Sim) step() ecs.StepStats {
	if err := s.World.Step(); err != nil {
		s.faults++
		s.notices.tell(err.Error())
	}
	return s.World.LastStep()
}

func (s *Sim) reload() {
	if !s.options.Assets.Changed() {
		return
	}
	if err := s.options.Assets.LoadTrees(s.World); err != nil {
		fmt.Fprintf(s.notices.Out, "%v\nThe last good trees keep running.\n", err)
		return
	}
	fmt.Fprintf(s.notices.Out, "Reloaded the trees at step %d.\n", s.World.Now())
	s.warn()
}

func mallocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}
