package panel

import (
	"runtime/metrics"

	"github.com/porta/porta/ai/debug"
)

// allocations tells the game's, which are made in its steps, from the window's: those of
// Ebitengine, the drawing and the panels. Go counts objects a span at a time, so the figures
// are means over some seconds.
type allocations struct {
	samples [3]metrics.Sample
	total   allocationCount
	past    debug.History[allocationCount]
}

type allocationCount struct{ all, inSteps, steps, frames int64 }

// The means are over this many refreshes.
const allocationRefreshes = 12

func newAllocations() allocations {
	return allocations{
		samples: [...]metrics.Sample{
			{Name: "/gc/heap/allocs:objects"}, {Name: "/gc/heap/tiny/allocs:objects"}, {Name: "/gc/cycles/total:gc-cycles"},
		},
		past: debug.NewHistory[allocationCount](allocationRefreshes + 1),
	}
}

func (a *allocations) read() (objects int64, collections uint64) {
	metrics.Read(a.samples[:])
	return int64(a.samples[0].Value.Uint64() + a.samples[1].Value.Uint64()), a.samples[2].Value.Uint64()
}

// during counts what a step allocates.
func (a *allocations) during(step func() error) error {
	before, collectionsBefore := a.read()
	err := step()
	// The end of a collection counts everyone's half-used spans at once.
	if after, collections := a.read(); collections == collectionsBefore {
		a.total.inSteps += after - before
		a.total.steps++
	}
	return err
}

// refresh returns the game's allocations in a step, and the window's in a frame.
func (a *allocations) refresh() (game, window int64) {
	a.total.all, _ = a.read()
	a.past.Add(a.total)
	now, then := a.total, a.past.Back(a.past.Len()-1)
	inSteps := now.inSteps - then.inSteps
	return inSteps / max(1, now.steps-then.steps), (now.all - then.all - inSteps) / max(1, now.frames-then.frames)
}

// Step is [debug.Debugger.Step], and lets the profiler count what the step allocates.
func (p *Panel) Step(step func() error) error {
	return p.Debugger.Step(func() error { return p.profiler.watch(step) })
}

// Advance is [debug.Debugger.Advance], and lets the profiler count what the step allocates.
func (p *Panel) Advance(step func() error) error {
	return p.Debugger.Advance(func() error { return p.profiler.watch(step) })
}
