package sim

import (
	"fmt"
	"math"
	"slices"

	"github.com/porta/porta/ecs"
)

// Reopen is how long shut doors stayed shut, in milliseconds of game time.
type Reopen struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
	// AtLeast names the percentiles that the run ended too soon to see. Each is
	// given as the longest that any door was seen to wait.
	AtLeast []string `json:"at_least,omitempty"`
}

// text is one of the percentiles, for a person.
func (r Reopen) text(name string) string {
	text := fmt.Sprintf("%.2f s", map[string]float64{"p50": r.P50, "p99": r.P99}[name]/1000)
	if slices.Contains(r.AtLeast, name) {
		return "over " + text
	}
	return text
}

// waits counts spells of being shut, by their length in steps.
type waits []struct{ ended, cutShort int }

// An hour. Longer spells count as that long, so that memory has a limit.
const longestWait = 3600 * ecs.StepsPerSecond

func (w *waits) add(steps int, ended bool) {
	steps = min(steps, longestWait)
	if steps >= len(*w) {
		*w = slices.Grow(*w, steps+1-len(*w))[:steps+1]
	}
	if ended {
		(*w)[steps].ended++
	} else {
		(*w)[steps].cutShort++
	}
}

// percentiles is Kaplan and Meier's estimate, which counts a door that was still shut
// at the end for as long as it had waited. Leaving those out would flatter a slow tree.
func (w waits) percentiles() (r Reopen) {
	at := func(name string, share float64) float64 {
		waiting, stillShut := 0, 1.0
		for _, spells := range w {
			waiting += spells.ended + spells.cutShort
		}
		for steps, spells := range w {
			stillShut *= 1 - float64(spells.ended)/float64(waiting)
			waiting -= spells.ended + spells.cutShort
			if stillShut <= 1-share+1e-9 {
				return milliseconds(steps)
			}
		}
		if len(w) > 0 {
			r.AtLeast = append(r.AtLeast, name)
		}
		return milliseconds(max(0, len(w)-1))
	}
	r.P50 = at("p50", 0.5)
	r.P99 = at("p99", 0.99)
	return r
}

func milliseconds(steps int) float64 { return math.Round(float64(steps) * 1000 / ecs.StepsPerSecond) }
