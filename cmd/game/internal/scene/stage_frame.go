package scene

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// This file lays out what surrounds the world: the header, the hints and the debugger.

const (
	headerHeight, figuresHeight = 44, 34
	// On a narrower screen the header's buttons have a row to themselves.
	leastWidthOfOneRow = 660
)

// frame lays out the header and hints, and returns the area between them.
func (s *stage) frame(f *ui.Frame, hints ...ui.Hint) paint.Rect {
	area := f.Screen
	first := area.CutTop(headerHeight)
	s.hud = first.Inset(10, (headerHeight-max(f.ButtonHeight(), 28))/2)
	s.ownRow = paint.Rect{}
	isCramped := f.IsSmall() && s.IsOpen()
	if area.W < leastWidthOfOneRow && !s.fitsOneRow {
		s.ownRow, s.hud = s.hud, paint.Rect{}
		if !isCramped {
			s.hud = area.CutTop(figuresHeight).Inset(12, 3)
		}
	}
	s.header = paint.R(0, 0, area.W, area.Y)

	switch {
	case isCramped:
		hints = nil
	case s.IsEditing():
		hints = append(slices.DeleteFunc(hints, isTheEditors), ui.Hint{Key: "Ctrl+C, X, V", Does: "copy, cut, paste"})
	}
	s.hints.Cut(f, &area, hints)
	return area
}

// buttons is what is left of the row for the header's buttons.
func (s *stage) buttons() *paint.Rect {
	if s.ownRow.H > 0 {
		return &s.ownRow
	}
	return &s.hud
}

// drawHeading names the scene, in what the header's buttons have left.
func (s *stage) drawHeading(c *paint.Canvas, text string) {
	row, font := s.buttons(), paint.Font(17, paint.Amber).Bold()
	width := c.Width(text, font) + 20
	if row == &s.hud {
		width = min(width, max(row.W*0.45, 170))
	}
	if row.W > 70 {
		c.Text(text, row.CutLeft(width), font)
	}
}

// viewHints are for what look and click handle. They are told what a click does, and what + and - do.
func viewHints(click, plusAndMinus string) []ui.Hint {
	return []ui.Hint{
		{Key: "Click", Does: click},
		{Key: "N", Does: "next mind"},
		{Key: "+ / -", Does: plusAndMinus},
		{Key: "Tap", Does: click, For: ui.Finger},
		{Key: "Pinch", Does: "zoom", For: ui.Finger},
		{Key: "Drag", Does: "pan", For: ui.Finger},
		{Key: "Bumpers", Does: "read a mind", For: ui.Gamepad},
	}
}

// toolHints are for what tools handles.
func (s *stage) toolHints() []ui.Hint {
	hints := []ui.Hint{
		{Key: "P", Does: "pause"},
		{Key: "T", Does: "tree"},
		{Key: "G", Does: "profiler"},
		{Key: "Tab", Does: "buttons"},
		{Key: "Select", Does: "buttons", For: ui.Gamepad},
		{Key: ".", Does: "step"},
		{Key: ",", Does: "slow"},
		{Key: "F2", Does: "edit"},
	}
	if s.Editor == nil {
		return hints[:len(hints)-1]
	}
	return hints
}

// tools handles the controls for time and the debugger, whose timeline and panels it cuts off an area.
func (s *stage) tools(f *ui.Frame, area *paint.Rect) {
	steps := s.Toolbar(f, s.buttons(), true)
	s.Timeline(f, area)
	s.panels(f, area)
	for range steps {
		s.TakeStep()
	}
}

// toolsOnDemand is tools for a scene that is played rather than studied. On a phone they wait behind a button.
func (s *stage) toolsOnDemand(f *ui.Frame, area *paint.Rect) {
	if !f.ByTouch() || !f.IsSmall() {
		s.tools(f, area)
		return
	}
	label, showsTools := "Tools", s.showsTools()
	if showsTools {
		label = "Done"
	}
	if f.Last(label, s.buttons(), showsTools) {
		s.hasTools = !showsTools
		if showsTools { // Nothing would be left to set time going again.
			s.Paused, s.Slowdown = false, 1
			s.Close()
		}
	}
	if s.showsTools() {
		s.tools(f, area)
		return
	}
	s.Timeline(f, &paint.Rect{})
	s.panels(f, area)
}

func (s *stage) showsTools() bool { return s.hasTools || s.IsOpen() }

// pauseOnSpace is for scenes that have no other use for the key.
func (s *stage) pauseOnSpace(f *ui.Frame) {
	if f.Pressed(ebiten.KeySpace) {
		s.Paused = !s.Paused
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

// goesBack reports a press of Esc, unless that has just shut the panels.
func (s *stage) goesBack(f *ui.Frame) bool { return f.Pressed(ebiten.KeyEscape) && !s.Close() }

// drawFrame draws the header's ground, the hints and the debugger.
func (s *stage) drawFrame(c *paint.Canvas) {
	c.Fill(s.header, paint.Panel)
	s.hints.Draw(c)
	s.Paint(c)
}
