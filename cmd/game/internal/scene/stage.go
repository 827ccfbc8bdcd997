package scene

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/cmd/game/internal/debug"
	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/cmd/game/internal/ui"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
)

// A stage is what every scene has: a running world, a camera on it, the
// debugger, a header and a bar of key hints.
type stage struct {
	*session.Session
	app      *app
	debugger *debug.Debugger
	renderer view.Renderer

	camera, goal view.Camera
	steered      bool // The user has taken the camera over.
	wasFollowing bool

	header paint.Rect
	hud    paint.Rect // What the buttons leave of the header.
	hints  ui.HintBar

	loadMessage string // Why the latest load was refused.
}

const headerHeight = 44

func newStage(a *app, world *ecs.World) *stage {
	s := &stage{Session: session.New(world), app: a}
	s.debugger = debug.New(s.Session, a.ProfileDir, a.toast.tell)
	return s
}

func (s *stage) base() *stage { return s }

func (s *stage) reload() {
	if s.loaded(s.app.Assets.LoadTrees(s.World)) {
		s.app.toast.tell("Reloaded.")
	}
}

// do gives the world a command, and tells the user if it is refused.
func (s *stage) do(command ecs.Command) {
	if err := s.World.Do(command); err != nil {
		s.app.toast.tell(err.Error())
	}
}

// frame lays out the header and hints, and returns the area between them.
func (s *stage) frame(f *ui.Frame, hints ...ui.Hint) paint.Rect {
	area := f.Screen
	s.header = area.CutTop(headerHeight)
	s.hud = s.header.Inset(12, 8)
	s.hints.Cut(f.Canvas, &area, hints)
	return area
}

// headerButton adds a button at the right of what is left of the header.
func (s *stage) headerButton(f *ui.Frame, label string, width float64, on bool) bool {
	place := s.hud.CutRight(width)
	s.hud.CutRight(4)
	return f.Toggle(label, place, on)
}

func (s *stage) profilerButton(f *ui.Frame) {
	if d := s.debugger; s.headerButton(f, "Profiler", 60, d.ShowProfiler) {
		d.ShowProfiler = !d.ShowProfiler
	}
}

// toolHints are the keys that tools handles.
func toolHints() []ui.Hint {
	return []ui.Hint{{Key: "P", Does: "pause"}, {Key: ".", Does: "step"}, {Key: ",", Does: "slow"}, {Key: "G", Does: "profiler"}, {Key: "T", Does: "tree"}}
}

const slowest = 16

// tools handles the controls for time and the debugger, whose panels it cuts off an area.
func (s *stage) tools(f *ui.Frame, area *paint.Rect, pauseKeys ...ebiten.Key) {
	d := s.debugger
	if s.headerButton(f, "Tree", 44, d.ShowTree) || f.Pressed(ebiten.KeyT) {
		d.ShowTree = !d.ShowTree
	}
	s.profilerButton(f)
	slow := "Slow"
	if s.Slowdown > 1 {
		slow = fmt.Sprint("1/", s.Slowdown)
	}
	if s.headerButton(f, slow, 44, s.Slowdown > 1) || f.Typed(',') > 0 {
		if s.Slowdown *= 4; s.Slowdown > slowest {
			s.Slowdown = 1
		}
	}
	steps := f.Typed('.')
	if s.headerButton(f, "Step", 44, false) {
		steps++
	}
	if s.headerButton(f, "Pause", 52, s.Paused) || f.Pressed(pauseKeys...) {
		s.Paused = !s.Paused
	}
	d.Update(f, area)
	for range steps {
		s.Paused = true
		s.Step()
	}
}

// drawWorld draws what the camera sees.
func (s *stage) drawWorld(c *paint.Canvas) {
	s.renderer.MarkedTree = s.debugger.MarkedTree()
	s.renderer.Draw(c, s.World, s.camera)
	s.debugger.DrawOverWorld(c, s.camera)
}

// drawFrame draws the header's ground, the hints and the debugger.
func (s *stage) drawFrame(c *paint.Canvas) {
	c.Fill(s.header, paint.Panel)
	s.hints.Draw(c)
	s.debugger.Draw(c)
}
