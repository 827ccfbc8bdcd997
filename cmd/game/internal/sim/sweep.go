package sim

import (
	"context"
	"fmt"
	"io"

	"github.com/porta/porta/ecs"
)

// Sweep is cost against crowd size. Its JSON is the output of "sim --sweep --json".
type Sweep struct {
	Sizes []SweepSize `json:"sizes"`
	// Largest is the biggest crowd tried whose median step took at most 1/60 s.
	Largest     int  `json:"largest_at_60"`
	Interrupted bool `json:"interrupted"`
}

// SweepSize is one crowd that was tried.
type SweepSize struct {
	Agents int    `json:"agents"`
	AI     Spread `json:"ai_ms"`
	Step   Spread `json:"step_ms"`
}

const (
	sweepSteps = 60 // To settle, and again to measure.
	frameMS    = 1000.0 / ecs.StepsPerSecond
)

// Sweep grows the crowd until it no longer holds 60 steps a second, then closes
// in on the largest that does. It prints a table to w as it goes.
func (s *Sim) Sweep(ctx context.Context, w io.Writer) (Sweep, error) {
	var sweep Sweep
	fmt.Fprintf(w, "%10s %12s %12s %12s %10s\n", "agents", "AI p50", "step p50", "step p99", "per agent")
	tooMany := 0
	for agents := 10; agents > sweep.Largest; agents = nextSize(sweep.Largest, tooMany) {
		var resize ecs.Command = ecs.Despawn(s.world.Stats().Agents - agents)
		if more := agents - s.world.Stats().Agents; more > 0 {
			resize = ecs.Spawn{Count: more, Trees: s.options.Trees}
		}
		if err := s.world.Do(resize); err != nil {
			return sweep, err
		}
		tally := s.measure(ctx)
		if sweep.Interrupted = ctx.Err() != nil; sweep.Interrupted {
			break
		}
		size := SweepSize{agents, tally.think.spread(), tally.step.spread()}
		sweep.Sizes = append(sweep.Sizes, size)
		fmt.Fprintf(w, "%10s %9.3f ms %9.3f ms %9.3f ms %7.1f ns\n", count(agents), size.AI.P50, size.Step.P50, size.Step.P99, size.Step.P50*1e6/float64(agents))
		if size.Step.P50 <= frameMS {
			sweep.Largest = agents
		} else {
			tooMany = agents
		}
	}
	note := ""
	if sweep.Largest == ecs.MaxAgents {
		note = ", which is all that a world holds"
	} else if sweep.Interrupted {
		note = ", before the interruption"
	}
	_, err := fmt.Fprintf(w, "\nThe largest crowd that holds 60 steps a second here: %s agents%s.\n", count(sweep.Largest), note)
	return sweep, err
}

func (s *Sim) measure(ctx context.Context) *tally {
	tally := newTally()
	for i := 0; i < 2*sweepSteps && ctx.Err() == nil; i++ {
		if took := s.step(); i >= sweepSteps {
			tally.add(took, s.world.Stats())
		}
	}
	return tally
}

// nextSize is the next crowd to try, or fits itself when there is none.
func nextSize(fits, tooMany int) int {
	switch {
	case tooMany == 0 && fits < 1_000_000:
		return fits * 10
	case tooMany == 0:
		return min(fits*2, ecs.MaxAgents)
	case tooMany-fits <= fits/10:
		return fits
	}
	return (fits + tooMany) / 2
}
