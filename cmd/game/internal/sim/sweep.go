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
	Ceiling     int  `json:"ceiling"`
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

// Sweep grows the crowd until it no longer holds 60 steps a second or reaches a ceiling,
// then closes in on the largest that holds it. It prints a table to w as it goes.
func (s *Sim) Sweep(ctx context.Context, ceiling int, w io.Writer) (Sweep, error) {
	sweep := Sweep{Ceiling: ceiling}
	fmt.Fprintf(w, "%10s %12s %12s %12s %10s\n", "agents", "AI p50", "step p50", "step p99", "per agent")
	tooMany := 0
	for agents := min(10, ceiling); agents > sweep.Largest; agents = min(nextSize(sweep.Largest, tooMany), ceiling) {
		var resize ecs.Command = ecs.Despawn(s.World.Population.Count() - agents)
		if more := agents - s.World.Population.Count(); more > 0 {
			resize = ecs.Spawn{Count: more, Trees: s.options.Trees}
		}
		if err := s.World.Do(resize); err != nil {
			return sweep, err
		}
		tally := s.measure(ctx)
		sweep.Interrupted = ctx.Err() != nil
		if sweep.Interrupted {
			break
		}
		size := SweepSize{agents, tally.think.spread(), tally.step.spread()}
		sweep.Sizes = append(sweep.Sizes, size)
		fmt.Fprintf(w, "%10s %9.3f ms %9.3f ms %9.3f ms %7.1f ns\n",
			count(agents), size.AI.P50, size.Step.P50, size.Step.P99, size.Step.P50*1e6/float64(agents))
		if size.Step.P50 <= frameMS {
			sweep.Largest = agents
		} else {
			tooMany = agents
		}
	}
	return sweep, nil
}

// Write prints the conclusion, to follow the table.
func (s Sweep) Write(w io.Writer) error {
	note := ""
	switch {
	case s.Largest == ecs.MaxAgents:
		note = ", which is all that a world holds"
	case s.Largest == s.Ceiling:
		note = ", which is the ceiling"
	case s.Interrupted:
		note = ", before the interruption"
	}
	_, err := fmt.Fprintf(w, "\nThe largest crowd that holds 60 steps a second here: %s agents%s.\n",
		count(s.Largest), note)
	return err
}

func (s *Sim) measure(ctx context.Context) *tally {
	tally := newTally()
	for i := 0; i < 2*sweepSteps && ctx.Err() == nil; i++ {
		stats := s.step()
		if i >= sweepSteps {
			tally.add(stats)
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
		return fits * 2
	case tooMany-fits <= max(1, fits/10):
		return fits
	}
	return (fits + tooMany) / 2
}
