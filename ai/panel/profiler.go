package panel

import (
	"fmt"
	"slices"
	"time"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/profile"
)

// The percentiles are of this many steps.
const summarySteps = 300

// profiler is the panel of frame costs. Steps and drawing have a graph each, so
// that slow drawing is never taken for slow AI.
type profiler struct {
	rect, graphRoom, factRoom paint.Rect

	steps, frames graph

	facts       []debug.Fact
	refresh     ui.Refresh
	thinkTimes  []time.Duration
	allocations allocations
	pauses      gcPauses
}

const (
	factsWidth, mostFacts = 216, 9
	// In a panel that is this high the graphs go under the facts, and not beside them.
	leastHeightToStack = 360
)

func newProfiler(p *Panel) *profiler {
	pr := &profiler{allocations: newAllocations()}
	pr.steps = graph{title: "Each step", bar: func(back int) bar { return p.Steps.Back(back).Time }}
	colors := [profile.MaxStages]paint.Color{
		paint.Pink, paint.Orange, paint.Blue, paint.Green, paint.Violet, paint.Mint, paint.Red, paint.Yellow,
	}
	colors[p.Think] = paint.Amber
	for i, stage := range p.Stages {
		pr.steps.layers = append(pr.steps.layers, layer{stage, colors[i]})
	}
	pr.frames = graph{title: "Each drawn frame", layers: []layer{{"draw", paint.Mint}, {"whole frame", paint.Edge}}}
	pr.frames.bar = func(back int) bar {
		frame := p.Frames.Back(back)
		return bar{frame.Draw, max(0, frame.Interval-frame.Draw)}
	}
	return pr
}

// watch takes a step. A nil profiler is a shut one.
func (pr *profiler) watch(step func() error) error {
	if pr == nil {
		return step()
	}
	return pr.allocations.during(step)
}

func (pr *profiler) update(f *ui.Frame, rect paint.Rect, p *Panel) {
	pr.rect = rect
	pr.allocations.total.frames++
	if pr.refresh.Due(f.Elapsed) {
		pr.facts = append(pr.thinkFacts(p), debug.Fact{Name: "costliest node", Value: p.costliest()})
		pr.facts = append(pr.facts, pr.memoryFacts()...)
	}
	pr.graphRoom = inside(rect)
	if pr.graphRoom.H >= leastHeightToStack {
		pr.factRoom = pr.graphRoom.CutTop(f.ButtonHeight() + mostFacts*factHeight + 6)
	} else {
		pr.factRoom = pr.graphRoom.CutRight(min(factsWidth, pr.graphRoom.W*0.66))
		pr.graphRoom.CutRight(12)
	}
	row := pr.factRoom.CutTop(f.ButtonHeight())
	pr.factRoom.CutTop(3)
	if shutButton(f, &row) {
		p.ShowProfiler = false
	}
	if !ui.InBrowser && f.Next("Export (X)", &row, false) {
		p.Export()
	}
}

func (pr *profiler) thinkFacts(p *Panel) []debug.Fact {
	if p.Steps.Len() == 0 {
		return nil
	}
	times := pr.thinkTimes[:0]
	for _, step := range p.Steps.Latest(summarySteps) {
		times = append(times, step.Time[p.Think])
	}
	slices.Sort(times)
	pr.thinkTimes = times
	at := func(percent int) string {
		if took := times[(len(times)-1)*percent/100]; took > 0 {
			return ui.Duration(took)
		}
		return "under a tick" // Of a coarse clock.
	}
	last := p.Steps.Back(0).Thinking
	perAgent, deferred := "–", "0"
	if last.Ticked > 0 && times[len(times)-1] > 0 {
		thinking, _ := p.ThinkTime(summarySteps)
		perAgent = fmt.Sprintf("%.1f ns", float64(thinking)/float64(last.Ticked))
	}
	if last.Deferred > 0 {
		deferred = fmt.Sprintf("%s, for up to %d steps", ui.Short(last.Deferred), last.MaxWait)
	}
	return []debug.Fact{
		{Name: "AI time p50", Value: at(50)},
		{Name: "p99 / max", Value: at(99) + " / " + at(100)},
		{Name: "per agent", Value: perAgent},
		{Name: "awake", Value: p.AwakeShare() + " of " + ui.Count(last.Ticked)},
		{Name: "deferred", Value: deferred},
	}
}

func (pr *profiler) memoryFacts() []debug.Fact {
	game, window := pr.allocations.refresh()
	return []debug.Fact{
		{Name: "game allocates", Value: ui.Short(game) + " a step"},
		{Name: "window allocates", Value: ui.Short(window) + " a frame"},
		{Name: "GC pauses", Value: pr.pauses.String()},
	}
}

func (pr *profiler) draw(c *paint.Canvas, p *Panel) {
	ground(c, pr.rect)
	room, facts := pr.graphRoom, pr.factRoom
	for _, fact := range pr.facts {
		if height := factLineHeight(c, fact, facts.W); height <= facts.H {
			factLine{Fact: fact}.draw(c, facts.CutTop(height))
		}
	}
	var frames paint.Rect
	if room.W > 620 {
		frames = room.CutRight(room.W * 0.4)
		room.CutRight(12)
	} else {
		frames = room.CutBottom(room.H * 0.36)
		room.CutBottom(4)
	}

	pr.steps.count, pr.frames.count = p.Steps.Len(), p.Frames.Len()
	pr.steps.draw(c, room)
	pr.frames.draw(c, frames)
}
