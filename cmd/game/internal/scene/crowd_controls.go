package scene

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/floor"
)

// A batch is a number of agents that one button adds, and another removes.
type batch struct {
	count       int
	add, remove string
}

func batches() [4]batch {
	return [...]batch{
		{1, "+1", "−1"}, {100, "+100", "−100"}, {10_000, "+10k", "−10k"}, {100_000, "+100k", "−100k"},
	}
}

// shortcuts are the keys for what the toolbar does, which work while it is hidden too.
func (s *crowd) shortcuts(f *ui.Frame) {
	for i, batch := range batches() {
		switch isPressed := f.Pressed(ebiten.Key1 + ebiten.Key(i)); {
		case isPressed && f.Shift():
			s.do(ecs.Despawn(batch.count))
		case isPressed:
			s.add(batch.count)
		}
	}
	if f.Pressed(ebiten.KeyB) {
		s.brushing = !s.brushing
	}
	if f.Pressed(ebiten.KeyK) {
		s.slamAll(f.Shift() || s.Paused)
	}
	s.moveBudget(f.Typed(']') - f.Typed('['))
}

// cutToolbar takes as many rows off the top of an area as the buttons need.
func (s *crowd) cutToolbar(f *ui.Frame, area *paint.Rect) {
	room := area.Inset(10, 0)
	rows := f.RowsAtTop(&room)
	for _, batch := range batches() {
		if rows.Toggle(batch.add, false) {
			s.add(batch.count)
		}
	}
	for _, batch := range batches() {
		if rows.Toggle(batch.remove, false) {
			s.do(ecs.Despawn(batch.count))
		}
	}
	if rows.Toggle("Brush", s.brushing) {
		s.brushing = !s.brushing
	}
	if rows.Toggle("Slam all", false) {
		s.slamAll(f.Shift() || s.Paused)
	}
	if rows.Toggle("Fit", false) {
		s.fit()
	}
	const labelWidth, leastSliderWidth, sliderWidth = 120, 90, 170
	row := rows.Room(labelWidth + leastSliderWidth)
	s.budgetLabel = row.CutLeft(labelWidth).Inset(4, 0)
	stop := s.budgetStop()
	s.moveBudget(f.Slider(row.CutLeft(sliderWidth).Inset(0, 3), stop, budgetStopCount-1) - stop)
	s.toolbar = area.CutTop(room.Y - area.Y + 4)
}

func (s *crowd) add(count int) {
	s.do(ecs.Spawn{Count: count, Trees: s.trees})
	if count >= DefaultCrowd {
		s.showGrowth()
	}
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

const budgetStopCount = 10

// budgetStops ends with no budget at all.
func budgetStops() [budgetStopCount]time.Duration {
	const ms = time.Millisecond
	return [...]time.Duration{ms / 20, ms / 10, ms / 4, ms / 2, ms, 2 * ms, 4 * ms, 8 * ms, 16 * ms, 0}
}

func (s *crowd) budgetStop() int {
	stops, budget := budgetStops(), s.World.Trees.Scheduler.Budget
	last := len(stops) - 1
	if budget == 0 {
		return last
	}
	stop, _ := slices.BinarySearch(stops[:last-1], budget)
	return stop
}

func (s *crowd) moveBudget(by int) {
	stops, from := budgetStops(), s.budgetStop()
	if to := min(max(from+by, 0), len(stops)-1); to != from {
		s.do(ecs.SetBudget(stops[to]))
	}
}

const brushRadius = 36 // Pixels.

// brush spawns agents under the cursor, or with Enter in the middle of the view,
// at a rate that suits the floor that it covers.
func (s *crowd) brush(f *ui.Frame, area paint.Rect) {
	isByKey := f.Held(ebiten.KeyEnter) && !f.IsFocused()
	s.brushAt = f.Cursor
	if isByKey {
		s.brushAt = area.Centre()
	}
	if !isByKey && !f.Down(area) || !area.Contains(s.brushAt) {
		s.owed = 1 // So that a click spawns at once.
		return
	}
	tiles := max(brushRadius/s.camera.Zoom, 0.6)
	s.owed += min(max(tiles*tiles*2, 30), 100_000) * min(f.Elapsed.Seconds(), 0.05)
	if count := int(s.owed); count > 0 {
		s.owed -= float64(count)
		s.steered = true // Or the building's growth would move it from under the brush.
		s.do(ecs.Spawn{Count: count, Trees: s.trees, At: s.camera.World(s.brushAt), Radius: floor.Tiles(tiles)})
	}
}
