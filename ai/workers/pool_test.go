package workers_test

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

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
