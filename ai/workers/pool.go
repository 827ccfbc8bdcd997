// Package workers spreads a loop over several cores without allocating.
//
// Make a [Pool] once, keep a [Job] for each loop, and call [Pool.Run] every
// step. A job remembers what its items cost, so a loop too short to be worth
// waking a core for stays on the caller's goroutine.
package workers

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// Waking a core takes tens of microseconds; less work than this would not repay it.
	worthAWorker = 150 * time.Microsecond
	// Work is handed out in slices about this long: enough to hide the hand-out
	// and keep memory streaming, little enough to finish together.
	sliceTime = 100 * time.Microsecond
	// A budget is cut into at least this many slices, which bounds the overshoot.
	slicesPerBudget = 64
	// What an item is taken to cost until the job has run once.
	guessedCost = time.Microsecond
)

// Job is a loop whose items may run in any order, side by side.
type Job struct {
	// Do runs the items from ≤ i < to. No two calls at once have the same worker,
	// which is less than [Pool.Size].
	Do func(worker, from, to int)
	// ItemCost is what an item took in the last run. Before the first, it may be set to a guess.
	ItemCost time.Duration
}

// Pool is a set of goroutines that help whoever calls [Pool.Run].
// The zero Pool has no helpers and needs no Close.
type Pool struct {
	helpers []chan struct{}
	busy    sync.WaitGroup

	job          *Job
	items, slice int
	began        time.Time
	budget       time.Duration
	next         atomic.Int64
}

// NewPool returns a pool of size workers, the caller of Run among them.
// A size of 0 means one for each core.
func NewPool(size int) *Pool {
	if size <= 0 {
		size = runtime.GOMAXPROCS(0)
	}
	p := &Pool{}
	for worker := 1; worker < size; worker++ {
		wake := make(chan struct{}, 1)
		p.helpers = append(p.helpers, wake)
		go func() {
			for range wake {
				p.work(worker)
				p.busy.Done()
			}
		}()
	}
	return p
}

// Size is the number of workers.
func (p *Pool) Size() int { return len(p.helpers) + 1 }

// Close ends the pool's goroutines. Later runs use the caller's alone.
func (p *Pool) Close() {
	for _, wake := range p.helpers {
		close(wake)
	}
	p.helpers = nil
}

// Run does the job's items from 0 up and returns how many it did: all of them,
// unless a budget above zero ran out first, and always at least one.
func (p *Pool) Run(job *Job, items int, budget time.Duration) int {
	if items <= 1 {
		job.Do(0, 0, items)
		return items
	}
	cost := job.ItemCost
	if cost == 0 {
		cost = guessedCost
	}
	work, slice := cost*time.Duration(items), sliceTime
	if budget > 0 {
		work, slice = min(work, budget*time.Duration(p.Size())), min(slice, budget/slicesPerBudget)
		if job.ItemCost == 0 {
			slice = 0 // A guess is too little to stake a budget on.
		}
	}
	helpers := p.helpers[:max(0, min(int(work/worthAWorker), items, p.Size())-1)]

	p.job, p.items, p.slice = job, items, max(1, int(slice/cost))
	p.began, p.budget = time.Now(), budget
	p.next.Store(0)
	p.busy.Add(len(helpers))
	for _, wake := range helpers {
		wake <- struct{}{}
	}
	p.work(0)
	p.busy.Wait()

	done := min(int(p.next.Load()), items)
	job.ItemCost = max(1, time.Since(p.began)*time.Duration(len(helpers)+1)/time.Duration(done))
	return done
}

func (p *Pool) work(worker int) {
	for {
		if p.budget > 0 && time.Since(p.began) >= p.budget && p.next.Load() > 0 {
			return
		}
		to := int(p.next.Add(int64(p.slice)))
		from := to - p.slice
		if from >= p.items {
			return
		}
		p.job.Do(worker, from, min(to, p.items))
	}
}
