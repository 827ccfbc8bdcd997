package ai

import (
	"slices"
	"time"

	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/workers"
)

// Scheduler ticks crowds on several cores and within a time budget. The zero
// value ticks every agent on the caller's goroutine. Do not copy it once used.
type Scheduler struct {
	// Pool lends the cores. If leaves keep the package's one rule, its size
	// changes nothing but speed.
	Pool *workers.Pool
	// Budget, if above zero, ends a step's thinking when it is spent. The next step
	// begins with the agents left over, so none starves, and timers go on counting
	// steps for those that wait. Who thinks when then depends on the wall clock:
	// this is the one thing that makes a run unrepeatable.
	Budget time.Duration
	// Quota, if above zero, has a step tick just so many blocks of agents, whatever the Budget.
	// With the [Report.Blocks] of a budgeted step, it repeats that step.
	Quota int
	// Next is the block that the next step begins with, which a save has to keep.
	Next int
	// Clock times the budget. Nil means the system's. Set it before the first Tick.
	Clock clock.Clock

	alone    workers.Pool
	job      workers.Job
	machines []*machine
	overhead time.Duration // What the last budgeted step spent on other things than ticking.
	ends     []int         // Blocks are numbered through all crowds; this is where each one's end.
}

// Report tells how much of the thinking a step got through.
type Report struct {
	Ticked, Deferred int // Agents.
	// Asleep is how many of Ticked were spared the tick, since it could have changed nothing.
	Asleep int
	// MaxWait is the most steps in a row that any agent has now gone without a tick.
	MaxWait int
	// Blocks is how far the step got, for [Scheduler.Quota].
	Blocks int
}

// Tick advances the crowds by one step. Pass them in the same order each time.
// The error, if any, is [Faults].
func (s *Scheduler) Tick(crowds ...AnyCrowd) (Report, error) {
	pool := s.Pool
	if pool == nil {
		pool = &s.alone
	}
	if s.job.Do == nil {
		s.job.Do, s.job.Clock = s.tickBlocks, clock.OrSystem(s.Clock)
	}
	began := s.budgetClock()
	blocks, timer := 0, startTickTimer(crowds)
	s.machines, s.ends = s.machines[:0], s.ends[:0]
	for _, crowd := range crowds {
		m := crowd.synced()
		m.beginStep(pool.Size())
		blocks += blocksFor(m.size)
		s.machines, s.ends = append(s.machines, m), append(s.ends, blocks)
	}
	if s.Next >= blocks || s.Next < 0 {
		s.Next = 0
	}
	// One pause of the machine must not cost the next step all of its thinking.
	due, budget := blocks, s.Budget-min(s.overhead, s.Budget/4)
	if s.Quota > 0 {
		due, budget = min(s.Quota, blocks), 0
	}
	ticking := -s.budgetClock()
	done := pool.Run(&s.job, due, budget)
	ticking += s.budgetClock()
	s.Next += done
	if s.Next >= blocks {
		s.Next -= blocks
	}

	timing := timer.stop(s.machines, s.job.Overlap())
	report := Report{Blocks: done}
	var faults Faults
	for _, m := range s.machines {
		report.Ticked += m.size
		for i := range m.frames {
			report.Asleep += m.frames[i].slept
		}
		faults = m.endStep(timing, faults)
		if done < blocks {
			report.countWaiting(m)
			m.tellLeftovers()
		}
	}
	clear(s.machines)
	s.overhead = s.budgetClock() - began - ticking
	return report, faults.err()
}

// budgetClock stands still without a budget, which spares reading it.
func (s *Scheduler) budgetClock() time.Duration {
	if s.Budget <= 0 {
		return 0
	}
	return s.job.Clock.Now()
}

// tickBlocks ticks the blocks from ≤ i < to, counted round from s.Next.
func (s *Scheduler) tickBlocks(worker, from, to int) {
	for from < to {
		block := (s.Next + from) % s.ends[len(s.ends)-1]
		i, _ := slices.BinarySearch(s.ends, block+1)
		m, count := s.machines[i], min(to-from, s.ends[i]-block)
		first := blocksFor(m.size) - (s.ends[i] - block)
		m.tickBlocks(worker, first, first+count)
		from += count
	}
}

func (r *Report) countWaiting(m *machine) {
	for block, last := range m.lastTicked {
		if last < m.step {
			agents := min(blockSize, m.size-block*blockSize)
			r.Ticked, r.Deferred = r.Ticked-agents, r.Deferred+agents
			r.MaxWait = max(r.MaxWait, m.step-last)
		}
	}
}
