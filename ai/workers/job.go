package workers

import (
	"time"

	"github.com/porta/porta/ai/clock"
)

// Job is a loop whose items may run in any order, side by side.
type Job struct {
	// Do runs the items from ≤ i < to. No two calls at once have the same worker,
	// which is less than [Pool.Size].
	Do func(worker, from, to int)
	// Clock times the job. Nil means the system's. Set it before the first run.
	Clock clock.Clock

	calibrated bool
	tick       time.Duration
	overlap    float64
	// The latest runs did this many items, in this much of the workers' time.
	items, spent float64
	overruns     int // How many runs in a row have gone far past their budget.
}

const (
	// What an item is taken to cost until the clock has shown otherwise.
	guessedCost = time.Microsecond
	// An item's cost is averaged over this many ticks of the clock: one run on a
	// fine clock, and on a coarse one enough to be right to a few percent.
	rememberedTicks = 256
	// A budget of fewer ticks than this cannot be kept by watching the clock.
	leastTicksInBudget = 16
)

// Overlap is how many workers were busy at once in the last run, on average. It is at least 1.
func (j *Job) Overlap() float64 { return max(1, j.overlap) }

func (j *Job) calibrate() {
	if !j.calibrated {
		j.Clock = clock.OrSystem(j.Clock)
		j.tick, j.calibrated = clock.Calibrate(j.Clock).Tick, true
	}
}

// itemCost is in nanoseconds.
func (j *Job) itemCost() float64 {
	if j.items == 0 {
		return float64(guessedCost)
	}
	// Runs that no tick fell in took under a tick, not nothing.
	return max(j.spent, float64(j.tick)/2, 1) / j.items
}

// learn notes that some items took so much of the workers' time. An overrun or
// two are put down to the machine pausing. More mean that items cost more than they did.
func (j *Job) learn(items int, spent time.Duration, overran bool) {
	const believedOverruns = 4
	switch {
	case !overran:
		j.overruns = 0
	case j.overruns+1 < believedOverruns && j.items > 0:
		j.overruns++
		return
	default:
		j.fade(0)
	}
	room := max(0, float64(rememberedTicks*j.tick-spent))
	if j.spent >= room {
		j.fade(room / max(j.spent, 1))
	}
	j.items += float64(items)
	j.spent += float64(spent)
}

// fade keeps a share of what the job has learnt.
func (j *Job) fade(share float64) {
	j.items *= share
	j.spent *= share
}
