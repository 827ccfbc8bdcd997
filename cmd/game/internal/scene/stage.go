package scene

import (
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
	keptInView   *debug.Inspection

	header paint.Rect
	hud    paint.Rect // What the buttons leave of the header.
	ownRow paint.Rect // What is left of the buttons' own row, on a narrow screen.
	hints  ui.HintBar
	dialog dialog

	fitsOneRow   bool // The header has so little in it.
	pausesToRead bool // A mind.
	hasTools     bool // They have been asked for; see toolsOnDemand.

	refresh  ui.Refresh
	readings readings
}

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

// drawNotices draws errors, messages and the state of time over the world.
func (s *stage) drawNotices(c *paint.Canvas) {
	area := s.camera.Viewport.Inset(10, 10)
	if area.W < 200 || area.H < 80 { // Something else has taken the world's room.
		area = s.app.screen.Inset(10, s.header.H+10)
	}
	s.Notices.Draw(c, &area)
	hidesPlay := s.World.Building.IsLevel && s.app.frame.IsSmall() // On a slow phone it would never go.
	if s.readings.slowed != "" && !hidesPlay {
		panel.DrawNotice(c, &area, s.readings.slowed, paint.Amber)
	}
}

// drawWorld draws what the camera sees.
func (s *stage) drawWorld(c *paint.Canvas) {
	s.renderer.MarkedTree, s.renderer.Inspected = s.MarkedTree(), ecs.Entity{}
	if inspection := s.Inspection(); inspection != nil {
		s.renderer.Inspected = inspection.Agent.(ecs.Entity)
	}
	s.renderer.Draw(c, s.World, s.camera)
	s.drawInspected(c)
}
