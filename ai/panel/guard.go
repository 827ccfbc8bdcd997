package panel

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// Guard asks about unsaved edits before the window or the browser's tab is closed. [Panel.Update] has one; a game
// that lays out its own screen updates one first in each frame, and draws it last before the controls.
// The zero value is ready.
type Guard struct {
	guarding bool
	sheetHost
	quits  bool
	screen paint.Rect
}

// Update reports whether the game should now end.
func (g *Guard) Update(f *ui.Frame, w *edit.Workspace) (quit bool) {
	if g.guarding && ebiten.IsWindowBeingClosed() {
		g.ask(w, "")
	}
	if unsaved := w.IsUnsaved(); unsaved != g.guarding {
		g.guarding = unsaved
		ebiten.SetWindowClosingHandled(unsaved)
		ui.WarnOnLeaving(unsaved)
	}
	if g.sheet != nil {
		g.screen = f.Screen
		g.updateSheet(f, paint.Box(f.Screen.Centre(), min(440, f.Screen.W-16), 280))
		f.Block()
	}
	return g.quits
}

func (g *Guard) ask(w *edit.Workspace, trouble string) {
	quitAfter := func(do func() error) func() {
		return func() {
			if err := do(); err != nil {
				g.ask(w, "Not saved: "+err.Error()+".")
			} else {
				g.quits = true
			}
		}
	}
	var choices []choice
	help := cmp.Or(trouble, "They are in "+strings.Join(w.Unsaved(), ", ")+".")
	if len(w.Faults()) == 0 {
		choices = append(choices, choice{label: "Save and quit", do: quitAfter(w.Save)})
	} else {
		help += " The trees have faults, and would not load if they were saved."
	}
	if w.BackUp() {
		quit := func() { g.quits = true }
		choices = append(choices, choice{label: "Quit, and keep the edits for next time", do: quit})
	}
	choices = append(choices,
		choice{label: "Go back", do: func() {}},
		choice{label: "Drop the edits and quit", do: quitAfter(func() error { return w.Revert(w.Unsaved()...) })},
	)
	g.sheet = &sheet{title: "There are unsaved edits", help: help, list: fixed(choices...)}
}

// Draw draws the question, if it is being asked.
func (g *Guard) Draw(c *paint.Canvas) {
	if g.sheet != nil {
		c.Fill(g.screen, paint.Night.Fade(0.75))
		g.drawSheet(c)
	}
}
