package debug

import (
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/profile"
)

// This file tells what steps cost.

// The stages of a step in a game that does not tell its own.
const ownGameStage, ownThinkStage = 0, 1

func (d *Debugger) ownCost(took time.Duration) profile.Step {
	cost := profile.Step{Number: d.steps}
	for _, t := range d.trees {
		cost.Time[ownThinkStage] += t.shown.LastTick()
		cost.Thinking.Ticked += t.Crowd.Len()
	}
	cost.Time[ownGameStage] = max(0, took-cost.Time[ownThinkStage])
	if scheduled, ok := d.target.(interface{ Report() ai.Report }); ok {
		cost.Thinking = scheduled.Report()
	}
	return cost
}

// ThinkTime is the mean time that the trees took in the latest steps, up to so many.
// Once the profiler can tell the machine's pauses from it, they are given apart.
func (d *Debugger) ThinkTime(steps int) (thinking, paused time.Duration) {
	return d.meanThinkTime(0, steps)
}

// SummaryThinkTime is [Debugger.ThinkTime] for the very steps of the Summary, which end a little before the latest.
func (d *Debugger) SummaryThinkTime() time.Duration {
	thinking, _ := d.meanThinkTime(d.ranking.behind, d.ranking.summarySteps)
	return thinking
}

func (d *Debugger) meanThinkTime(skipped, steps int) (thinking, paused time.Duration) {
	var mean time.Duration
	end := min(skipped+steps, d.Steps.Len())
	for back := skipped; back < end; back++ {
		mean += d.Steps.Back(back).Time[d.Think]
	}
	mean /= time.Duration(max(1, end-skipped))
	if s := d.ranking.summary; s.Enough {
		paused = time.Duration(float64(mean) * float64(s.Paused) / float64(s.Paused+s.Thinking))
	}
	return mean - paused, paused
}

// Export writes the steps that are kept, and the trees' profiles since Profiling
// was turned on, as [profile.Folder] does.
func (d *Debugger) Export(dir string) error {
	folder, err := profile.CreateFolder(dir, d.Stages)
	if err != nil {
		return err
	}
	defer folder.Discard()
	for _, step := range d.Steps.Latest(keptSteps) {
		folder.Add(step)
	}
	var profiles []*profile.Profile
	for _, t := range d.trees {
		if t.whole != nil {
			profiles = append(profiles, t.whole)
		}
	}
	return folder.Finish(profiles...)
}
