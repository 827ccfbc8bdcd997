// Package sim runs the world without a display and reports what it cost.
// Start at [New], then [Sim.Run] or [Sim.Sweep].
package sim

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/record"
	"github.com/porta/porta/ecs"
)

// Options describe a run.
type Options struct {
	Assets *mod.Assets
	mod.Crowd
}

// Sim is a world that is ready to run.
type Sim struct {
	options Options
	world   *ecs.World
	notices io.Writer
	told    map[string]bool
	faults  int
}

// New builds the world. Faults and reloads will be told to notices as they happen.
func New(options Options, notices io.Writer) (*Sim, error) {
	world, err := options.Assets.NewCrowd(options.Crowd)
	if err != nil {
		return nil, err
	}
	return &Sim{options: options, world: world, notices: notices, told: map[string]bool{}}, nil
}

// World is the world being run.
func (s *Sim) World() *ecs.World { return s.world }

const (
	// Buffers find their size in the first steps, which allocs_per_frame leaves out.
	warmUpSteps = 60
	// Between spells of stepping this long, the run may allocate for itself.
	spell = 100 * time.Millisecond
	// A fault that recurs every step, for other agents each time, is not worth more lines.
	maxNotices = 20
)

// Run takes steps until there have been frames of them or ctx ends. It adds each
// to folder, unless that is nil, and now and then tells progress how many are done.
func (s *Sim) Run(ctx context.Context, frames int, folder *record.Folder, progress func(done int)) Report {
	runtime.GC() // Of what building the world left, so that it does not run beside the steps.
	tally, warmUp := newTally(), min(warmUpSteps, frames/2)
	for tally.frames < frames && ctx.Err() == nil {
		s.reload()
		first, last := tally.frames, frames
		if first < warmUp {
			last = warmUp
		}
		before, began := mallocs(), time.Now()
		for tally.frames < last && time.Since(began) < spell {
			tally.add(s.step(), s.world.Stats())
			if folder != nil {
				folder.Add(record.Latest(s.world))
			}
		}
		if first >= warmUp {
			tally.mallocs, tally.warmFrames = tally.mallocs+mallocs()-before, tally.warmFrames+tally.frames-first
		}
		progress(tally.frames)
	}
	report := s.report(tally)
	report.Interrupted = tally.frames < frames
	return report
}

// step takes one step and returns how long it took.
func (s *Sim) step() time.Duration {
	began := time.Now()
	err := s.world.Step()
	took := time.Since(began)
	if err != nil {
		if s.faults++; len(s.told) < maxNotices && !s.told[err.Error()] {
			s.told[err.Error()] = true
			fmt.Fprintln(s.notices, err)
		}
	}
	return took
}

func (s *Sim) reload() {
	if !s.options.Assets.Changed() {
		return
	}
	if err := s.options.Assets.LoadTrees(s.world); err != nil {
		fmt.Fprintf(s.notices, "%v\nThe last good trees keep running.\n", err)
	} else {
		fmt.Fprintf(s.notices, "Reloaded the trees at step %d.\n", s.world.Now())
	}
}

func mallocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}
