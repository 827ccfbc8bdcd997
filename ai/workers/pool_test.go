package workers_test

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/porta/porta/ai/internal/fakeclock"
	"github.com/porta/porta/ai/workers"
)

func TestRunDoesAPrefixOfTheItemsOnceEach(t *testing.T) {
	const size, items = 4, 100
	for _, c := range []struct {
		itemCost, budget time.Duration
		done, workers    int
	}{
		{time.Millisecond, 0, items, size},
		{time.Millisecond, 5 * time.Millisecond, 5 * size, size},
		{time.Nanosecond, 0, items, 1}, // Not worth waking a core for.
	} {
		synctest.Test(t, func(t *testing.T) {
			pool := workers.NewPool(size)
			defer pool.Close() // Or synctest reports the goroutines left behind.
			var times [items]int
			var busy [size]atomic.Bool
			used := [size]int{}
			job := workers.Job{Do: func(worker, from, to int) {
				if busy[worker].Swap(true) {
					t.Errorf("two calls at once for worker %d", worker)
				}
				defer busy[worker].Store(false)
				used[worker] = 1
				for i := from; i < to; i++ {
					times[i]++
					time.Sleep(c.itemCost)
				}
			}}
			pool.Run(&job, items, c.budget) // It learns the cost.
			times, used = [items]int{}, [size]int{}
			done := pool.Run(&job, items, c.budget)
			if got := used[0] + used[1] + used[2] + used[3]; done != c.done || got != c.workers {
				t.Errorf("%+v: did %d items on %d workers", c, done, got)
			}
			for i, n := range times {
				if n > 1 || (n == 1) != (i < done) {
					t.Errorf("%+v: item %d was done %d times", c, i, n)
				}
			}
		})
	}
}

// budgeted runs a job under a budget, with other work between runs, and returns
// the items that each run did.
func budgeted(c *fakeclock.Clock, budget time.Duration, runs int, itemCost func(run int) time.Duration) (done []int) {
	var pool workers.Pool
	random, run := rand.New(rand.NewPCG(1, 2)), 0
	job := workers.Job{Clock: c, Do: func(_, from, to int) { c.Spend(time.Duration(to-from) * itemCost(run)) }}
	for ; run < runs; run++ {
		done = append(done, pool.Run(&job, 10_000, budget))
		c.Spend(time.Duration(random.Int64N(int64(5 * time.Millisecond))))
	}
	return done
}

func TestABudgetHoldsSteadyOnACoarseClock(t *testing.T) {
	const budget, cost, fitting = 500 * time.Microsecond, 5 * time.Microsecond, 100
	for name, c := range map[string]fakeclock.Clock{
		"fine":    {ReadCost: 40},
		"browser": {ReadCost: 250, Tick: 100 * time.Microsecond},
		"Windows": {ReadCost: 10, Tick: time.Millisecond},
		"pausing": {ReadCost: 10, Tick: time.Millisecond, Pause: 10 * time.Millisecond, Between: 20 * time.Millisecond},
	} {
		done := budgeted(&c, budget, 2000, func(int) time.Duration { return cost })[200:]
		slices.Sort(done)
		// A run that the machine pauses in is cut short, so the very least are left out.
		if least, most := done[len(done)/20], done[len(done)-1]; least < fitting*8/10 || most > fitting*12/10 {
			t.Errorf("%s: runs did %d to %d items, and %d fit", name, least, most, fitting)
		}
	}
}

func TestACoarseBudgetFollowsAJumpInCost(t *testing.T) {
	c := fakeclock.Clock{ReadCost: 10, Tick: time.Millisecond}
	done := budgeted(&c, 500*time.Microsecond, 1100, func(run int) time.Duration {
		if run < 1000 {
			return time.Microsecond
		}
		return 10 * time.Microsecond
	})
	if after := done[1010:]; slices.Min(after) < 30 || slices.Max(after) > 70 {
		t.Errorf("50 items fit, and runs did %v", after)
	}
}
