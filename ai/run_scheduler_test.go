package ai_test

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/workers"
)

const blockTime = time.Millisecond

// slow makes each block of 64 agents take blockTime on synctest's clock.
func slow() ai.Node {
	return ai.NewCondition("Slow", func(*ai.Setup) func(*actor, ai.Turn) bool {
		return func(_ *actor, t ai.Turn) bool {
			if t.Index()%64 == 0 {
				time.Sleep(blockTime)
			}
			return true
		}
	})
}

func TestAnyNumberOfWorkersGivesTheSameRun(t *testing.T) {
	root := ai.ReactiveSequence(slow(), ai.RandomFallback(nil, act().With("tag", "1"), ai.Timeout(2*step, act().With("tag", "2"))))
	run := func(size int) (outcome string, took time.Duration) {
		synctest.Test(t, func(t *testing.T) {
			scheduler, began := ai.Scheduler{Pool: workers.NewPool(size)}, time.Now()
			defer scheduler.Pool.Close()
			a, empty, b := crowdOf(t, root, 300), crowdOf(t, root, 0), crowdOf(t, root, 129)
			meter := a.Measure()
			a.Watch(&ai.Watch{Follow: new(200), Breakpoints: []ai.Breakpoint{{Node: 3, On: ai.OnFail}}})
			for range 10 {
				report, faults := scheduler.Tick(a, empty, b)
				wantEqual(t, "report", report, ai.Report{Ticked: 429, Blocks: 8})
				hit, _ := a.Hit()
				outcome += fmt.Sprint(faults, hit, a.Events())
			}
			outcome, took = outcome+fmt.Sprint(a.Agents, b.Agents, counts(meter)), time.Since(began)
		})
		return outcome, took
	}
	want, alone := run(1)
	for _, size := range []int{2, 3, 16} {
		got, took := run(size)
		wantEqual(t, fmt.Sprint(size, " workers agree with one"), got == want, true)
		wantEqual(t, fmt.Sprint(size, " workers are quicker"), took < alone, true)
	}
}

func TestBudgetStarvesNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		root := ai.Sequence(slow(), scripted("A", "S"))
		a, b := crowdOf(t, root, 4*64), crowdOf(t, root, 3*64)
		scheduler := ai.Scheduler{Budget: 2 * blockTime}
		for i := range 7 {
			report, err := scheduler.Tick(a, b)
			must(t, err)
			wantEqual(t, "report", report, ai.Report{Ticked: 2 * 64, Deferred: 5 * 64, MaxWait: min(i+1, 3), Blocks: 2})
		}
		for _, agent := range append(a.Agents, b.Agents...) {
			wantEqual(t, "ticks", len(agent.log), 2)
		}
	})
}

func TestTimersCountTheStepsThatAnAgentMisses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		crowd := crowdOf(t, ai.ReactiveSequence(slow(), ai.Sleep(4*step)), 3*64)
		scheduler := ai.Scheduler{Budget: time.Nanosecond} // One block a step.
		var statuses string
		for range 7 {
			_, err := scheduler.Tick(crowd)
			must(t, err)
			statuses += crowd.Status(0).String()[:1]
		}
		wantEqual(t, "statuses of an agent that thinks on steps 0, 3 and 6", statuses, "RRRRRRS")
	})
}

func TestSchedulerOutlivesItsCrowds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		crowd, scheduler := crowdOf(t, slow(), 5*64), ai.Scheduler{Budget: 4 * blockTime}
		for _, size := range []int{5 * 64, 70, 0} {
			for crowd.Len() > size {
				must(t, crowd.Remove(0))
			}
			report, err := scheduler.Tick(crowd)
			must(t, err)
			wantEqual(t, "ticked", report.Ticked, min(size, 4*64))
		}
	})
}
