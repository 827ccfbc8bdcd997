package panel

import (
	"runtime/metrics"

	"github.com/porta/porta/ai/debug"
)

// allocations tells the game's, which are made in its steps, from the window's: those of
// Ebitengine, the drawing and the panels. Go counts objects a span at a time, so the figures
// are means over many steps.
type allocations struct {
	samples [3]metrics.Sample
	total   allocationCount
	past    debug.History[allocationCount]
}

type allocationCount struct{ all, inSteps, steps, frames int64 }

// The means are over so many refreshes. The window's is short, to soon forget the burst of opening a panel.
const gameRefreshes, windowRefreshes = 12, 3

func newAllocations() allocations {
	return allocations{
		samples: [...]metrics.Sample{
			{Name: "/gc/heap/allocs:objects"}, {Name: "/gc/heap/tiny/allocs:objects"}, {Name: "/gc/cycles/total:gc-cycles"},
		},
		past: debug.NewHistory[allocationCount](gameRefreshes + 1),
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
	long, short := a.since(gameRefreshes), a.since(windowRefreshes)
	return long.inSteps / max(1, long.steps), (short.all - short.inSteps) / max(1, short.frames)
}

func (a *allocations) since(refreshes int) allocationCount {
	now, then := a.total, a.past.Back(min(refreshes, a.past.Len()-1))
	return allocationCount{now.all - then.all, now.inSteps - then.inSteps, now.steps - then.steps, now.frames - then.frames}
}
