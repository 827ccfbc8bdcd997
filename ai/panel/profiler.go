package panel

import (
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"time"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/profile"
)

// Figures change this often, so that they can be read.
const refreshEvery = 250 * time.Millisecond

// The percentiles are of this many steps.
const summarySteps = 300

// profiler is the panel of frame costs. Steps and drawing have a graph each, so
// that slow drawing is never taken for slow AI.
type profiler struct {
	rect paint.Rect

	facts      [][2]string
	age        time.Duration
	frames     int
	lastAllocs uint64
	gc         debug.GCStats
}

const factsWidth = 216

// update reports whether the user has asked for an export.
func (pr *profiler) update(f *ui.Frame, rect paint.Rect, p *Panel) (export bool) {
	pr.rect, pr.frames = rect, pr.frames+1
	pr.age += f.Elapsed
	if pr.age >= refreshEvery || pr.facts == nil {
		pr.facts = slices.Concat(thinkFacts(p), [][2]string{{"costliest node", p.costliest()}}, pr.memoryFacts())
		pr.age, pr.frames = 0, 0
	}
	room := inside(rect)
	side := room.CutRight(min(factsWidth, room.W*0.56))
	row := side.CutBottom(buttonHeight)
	return f.Next("Export (X)", &row, false)
}

func thinkFacts(p *Panel) [][2]string {
	if p.Steps.Len() == 0 {
		return nil
	}
	var times []time.Duration
	for _, step := range p.Steps.Latest(summarySteps) {
		times = append(times, step.Time[p.Think])
	}
	slices.Sort(times)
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
		{"ticked", ui.Count(last.Ticked)},
		{"deferred", deferred},
	}
}

func (pr *profiler) memoryFacts() [][2]string {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:objects"}}
	metrics.Read(sample)
	allocs, before := sample[0].Value.Uint64(), pr.lastAllocs
	pr.lastAllocs = allocs
	if before == 0 {
		before = allocs
	}
	debug.ReadGCStats(&pr.gc)
	pauses := "none yet"
	if len(pr.gc.Pause) > 0 {
		pauses = fmt.Sprintf("%d, last %s", pr.gc.NumGC, ui.Duration(pr.gc.Pause[0]))
	}
	return [][2]string{
		{"all allocations", ui.Short(int64(allocs-before)/int64(max(1, pr.frames))) + " a frame"},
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

	steps := graph{title: "Each step", count: p.Steps.Len(), bar: func(back int) []time.Duration {
		times := p.Steps.Back(back).Time
		return times[:len(p.Stages)]
	}}
	colors := [profile.MaxStages]paint.Color{
		paint.Pink, paint.Orange, paint.Blue, paint.Green, paint.Violet, paint.Mint, paint.Red, paint.Yellow,
	}
	colors[p.Think] = paint.Amber
	for i, stage := range p.Stages {
		steps.layers = append(steps.layers, layer{stage, colors[i]})
	}
	steps.draw(c, room)
	graph{title: "Each drawn frame", count: p.Frames.Len(), layers: []layer{{"draw", paint.Mint}, {"whole frame", paint.Edge}},
		bar: func(back int) []time.Duration {
			frame := p.Frames.Back(back)
			return []time.Duration{frame.Draw, max(0, frame.Interval-frame.Draw)}
		}}.draw(c, frames)
}
