package scene

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// onEveryScreen runs a test by finger and by keyboard, on the least screens, a phone's and a desktop's.
func onEveryScreen(t *testing.T, first Opener, test func(solver)) {
	sizes := []paint.Vec{{X: 400, Y: 680}, {X: 433, Y: 800}, {X: 680, Y: 400}, {X: 800, Y: 433}, {X: 1280, Y: 720}}
	for _, size := range sizes {
		for device, name := range []string{ui.Keyboard: "keyboard", ui.Finger: "finger"} {
			t.Run(fmt.Sprintf("%vx%v by %s", size.X, size.Y, name), func(t *testing.T) {
				test(newSolver(t, &shelf{}, ui.Device(device), size, first))
			})
		}
	}
}

// use works some controls in turn, and checks the screen that each leads to.
func (u solver) use(captions ...string) {
	u.t.Helper()
	for _, caption := range captions {
		u.Choose(caption)
		u.CheckLayout()
	}
}

func (u solver) want(isSo bool, what string) {
	u.t.Helper()
	if !isSo {
		u.t.Fatalf("expected %s; the title is %q, and the controls %q", what, u.app.scene.title(), u.Captions())
	}
}

// goToTree gives the editor the screen and the arrows.
func (u solver) goToTree() {
	u.t.Helper()
	if !u.solving().panes.isRoomy {
		u.use("Tree")
	}
	if u.Frame.IsFocused() {
		u.Press(ebiten.KeyEscape)
	}
}

// command works one of the editor's, which on a small screen may be under More.
func (u solver) command(name string, key ebiten.Key) {
	u.t.Helper()
	switch {
	case !u.Frame.ByTouch():
		u.Press(key)
		u.CheckLayout()
	case u.Sees(name):
		u.use(name)
	default:
		u.use("More…")
		u.pick(name)
	}
}

// pick takes a row of the editor's open list.
func (u solver) pick(row string) {
	u.t.Helper()
	if !u.Frame.ByTouch() {
		u.Type(row)
		u.Press(ebiten.KeyEnter)
		return
	}
	tree := u.solving().panes.tree
	low := paint.V(tree.Max().X-60, tree.Max().Y-20)
	for tries := 0; tries < 20 && !u.Sees(row); tries++ {
		u.Swipe(low, low.Plus(0, -60))
	}
	u.use(row)
}

func (u solver) hasChosen(id string) bool {
	return strings.Contains(u.solving().Figures(), ". "+id+": ")
}

// chooseNode goes to a leaf by some arrows, or feels for it with a finger, from the tips of the tree inward.
func (u solver) chooseNode(id string, arrows ...ebiten.Key) {
	u.t.Helper()
	if !u.Frame.ByTouch() {
		for _, arrow := range arrows {
			u.Press(arrow)
		}
		u.want(u.hasChosen(id), id+" to be chosen")
		return
	}
	u.command("Fit", ebiten.KeyV)
	diagram := u.Place("Diagram").Inset(20, 6)
	for x := diagram.Max().X; x > diagram.X; x -= 25 {
		for y := diagram.Y; y < diagram.Max().Y; y += 18 {
			if u.hasChosen(id) {
				return
			}
			u.TapAt(paint.V(x, y))
			if u.Sees(" ×") { // A second tap on a node has opened its ports.
				u.use(" ×")
			}
		}
	}
	u.t.Fatalf("no tap finds %s", id)
}

func TestTheFirstPuzzleIsSolvedFromTheListOnAnyScreen(t *testing.T) {
	onEveryScreen(t, puzzleMenu(""), func(u solver) {
		u.CheckLayout()
		u.use("1  The Door")
		s := u.solving()
		u.wantOnCard("A ghost keeps slamming")
		u.use("Fast", "Run")
		u.Wait(60)
		u.CheckLayout()
		u.wantOnCard("The night was lost")

		u.use("Fast", "Replay it")
		u.want(!s.Paused && isShown(s.panes.house), "a replay in the house")
		u.use("Pause", "Show it fail")
		u.want(s.isOver() && isShown(s.panes.tree), "the tree at the failure")
		u.use("<")
		u.want(!s.isOver(), "a step back")
		u.use("Result", "A hint", "Another hint")
		u.wantOnCard("Hint 2 of 3")

		u.goToTree()
		u.chooseNode("ApproachMyDoor", ebiten.KeyRight, ebiten.KeyDown, ebiten.KeyRight)
		u.command("Add", ebiten.KeyA)
		u.pick("OpenMyDoor")
		u.use("Run")
		u.want(!s.Paused && isShown(s.panes.house), "a night in the house")
		u.use("To the end")
		u.wantOnCard("par is met")
		u.use("Next puzzle", "Puzzles")
		u.want(u.app.scene.title() == "Porta: puzzles, 1 of 11 solved", "the list")
		u.use("Menu")
		u.want(u.app.scene.title() == "Porta", "the menu")
	})
}

func TestEveryControlOfAPuzzleIsInReach(t *testing.T) {
	onEveryScreen(t, Puzzle("9"), func(u solver) {
		s := u.solving()
		must(u.t, s.editor.Delete(s.node(3)))
		u.Wait(2)
		u.use("Start over", "Back to my draft", "Start over", "Slow", "To the end", "Close up")
		u.want(s.Slowdown > 1 && s.Following && s.isOver(), "a close view of a slow night's end")
		u.use("Close up")
		u.want(!s.Following, "the whole house")
		for _, tab := range s.tabs() {
			u.use(tab.String())
			u.want(s.tab == tab, "the tab "+tab.String())
		}
		u.use("Run again")
		u.want(!s.isOver(), "a new start")
	})
}

func TestALongStoryIsReadToItsEnd(t *testing.T) {
	u := newSolver(t, &shelf{}, ui.Finger, paint.V(680, 400), Puzzle("1"))
	k := &u.solving().card
	u.want(k.unread() > 0, "more than fits")
	u.Swipe(k.text.Centre(), k.text.Centre().Plus(0, -k.unread()))
	u.want(k.unread() < 1 && k.scroll > 0, "a drag to reach the end")

	u = newSolver(t, &shelf{}, ui.Keyboard, paint.V(680, 400), Puzzle("1"))
	s := u.solving()
	for range 5 {
		if s.card.unread() > 0 {
			u.Type("]")
		}
	}
	u.want(s.card.unread() == 0 && s.tab == storyTab, "keys to reach the end")
	u.Type("]")
	u.want(s.tab == treeTab, "the next page")
}

func TestThePuzzleListIsWorkedAndLeftByGamepad(t *testing.T) {
	u := newSolver(t, &shelf{}, ui.Gamepad, paint.V(1280, 720), puzzleMenu(""))
	for _, button := range []ui.PadButtons{ui.PadDown, ui.PadRight, ui.PadSouth} {
		u.Push(button)
	}
	u.want(u.app.scene.title() == "Porta: Hard of Hearing, puzzle", "the second puzzle of the second column")
	u.Push(ui.PadEast)
	u.want(u.Frame.HasFocus(u.Place("8  Hard")), "the list, on that puzzle")
	u.Push(ui.PadEast)
	u.want(u.app.scene.title() == "Porta", "the menu")
}
