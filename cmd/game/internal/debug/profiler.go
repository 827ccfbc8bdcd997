package debug

import (
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"time"

	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/cmd/game/internal/ui"
	"github.com/porta/porta/ecs"
)

// Figures change this often, so that they can be read.
const refreshEvery = 250 * time.Millisecond

// The percentiles are of this many steps.
const summarySteps = 5 * ecs.StepsPerSecond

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
func (p *profiler) update(f *ui.Frame, rect paint.Rect, s *session.Session, costliest string) (export bool) {
	p.rect, p.frames = rect, p.frames+1
	if p.age += f.Elapsed; p.age >= refreshEvery || p.facts == nil {
		p.facts = slices.Concat(thinkFacts(s), [][2]string{{"costliest node", costliest}}, p.memoryFacts())
		p.age, p.frames = 0, 0
	}
	room := inside(rect)
	side := room.CutRight(min(factsWidth, room.W*0.56))
	row := side.CutBottom(buttonHeight)
	return f.Next("Export (X)", &row, false)
}

func thinkFacts(s *session.Session) [][2]string {
	if s.Steps.Len() == 0 {
		return nil
	}
	var times []time.Duration
	for _, step := range s.Steps.Latest(summarySteps) {
		times = append(times, step.Time[ecs.Think])
	}
	slices.Sort(times)
	at := func(percent int) string { return ui.Duration(times[(len(times)-1)*percent/100]) }
	last := s.Steps.Back(0).Thinking
	perAgent, deferred := "–", "0"
	if last.Ticked > 0 {
		perAgent = fmt.Sprintf("%.1f ns", float64(s.ThinkTime())/float64(last.Ticked))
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

func (p *profiler) memoryFacts() [][2]string {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:objects"}}
	metrics.Read(sample)
	allocs, before := sample[0].Value.Uint64(), p.lastAllocs
	if p.lastAllocs = allocs; before == 0 {
		before = allocs
	}
	debug.ReadGCStats(&p.gc)
	pauses := "none yet"
	if len(p.gc.Pause) > 0 {
		pauses = fmt.Sprintf("%d, last %s", p.gc.NumGC, ui.Duration(p.gc.Pause[0]))
	}
	return [][2]string{
		{"all allocations", ui.Short(int64(allocs-before)/int64(max(1, p.frames))) + " a frame"},
		{"GC pauses", pauses},
	}
}

func (p *profiler) draw(c *paint.Canvas, s *session.Session) {
	room := panel(c, p.rect)
	side := room.CutRight(min(factsWidth, room.W*0.56))
	for _, f := range p.facts {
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

	steps := graph{title: "Each step", count: s.Steps.Len(), bar: func(back int) []time.Duration {
		times := s.Steps.Back(back).Time
		return times[:]
	}}
	for system, color := range [ecs.Systems]paint.Color{paint.Pink, paint.Amber, paint.Blue, paint.Green, paint.Violet} {
		steps.layers = append(steps.layers, layer{ecs.System(system).String(), color})
	}
	steps.draw(c, room)
	graph{title: "Each drawn frame", count: s.Frames.Len(), layers: []layer{{"draw", paint.Mint}, {"whole frame", paint.Edge}},
		bar: func(back int) []time.Duration {
			frame := s.Frames.Back(back)
			return []time.Duration{frame.Draw, max(0, frame.Interval-frame.Draw)}
		}}.draw(c, frames)
}
