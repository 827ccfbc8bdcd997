package scene

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// byFingerAndKeyboard runs a test on the least screens, a phone's and a desktop's.
func byFingerAndKeyboard(t *testing.T, first Opener, test func(solver)) {
	for _, size := range []screenSize{{360, 612}, leastSideways(), phone(), {720, 390}, desktop()} {
		for device, name := range []string{ui.Keyboard: "keyboard", ui.Finger: "finger"} {
			t.Run(fmt.Sprintf("%vx%v by %s", size.width, size.height, name), func(t *testing.T) {
				test(newSolver(t, &shelf{}, ui.Device(device), size, first))
			})
		}
	}
}

func (u solver) want(isSo bool, what string) {
	u.t.Helper()
	if !isSo {
		u.t.Fatalf("expected %s; the title is %q, and the controls %q", what, u.scene.title(), u.Captions())
	}
}

// goToTree gives the editor the screen and the arrows.
func (u solver) goToTree() {
	u.t.Helper()
	if !u.solving().panes.isRoomy {
		u.choose("Tree")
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
		u.choose(name)
	default:
		u.choose("More…")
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
	u.choose(row)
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
				u.choose(" ×")
			}
		}
	}
	u.t.Fatalf("no tap finds %s", id)
}

func TestTheFirstPuzzleIsSolvedFromTheListOnAnyScreen(t *testing.T) {
	byFingerAndKeyboard(t, puzzleMenu(""), func(u solver) {
		u.CheckLayout()
		u.choose("1  The Door")
		s := u.solving()
		u.wantOnCard("A ghost keeps slamming")
		u.choose("Fast", "Run")
		u.Wait(60)
		u.CheckLayout()
		u.wantOnCard("The night was lost")

		u.choose("Fast", "Replay it")
		u.want(!s.Paused && isShown(s.panes.house), "a replay in the house")
		u.choose("Pause", "Show it fail")
		u.want(s.isOver() && isShown(s.panes.tree), "the tree at the failure")
		u.choose("<")
		u.want(!s.isOver(), "a step back")
		u.choose("Result", "A hint", "Another hint")
		u.wantOnCard("Hint 2 of 3")

		u.goToTree()
		u.chooseNode("ApproachMyDoor", ebiten.KeyRight, ebiten.KeyDown, ebiten.KeyRight)
		u.command("Add", ebiten.KeyA)
		u.pick("OpenMyDoor")
		u.choose("Run")
		u.want(!s.Paused && isShown(s.panes.house), "a night in the house")
		u.choose("To the end")
		u.wantOnCard("par is met")
		u.choose("Next puzzle", "Puzzles")
		u.want(u.scene.title() == "Porta: puzzles, 1 of 11 solved", "the list")
		u.choose("Menu")
		u.want(u.scene.title() == "Porta", "the menu")
	})
}

func TestEveryControlOfAPuzzleIsInReach(t *testing.T) {
	byFingerAndKeyboard(t, Puzzle("9"), func(u solver) {
		s := u.solving()
		must(u.t, s.editor.Delete(s.node(3)))
		u.Wait(2)
		u.choose("Start over", "Back to my draft", "Start over", "Slow", "To the end", "Close up")
		u.want(s.Slowdown > 1 && s.Following && s.isOver(), "a close view of a slow night's end")
		u.choose("Close up")
		u.want(!s.Following, "the whole house")
		for _, tab := range s.tabs() {
			u.choose(tab.String())
			u.want(s.tab == tab, "the tab "+tab.String())
		}
		blamed := s.Inspection().Agent
		u.choose("Notes", "Next keeper")
		u.want(s.Inspection().Agent != blamed, "the other keeper")
		u.choose("Run again")
		u.want(!s.isOver(), "a new start")
	})
}

func TestALongStoryIsReadToItsEnd(t *testing.T) {
	u := newSolver(t, &shelf{}, ui.Finger, leastSideways(), Puzzle("1"))
	k := &u.solving().card
	u.want(k.unread() > 0, "more than fits")
	u.Swipe(k.text.Centre(), k.text.Centre().Plus(0, -k.unread()))
	u.want(k.unread() < 1 && k.scroll > 0, "a drag to reach the end")

	u = newSolver(t, &shelf{}, ui.Keyboard, leastSideways(), Puzzle("1"))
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
	u := newSolver(t, &shelf{}, ui.Gamepad, desktop(), puzzleMenu(""))
	for _, button := range []ui.PadButtons{ui.PadDown, ui.PadRight, ui.PadSouth} {
		u.Push(button)
	}
	u.want(u.scene.title() == "Porta: Hard of Hearing, puzzle", "the second puzzle of the second column")
	u.Push(ui.PadEast)
	u.want(u.Frame.HasFocus(u.Place("8  Hard")), "the list, on that puzzle")
	u.Push(ui.PadEast)
	u.want(u.scene.title() == "Porta", "the menu")
}
