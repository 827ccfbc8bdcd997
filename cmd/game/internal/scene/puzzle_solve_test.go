package scene

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/ui"
)

// setPort gives a port of the chosen node a value.
func (u solver) setPort(port, value string) {
	u.t.Helper()
	u.command("Ports", ebiten.KeyEnter)
	u.pick(port)
	u.enter(value)
}

// enter answers the editor's question about a value: by typing, or with an offer or the keys on the screen.
func (u solver) enter(value string) {
	u.t.Helper()
	if !u.Frame.ByTouch() {
		u.pick(value)
		return
	}
	if slices.Contains(u.Captions(), value) && len(value) > 1 {
		u.choose(value)
		return
	}
	for _, letter := range value {
		key := string(letter)
		if letter == ' ' {
			key = "Space"
		}
		for _, page := range []string{"abc", "ABC", "123"} {
			if !slices.Contains(u.Captions(), key) {
				u.choose(page)
			}
		}
		u.choose(key)
	}
	u.choose("Enter")
}

// put adds, wraps or replaces with a node, and answers for the ports that it needs.
func (u solver) put(command, id string, values ...string) {
	u.t.Helper()
	keys := map[string]ebiten.Key{"Add": ebiten.KeyA, "Wrap": ebiten.KeyW, "Replace": ebiten.KeyR}
	u.command(command, keys[command])
	u.pick(id)
	for _, value := range values {
		u.enter(value)
	}
}

func TestPuzzlesWithPortsAreSolvedByTheirHintsInTheEditor(t *testing.T) {
	const right, up, down = ebiten.KeyRight, ebiten.KeyUp, ebiten.KeyDown
	edits := map[string]func(solver){
		"6": func(u solver) {
			u.chooseNode("WalkToDoor", right, down, down)
			u.setPort("door", "{shut}")
			u.chooseNode("FindOpenDoor", up)
			u.command("Delete", ebiten.KeyDelete)
		},
		"7": func(u solver) {
			u.chooseNode("OpenDoor", right, down, down)
			u.command("Delete", ebiten.KeyDelete)
			u.chooseNode("WalkToDoor")
			u.put("Replace", "GoAndOpen")
		},
		"8": func(u solver) {
			u.chooseNode("WalkHome", right, down, down)
			u.put("Add", "Sleep", "6000")
		},
		"9": func(u solver) {
			u.chooseNode("FindShutDoor", right)
			u.put("Replace", "FindNamedDoor", "B")
			u.put("Wrap", "Fallback")
			u.put("Add", "Sequence")
			if u.Frame.ByTouch() {
				u.command("Up", up)
			} else {
				u.Press(up, ebiten.KeyShiftLeft)
			}
			u.put("Add", "ScriptCondition", "badge == 1")
			u.put("Add", "FindNamedDoor", "A")
		},
		"10": func(u solver) {
			u.chooseNode("FindShutDoor", right, right)
			u.setPort("door", "{$help}")
			u.chooseNode("GoAndOpen", down)
			u.put("Replace", "SendSignal", "help")
		},
	}
	for name, edit := range edits {
		for device, size := range []screenSize{ui.Keyboard: desktop(), ui.Finger: phone()} {
			t.Run(fmt.Sprint(name, " on ", size), func(t *testing.T) {
				u := newSolver(t, &shelf{}, ui.Device(device), size, Puzzle(name))
				u.goToTree()
				edit(u)
				u.choose("To the end")
				u.wantOnCard("par is met")
			})
		}
	}
}
