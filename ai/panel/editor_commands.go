package panel

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A command is a button and its keys.
type command struct {
	name, withKey string
	struck        func(*ui.Frame) bool
	usable        func() bool
	do            func()
	offered       func() bool // Nil means always.
	isOfNode      bool        // It goes in the second row.
}

func letter(wanted rune) func(*ui.Frame) bool {
	return func(f *ui.Frame) bool { return !f.Control() && f.StruckLetter() == wanted }
}

func control(wanted rune) func(*ui.Frame) bool {
	return func(f *ui.Frame) bool { return f.Control() && !f.Shift() && f.StruckLetter() == wanted }
}

func keys(wanted ...ebiten.Key) func(*ui.Frame) bool {
	return func(f *ui.Frame) bool { return f.Struck(wanted...) }
}

func shifted(wanted ebiten.Key) func(*ui.Frame) bool {
	return func(f *ui.Frame) bool { return f.Shift() && f.Repeated(wanted) }
}

func redoKeys(f *ui.Frame) bool {
	return control('y')(f) || f.Control() && f.Shift() && f.StruckLetter() == 'z'
}

func (e *Editor) listCommands() (commands []command) {
	add := func(name, key string, struck func(*ui.Frame) bool, usable func() bool, do func()) *command {
		withKey := strings.TrimSuffix(name+" ("+key+")", " ()")
		commands = append(commands, command{name: name, withKey: withKey, struck: struck, usable: usable, do: do})
		return &commands[len(commands)-1]
	}
	always, unpinned := func() bool { return true }, func() bool { return !e.Pinned }
	saves := func() bool { return e.Store != nil }
	add("Trees", "O", letter('o'), always, e.showTrees).offered = unpinned
	add("Undo", "Ctrl+Z", control('z'), e.CanUndo, func() { e.Undo(); e.did(nil) })
	add("Redo", "Ctrl+Y", redoKeys, e.CanRedo, func() { e.Redo(); e.did(nil) })
	add("Save", "Ctrl+S", control('s'), e.IsUnsaved, e.save).offered = saves
	add("Files", "L", letter('l'), always, e.showFiles).offered = saves
	add("Fit", "V", letter('v'), always, e.diagram.Fit)
	add("All agents", "C", letter('c'), always, func() { e.wantsCrowd = true }).offered = func() bool { return e.showsAgent }
	add("Done", "Esc", keys(ebiten.KeyEscape), always, e.Close).offered = unpinned

	first := len(commands)
	anyNode, branch := func() bool { return e.chosen() != nil }, func() bool { return e.chosen() != nil && e.chosen().Parent != nil }
	add("Add", "A", letter('a'), anyNode, e.showAdd)
	add("Wrap", "W", letter('w'), branch, e.showWrap)
	add("Replace", "R", letter('r'), branch, e.showReplace)
	add("Ports", "Enter", keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter), branch, e.showPorts)
	add("Delete", "Del", keys(ebiten.KeyDelete, ebiten.KeyBackspace), branch, func() { e.did(e.Delete(e.chosen())) })
	add("Up", "Shift+↑", shifted(ebiten.KeyUp), func() bool { return branch() && e.chosen().Place() > 0 }, func() { e.shift(-1) })
	isAboveAnother := func() bool { return branch() && e.chosen().Place() < len(e.chosen().Parent.Children)-1 }
	add("Down", "Shift+↓", shifted(ebiten.KeyDown), isAboveAnother, func() { e.shift(+2) })
	add("Copy", "", control('c'), branch, e.copy)
	add("Cut", "", control('x'), branch, e.cut)
	add("Paste", "", control('v'), func() bool { return anyNode() && e.clipboard != nil }, e.paste)
	wraps := func() bool { return branch() && e.chosen().Kind.CanWrap() && len(e.chosen().Children) > 0 }
	add("Unwrap", "U", letter('u'), wraps, func() { e.did(e.Unwrap(e.chosen())) })
	add("Subtree", "S", letter('s'), branch, e.showExtract).offered = e.allowsSubtrees
	for i := range commands[first:] {
		commands[first+i].isOfNode = true
	}
	return commands
}

func (e *Editor) allowsSubtrees() bool {
	return e.Palette == nil || slices.Contains(e.Palette, string(ai.SubTreeNode))
}

// runCommands shows the buttons in as many rows as they need, and cuts those off an area. Where there is room, they name their keys.
func (e *Editor) runCommands(f *ui.Frame, room *paint.Rect) {
	const gap = 4
	namesKeys, takesKeys := e.hasKeys && room.W > 700 && room.H > 380, e.sheet == nil && e.drag.node == nil
	var row paint.Rect
	var chosen func()
	for i, c := range e.commands {
		if c.offered != nil && !c.offered() {
			continue
		}
		label := c.name
		if namesKeys {
			label = c.withKey
		}
		startsNodes := c.isOfNode && !e.commands[i-1].isOfNode
		if startsNodes {
			e.status = row
		}
		if startsNodes || f.ButtonWidth(label, editorButtonHeight) > row.W+gap {
			row = room.CutTop(editorButtonHeight)
			room.CutTop(gap)
		}
		if usable := c.usable(); f.NextIf(usable, label, &row, false) || usable && takesKeys && c.struck(f) {
			chosen = c.do
		}
	}
	if chosen != nil {
		e.sheet = nil
		chosen()
	}
}

// shift moves the chosen node among its siblings, to before the one that is now so many places on.
func (e *Editor) shift(places int) {
	n := e.chosen()
	e.did(e.Move(n, edit.Place{Parent: n.Parent, Index: n.Place() + places}))
}

func (e *Editor) copy() {
	var err error
	e.clipboard, err = e.Copy(e.chosen())
	e.tell("Copied. Choose where it goes, and Paste.", err)
}

func (e *Editor) cut() {
	e.copy()
	e.did(e.Cut(e.chosen()))
}

func (e *Editor) paste() { e.did(e.Paste(edit.Beside(e.chosen()), e.clipboard)) }
