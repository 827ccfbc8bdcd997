package scene

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/cmd/game/internal/mod"
	"github.com/porta/porta/ecs"
)

// A workshop is the editor of the game's trees. It is the app's, so edits outlast a change of scene.
type workshop struct {
	*mod.Workshop
	editor *panel.Editor
	guard  panel.Guard
}

// openWorkshop comes before the first scene. The error is something to tell the player.
func (a *app) openWorkshop(own, state edit.Store) error {
	opened := a.Assets.OpenWorkshop(own, state, func() *ecs.World { return a.scene.base().World })
	trouble := opened.Resume()
	a.workshop = &workshop{Workshop: opened, editor: panel.NewEditor(opened.Workspace)}
	return trouble
}

// hasWorkshop is false of a scene that has an editor of its own, or none.
func (s *stage) hasWorkshop() bool { return s.app.workshop != nil && s.Editor == s.app.workshop.editor }

// isTheEditors is true of a hint for letters or arrows that an open editor takes.
func isTheEditors(hint ui.Hint) bool {
	isLetter := len(hint.Key) == 1 && strings.Contains("ABCDEFHIJKLOQRSUVWXYZ", hint.Key)
	return isLetter || hint.For == ui.Keyboard && slices.Contains([]string{"move", "pan", "zoom"}, hint.Does)
}

// showChanges tells, in a corner of the world, that the trees are not the game's own,
// and lets the player go back to those.
func (s *stage) showChanges(f *ui.Frame) {
	if !s.hasWorkshop() {
		return
	}
	w := s.app.workshop
	if err := w.RememberSwitch(); err != nil {
		s.Notices.Tell("The switch will not be remembered: " + err.Error())
	}
	if !w.HasChanges() || s.dialog.title != "" || s.camera.Viewport.H < 80 {
		return
	}
	height := max(f.ButtonHeight(), 26)
	corner := s.camera.Viewport.Inset(8, 8)
	button := func(label string, on bool) bool {
		row := corner.CutBottom(height)
		corner.CutBottom(4)
		return f.Toggle(label, row.CutRight(f.ButtonWidth(label, height)), on)
	}
	label, isOff := "My trees: on (F3)", w.RunsBuiltIn()
	if isOff {
		label = "My trees: off (F3)"
	}
	if w.CanSwitchOff() && (button(label, !isOff) || f.Pressed(ebiten.KeyF3)) {
		if err := w.RunBuiltIn(!isOff); err != nil {
			s.Notices.Tell(err.Error())
		}
	}
	if w.IsUnsaved() && !s.IsEditing() && button("Unsaved edits (F2)", true) {
		s.Edit()
	}
}
