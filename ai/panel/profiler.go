package panel

import (
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/profile"
)

// The percentiles are of this many steps.
const summarySteps = 300

// profiler is the panel of frame costs. Steps and drawing have a graph each, so
// that slow drawing is never taken for slow AI.
type profiler struct {
	rect paint.Rect

	steps, frames graph

	facts       [][2]string
	refresh     ui.Refresh
	thinkTimes  []time.Duration
	allocations allocations
	gc          debug.GCStats
}

const factsWidth = 216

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
		pr.facts = slices.Concat(pr.thinkFacts(p), [][2]string{{"costliest node", p.costliest()}}, pr.memoryFacts())
	}
	room := inside(rect)
	side := room.CutRight(min(factsWidth, room.W*0.56))
	row := side.CutBottom(f.ButtonHeight())
	p.ShowProfiler = !shutButton(f, &row)
	if f.Next("Export (X)", &row, false) {
		p.Export()
	}
}

func (pr *profiler) thinkFacts(p *Panel) [][2]string {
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
	return [][2]string{
		{"AI time p50", at(50)},
		{"p99 / max", at(99) + " / " + at(100)},
		{"per agent", perAgent},
		{"awake", p.AwakeShare() + " of " + ui.Count(last.Ticked)},
		{"deferred", deferred},
	}
}

func (pr *profiler) memoryFacts() [][2]string {
	game, window := pr.allocations.refresh()
	debug.ReadGCStats(&pr.gc)
	pauses := "none yet"
	if len(pr.gc.Pause) > 0 {
		pauses = fmt.Sprintf("%d, last %s", pr.gc.NumGC, ui.Duration(pr.gc.Pause[0]))
	}
	return [][2]string{
		{"game allocates", ui.Short(game) + " a step"},
		{"window allocates", ui.Short(window) + " a frame"},
		{"GC pauses", pauses},
	}
}

func (pr *profiler) draw(c *paint.Canvas, p *Panel) {
	room := ground(c, pr.rect)
	side := room.CutRight(min(factsWidth, room.W*0.56))
	for _, f := range pr.facts {
		fact(c, &side, f[0], f[1])
	}
	room.CutRight(12)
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
