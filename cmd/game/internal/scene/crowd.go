package scene

import (
	"slices"
	"time"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/cmd/game/internal/view"
)

// DefaultCrowd is how many agents a crowd starts with.
const DefaultCrowd = 10_000

// crowd is the building of "game sim", on screen.
type crowd struct {
	*stage
	trees     []string
	brushing  bool
	owed      float64 // Agents that the brush has yet to spawn.
	brushAt   paint.Vec
	isLeaving bool // The user is being asked.
	wave      wave
	opening   view.Camera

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

func (s *crowd) keyHints(f *ui.Frame) []ui.Hint {
	hints := []ui.Hint{
		{Key: "1-4", Does: "add"}, {Key: "Shift 1-4", Does: "remove"},
		{Key: "K", Does: "slam all"}, {Key: "B", Does: "brush"},
	}
	if s.brushing {
		hints = append(hints, ui.Hint{Key: "Enter", Does: "brush the middle"})
	}
	more := []ui.Hint{
		{Key: f.DirectionKeys(), Does: "pan"}, {Key: "0", Does: "fit"},
		{Key: "J", Does: "slam one"}, {Key: "[ ]", Does: "budget"},
	}
	return slices.Concat(hints, viewHints("slam, or read a mind", "zoom"), more, s.toolHints())
}

func (s *crowd) update(f *ui.Frame) {
	f.ReserveDirections()
	area := s.frame(f, s.keyHints(f)...)
	if f.Last("Menu", s.buttons(), s.isLeaving) {
		s.Close()
		s.isLeaving = !s.isLeaving
	} else if s.goesBack(f) {
		s.isLeaving = !s.isLeaving
	}
	s.toolbar, s.budgetLabel = paint.Rect{}, paint.Rect{}
	if s.isLeaving {
		s.Timeline(f, &paint.Rect{})
		s.askToLeave(f, area)
		s.look(f, area, paint.Vec{})
		return
	}
	if !f.IsSmall() || !s.IsOpen() {
		s.cutToolbar(f, &area)
	}
	s.shortcuts(f)
	s.tools(f, &area)
	s.pauseOnSpace(f)

	pan := panByKeys(f)
	if s.brushing {
		s.brush(f, area)
	} else {
		pan = pan.Add(f.Drag(area))
		s.click(f, true)
	}
	if s.goal.Zoom == 0 {
		s.aimAtPeople(area)
		s.opening = s.goal
	}
	s.look(f, area, pan)
}

// askToLeave keeps one Esc too many from costing a crowd that took a while to set up.
func (s *crowd) askToLeave(f *ui.Frame, area paint.Rect) {
	card := dialog{title: "Leave this crowd?", sprite: "moon", text: "It will not be kept.", hasSound: true}
	switch s.ask(f, area, card, "Stay", "Leave") {
	case 0:
		s.isLeaving = false
	case 1:
		s.app.next = Menu()
	}
}

func (s *crowd) draw(c *paint.Canvas) {
	s.drawWorld(c)
	viewport := s.camera.Viewport
	if s.brushing && viewport.Contains(s.brushAt) {
		c.Arc(s.brushAt, brushRadius, 2, 1, paint.Mint)
	}
	if corner := viewport.Inset(10, 10); viewport.W > 600 && viewport.H > 300 {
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
