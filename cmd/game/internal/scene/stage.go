package scene

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/cmd/game/internal/view"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/replay"
)

// A stage is what every scene has: a running world, a camera on it, the
// debugger, a header and a bar of key hints.
type stage struct {
	*session.Session
	app      *app
	renderer view.Renderer
	recorder *replay.Recorder // Nil unless the run is being recorded.

	camera, goal view.Camera
	steered      bool // The user has taken the camera over.
	wasFollowing bool
	lastHit      *debug.Hit

	header paint.Rect
	hud    paint.Rect // What the buttons leave of the header.
	hints  ui.HintBar

	refresh  ui.Refresh
	readings readings
}

const headerHeight = 44

// The HUD's AI time is a mean of this many steps.
const shownSteps = 2 * ecs.StepsPerSecond

func newStage(a *app, world *ecs.World) *stage {
	s := &stage{Session: session.New(world), app: a}
	s.ExportDir, s.Describe, s.Look, s.CanFollow = a.ProfileDir, s.describe, inspectorLook(), true
	s.Notices.Warn(a.Assets.Warnings)
	if a.workshop != nil {
		s.Editor = a.workshop.editor
		s.Editor.Close()
	}
	return s
}

func (s *stage) base() *stage { return s }

func (s *stage) reload() { s.reloadTrees() }

func (s *stage) reloadTrees() (ok bool) {
	s.Settle()
	var err error
	if s.app.workshop != nil {
		err = s.app.workshop.Reload()
	} else {
		err = s.app.Assets.LoadTrees(s.World)
	}
	s.Notices.Loaded(err)
	s.Notices.Warn(s.app.Assets.Warnings)
	return err == nil
}

// do gives the world a command, and tells the user if it is refused.
func (s *stage) do(command ecs.Command) {
	s.Settle()
	if s.Past != nil && s.Past.IsRecording() {
		s.Notices.Tell("A replay cannot be changed.")
	} else if err := s.World.Do(command); err != nil {
		s.Notices.Tell(err.Error())
	}
}

// frame lays out the header and hints, and returns the area between them.
func (s *stage) frame(f *ui.Frame, hints ...ui.Hint) paint.Rect {
	area := f.Screen
	s.header = area.CutTop(headerHeight)
	s.hud = s.header.Inset(12, 8)
	if s.IsEditing() {
		hints = append(slices.DeleteFunc(hints, isTheEditors), ui.Hint{Key: "Ctrl+C, X, V", Does: "copy, cut, paste"})
	}
	s.hints.Cut(f, &area, hints)
	return area
}

// headerButton adds a button at the right of what is left of the header.
func (s *stage) headerButton(f *ui.Frame, label string, width float64, on bool) bool {
	place := s.hud.CutRight(width)
	s.hud.CutRight(4)
	return f.Toggle(label, place, on)
}

func (s *stage) profilerButton(f *ui.Frame) {
	if s.headerButton(f, "Profiler", 60, s.ShowProfiler) {
		s.ShowProfiler = !s.ShowProfiler
	}
}

// toolHints are the keys that tools handles.
func toolHints() []ui.Hint {
	return []ui.Hint{
		{Key: "P", Does: "pause"},
		{Key: ".", Does: "step"},
		{Key: ",", Does: "slow"},
		{Key: "G", Does: "profiler"},
		{Key: "T", Does: "tree"},
		{Key: "F2", Does: "edit"},
	}
}

// tools handles the controls for time and the debugger, whose timeline and panels it cuts off an area.
// If space is set, that pauses too.
func (s *stage) tools(f *ui.Frame, area *paint.Rect, space bool) {
	steps := s.Toolbar(f, &s.hud, true)
	if space && f.Pressed(ebiten.KeySpace) {
		s.Paused = !s.Paused
	}
	s.Timeline(f, area)
	s.panels(f, area)
	for range steps {
		s.TakeStep()
	}
}

func (s *stage) panels(f *ui.Frame, area *paint.Rect) {
	if f.Pressed(ebiten.KeyX) {
		s.Export()
	}
	if hit := s.Hit(); hit != s.lastHit {
		// In a building of flats, the agent would be out of sight.
		s.lastHit, s.Following = hit, s.Following || hit != nil && len(s.World.Building.Wings) > 1
	}
	s.Layout(f, area)
}

// drawNotices draws errors, messages and the state of time over the world.
func (s *stage) drawNotices(c *paint.Canvas) {
	area := s.camera.Viewport.Inset(10, 10)
	s.Notices.Draw(c, &area)
	if s.readings.slowed != "" {
		panel.DrawNotice(c, &area, s.readings.slowed, paint.Amber)
	}
}

// drawWorld draws what the camera sees.
func (s *stage) drawWorld(c *paint.Canvas) {
	s.renderer.MarkedTree = s.MarkedTree()
	s.renderer.Draw(c, s.World, s.camera)
	s.drawInspected(c)
}

// drawFrame draws the header's ground, the hints and the debugger.
func (s *stage) drawFrame(c *paint.Canvas) {
	c.Fill(s.header, paint.Panel)
	s.hints.Draw(c)
	s.Paint(c)
}
