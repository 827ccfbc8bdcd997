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
)

// Pool is a set of goroutines that help whoever calls [Pool.Run].
// The zero Pool has no helpers and needs no Close.
type Pool struct {
	helpers []chan struct{}
	busy    sync.WaitGroup

	job          *Job
	items, slice int
	deadline     time.Duration // Zero for none.
	next         atomic.Int64
	helped       atomic.Int64 // Nanoseconds that the helpers have worked in this run.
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
				began := p.job.Clock.Now()
				p.work(worker)
				p.helped.Add(int64(p.job.Clock.Now() - began))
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
//
// If the clock is too coarse to see the budget run out, Run does as many items
// as have lately fitted in it.
func (p *Pool) Run(job *Job, items int, budget time.Duration) int {
	job.overlap = 1
	if items <= 1 {
		job.Do(0, 0, items)
		return items
	}
	job.calibrate()
	cost := job.itemCost()
	work, slice := time.Duration(cost*float64(items)), sliceTime
	if budget > 0 {
		work, slice = min(work, budget*time.Duration(p.Size())), min(slice, budget/slicesPerBudget)
		if job.items == 0 {
			slice = 0 // A guess is too little to stake a budget on.
		}
	}
	workers := max(1, min(int(work/worthAWorker), items, p.Size()))

	limit := budget
	byQuota := budget > 0 && budget < leastTicksInBudget*job.tick
	if byQuota {
		items = min(items, max(1, int(float64(budget)*float64(workers)/cost)))
		limit = budget + 2*job.tick // Past this the quota was surely too large, or the machine has paused.
	}
	p.job = job
	p.items = items
	p.slice = max(1, int(float64(slice)/cost))
	done, took := p.run(workers, limit)
	job.learn(done, took*time.Duration(workers), byQuota && took >= limit)
	return done
}

// run hands out the job's slices, until a limit above zero has passed.
func (p *Pool) run(workers int, limit time.Duration) (done int, took time.Duration) {
	began := p.job.Clock.Now()
	p.deadline = 0
	if limit > 0 {
		p.deadline = began + limit
	}
	p.next.Store(0)
	p.busy.Add(workers - 1)
	for _, wake := range p.helpers[:workers-1] {
		wake <- struct{}{}
	}
	p.work(0)
	took = p.job.Clock.Now() - began
	if workers > 1 {
		p.busy.Wait()
		worked := took + time.Duration(p.helped.Swap(0))
		took = p.job.Clock.Now() - began
		p.job.overlap = float64(worked) / float64(max(1, took))
	}
	return min(int(p.next.Load()), p.items), took
}

func (p *Pool) work(worker int) {
	for {
		if p.deadline > 0 && p.job.Clock.Now() >= p.deadline && p.next.Load() > 0 {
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
