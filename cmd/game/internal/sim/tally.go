package sim

import (
	"time"

	"github.com/HdrHistogram/hdrhistogram-go"

	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ecs"
)

// A tally sums up steps in constant memory.
type tally struct {
	frames, warmFrames int
	mallocs            uint64
	ticks, slept       int64
	maxWait            int
	think, step        durations
	activity           [ecs.Activities]int64
	fewestGoing        int
}

func newTally() *tally {
	return &tally{think: newDurations(), step: newDurations(), fewestGoing: ecs.MaxAgents}
}

func (t *tally) add(stats ecs.StepStats) {
	t.frames++
	t.ticks += int64(stats.Thinking.Ticked)
	t.slept += int64(stats.Thinking.Asleep)
	t.maxWait = max(t.maxWait, stats.Thinking.MaxWait)
	t.think.add(stats.Time[ecs.Think])
	var took time.Duration
	for _, spent := range stats.Time {
		took += spent
	}
	t.step.add(took)
	for activity, count := range stats.Census {
		t.activity[activity] += int64(count)
	}
	t.fewestGoing = min(t.fewestGoing, stats.Census[ecs.GoingToDoor])
}

// durations keeps percentiles to three significant digits.
type durations struct{ histogram *hdrhistogram.Histogram }

func newDurations() durations { return durations{hdrhistogram.New(1, int64(time.Hour), 3)} }

func (d durations) add(took time.Duration) {
	_ = d.histogram.RecordValue(int64(min(took, time.Hour))) // It fails only out of range.
}

func (d durations) spread() Spread {
	at := func(percentile float64) float64 {
		return profile.Milliseconds(time.Duration(d.histogram.ValueAtPercentile(percentile)))
	}
	return Spread{at(50), at(99), at(100), d.histogram.Mean() / float64(time.Millisecond)}
}
