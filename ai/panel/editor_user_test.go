package panel

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/ui/uitest"
)

// shape is the outline's nodes in order, down to the first Script.
func (h *host) shape() string {
	var ids []string
	for _, n := range h.Editor.outline.Nodes[2:] {
		if n.Kind.ID == "Script" {
			break
		}
		ids = append(ids, n.Kind.ID+n.Value("msec"))
	}
	return strings.Join(ids, " ")
}

func TestEveryEditCanBeMadeOnEveryScreen(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		h.chooseIsTired()
		h.use("Edit")
		expect := func(want string, buttons ...string) {
			t.Helper()
			for _, button := range buttons {
				h.use(button)
			}
			if h.shape() != want {
				t.Fatalf("after %q the tree is %q, want %q; %s", buttons, h.shape(), want, h.Editor.message.text)
			}
		}
		if h.use("Add"); h.Frame.ByTouch() {
			h.Choose("Search")
		}
		h.write("sleep")
		h.check()
		h.use("Sleep")
		h.write("25")
		expect("IsTired Sleep25 Sequence", "Set to 25")
		expect("IsTired Sleep25 Sequence", "Ports", "msec")
		h.write("7")
		expect("IsTired Sleep7 Sequence", "Set to 7")
		expect("Sleep7 IsTired Sequence", "Up")
		expect("IsTired Sleep7 Sequence", "Down")
		expect("IsTired Sleep7 Sleep7 Sequence", "Copy", "Paste")
		expect("IsTired Sleep7 Fallback Sleep7 Sequence", "Wrap", "Fallback")
		expect("IsTired Sleep7 ReactiveSequence Sleep7 Sequence", "Replace", "ReactiveSequence")
		expect("IsTired Sleep7 Sleep7 Sequence", "Unwrap")
		expect("IsTired Sleep7 Sequence", "Cut")
		expect("IsTired Sleep7 Sleep7 Sequence", "Undo")
		expect("IsTired Sleep7 Sequence", "Redo")
		h.Editor.choose(h.Editor.outline.Nodes[3])
		expect("IsTired Sequence", "Delete")
		h.use("Subtree")
		h.write("rest")
		if h.use("Make the subtree rest"); !slices.Contains(h.Editor.Trees(), "rest") {
			t.Errorf("the trees are %v", h.Editor.Trees())
		}
		if h.use("Save"); h.Editor.IsUnsaved() {
			t.Error("it was not saved")
		}
		h.use("Files")
		h.use("Back")
		h.use("Fit")
		h.use("Trees")
		if h.use("Nap"); h.Editor.tree != "Nap" {
			t.Errorf("the editor is on %s", h.Editor.tree)
		}
	})
}

func TestTheEditorsButtonsTakeTwoRowsAtMost(t *testing.T) {
	h := onDesktop(t)
	h.Edit()
	for width := 680.0; width <= 1400; width += 20 {
		h.screen.W = width
		h.Wait(2)
		h.check()
		if top := h.Editor.diagram.rect.Y - h.Editor.rect.Y; top > 3*buttonHeight {
			t.Errorf("at a width of %v they take %v", width, top)
		}
	}
}

func TestTheQuestionOnQuittingCanBeAnsweredOnEveryScreen(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		var guard Guard
		var quit bool
		h.User = uitest.New(t, h.Frame.Canvas, h.Frame.Device(), func() {
			h.Frame.Begin(h.screen, time.Second/60)
			quit = guard.Update(h.Frame, h.Editor.Workspace)
			h.Frame.End()
		})
		guard.ask(h.Editor.Workspace, "")
		h.Wait(2)
		if h.CheckLayout(); h.Frame.ByTouch() {
			h.Choose("Drop the edits")
		} else {
			h.Press(ebiten.KeyUp)
			h.Press(ebiten.KeyEnter)
		}
		if !quit {
			t.Error("the game goes on")
		}
	})
}
