package scene

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

// DefaultCrowd is how many agents a crowd starts with.
const DefaultCrowd = 10_000

// crowd is the building of "game sim", on screen.
type crowd struct {
	*stage
	trees    []string
	brushing bool
	owed     float64 // Agents that the brush has yet to spawn.
	cursor   paint.Vec
	wave     wave
	opening  view.Camera

	toolbar, budgetLabel paint.Rect
	titleText            ui.Memo[int, string]
	budgetText           ui.Memo[time.Duration, string]
}

// Crowd opens the crowd scene.
func Crowd(options mod.Crowd) Opener {
	return func(a *app) (scene, error) {
		world, err := a.Assets.NewCrowd(options)
		if err != nil {
			return nil, err
		}
		s := &crowd{stage: newStage(a, world), trees: options.Trees}
		s.Take = func() error {
			s.wave.advance(world)
			return world.Step()
		}
		if a.Record != "" {
			err = s.record(nil, 1)
		}
		return s, err
	}
}

func (s *crowd) title() string {
	agents := s.World.Population.Count()
	return s.titleText.Get(agents, func() string { return "Porta: a crowd of " + ui.Count(agents) })
}

const (
	toolRow  = 32
	panSpeed = 700 // Pixels a second.
)

func (s *crowd) update(f *ui.Frame) {
	area := s.frame(f, append([]ui.Hint{
		{Key: "1-4", Does: "add"},
		{Key: "Shift 1-4", Does: "remove"},
		{Key: "B", Does: "brush"},
		{Key: "K", Does: "slam all"},
		{Key: "[ ]", Does: "budget"},
		{Key: "Drag", Does: "pan"},
		{Key: "Wheel", Does: "zoom"},
		{Key: "0", Does: "fit"},
		{Key: "Click", Does: "slam, inspect"},
	}, toolHints()...)...)
	rows := 1.0
	if area.W < 960 {
		rows = 2
	}
	s.toolbar, s.cursor = area.CutTop(rows*toolRow), f.Cursor
	s.controls(f)
	s.tools(f, &area, true)
	if s.headerButton(f, "Menu", 48, false) || f.Pressed(ebiten.KeyEscape) && !s.Close() {
		s.app.next = Menu()
	}

	x, y := f.Direction()
	pan := paint.V(float64(-x), float64(-y)).Times(panSpeed * min(f.Elapsed.Seconds(), 0.1))
	if s.brushing {
		s.brush(f, area)
	} else {
		pan = pan.Add(f.Drag(area))
		s.click(f, true)
	}
	if s.goal.Zoom == 0 {
		s.aimAtPeople(area)
	}
	s.look(f, area, pan)
}

// slamAll sends a wave out from the middle of the view, or else slams every door in the same step.
func (s *crowd) slamAll(atOnce bool) {
	if atOnce {
		s.do(ecs.SlamAll{})
		return
	}
	s.TakeOver()
	bounds := s.World.Building.Bounds()
	s.wave = newWave(bounds.Clamp(s.camera.World(s.camera.Viewport.Centre())), bounds)
}

func (s *crowd) controls(f *ui.Frame) {
	bar := s.toolbar.Inset(12, 0)
	row := bar.CutTop(toolRow).Inset(0, 3)
	batches := [...]struct {
		count       int
		add, remove string
	}{{1, "+1", "−1"}, {100, "+100", "−100"}, {10_000, "+10,000", "−10,000"}, {100_000, "+100,000", "−100,000"}}
	shifted := f.Shift()
	for i, batch := range batches {
		if f.Next(batch.add, &row, false) || !shifted && f.Pressed(ebiten.Key1+ebiten.Key(i)) {
			s.do(ecs.Spawn{Count: batch.count, Trees: s.trees})
			if batch.count >= DefaultCrowd {
				s.showGrowth()
			}
		}
	}
	row.CutLeft(8)
	for i, batch := range batches {
		if f.Next(batch.remove, &row, false) || shifted && f.Pressed(ebiten.Key1+ebiten.Key(i)) {
			s.do(ecs.Despawn(batch.count))
		}
	}
	row.CutLeft(8)
	if f.Next("Brush", &row, s.brushing) || f.Pressed(ebiten.KeyB) {
		s.brushing = !s.brushing
	}
	if f.Next("Slam all", &row, false) || f.Pressed(ebiten.KeyK) {
		s.slamAll(shifted || s.Paused)
	}
	if f.Next("Fit", &row, false) {
		s.fit()
	}
	row.CutLeft(12)
	if bar.H > 0 {
		row = bar.Inset(0, 3)
	}
	s.budgetLabel = row.CutLeft(116)
	s.budgetSlider(f, row.CutLeft(170).Inset(0, 4))
}

func (s *crowd) budgetSlider(f *ui.Frame, place paint.Rect) {
	const ms = time.Millisecond
	stops := []time.Duration{ms / 20, ms / 10, ms / 4, ms / 2, ms, 2 * ms, 4 * ms, 8 * ms, 16 * ms, 0}
	last := len(stops) - 1
	at := last
	if budget := s.World.Trees.Scheduler.Budget; budget > 0 {
		at, _ = slices.BinarySearch(stops[:last-1], budget)
	}
	if to := min(max(f.Slider(place, at, last)+f.Typed(']')-f.Typed('['), 0), last); to != at {
		s.do(ecs.SetBudget(stops[to]))
	}
}

const brushRadius = 36 // Pixels.

// brush spawns agents under the cursor, at a rate that suits the floor that it covers.
func (s *crowd) brush(f *ui.Frame, area paint.Rect) {
	if !f.Down(area) || !area.Contains(f.Cursor) {
		s.owed = 1 // So that a click spawns at once.
		return
	}
	tiles := max(brushRadius/s.camera.Zoom, 0.6)
	s.owed += min(max(tiles*tiles*2, 30), 100_000) * min(f.Elapsed.Seconds(), 0.05)
	if count := int(s.owed); count > 0 {
		s.owed -= float64(count)
		s.steered = true // Or the building's growth would move it from under the brush.
		s.do(ecs.Spawn{Count: count, Trees: s.trees, At: s.camera.World(f.Cursor), Radius: floor.Tiles(tiles)})
	}
}

func (s *crowd) draw(c *paint.Canvas) {
	s.drawWorld(c)
	viewport := s.camera.Viewport
	if s.brushing && viewport.Contains(s.cursor) {
		c.Arc(s.cursor, brushRadius, 2, 1, paint.Mint)
	}
	if corner := viewport.Inset(10, 10); viewport.W > 600 {
		s.drawLegend(c, corner.CutLeft(170))
	}
	s.renderer.DrawKey(c, s.World, s.camera)
	s.drawFrame(c)
	s.drawFigures(c)
	c.Fill(s.toolbar, paint.Panel)
	c.Text("AI budget: "+s.budget(), s.budgetLabel, paint.Font(12, paint.Paper))
}

func (s *crowd) budget() string {
	budget := s.World.Trees.Scheduler.Budget
	if budget == 0 {
		return "none"
	}
	return s.budgetText.Get(budget, func() string { return ui.Duration(budget) })
}
