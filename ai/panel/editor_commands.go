package panel

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/ui"
)

func (e *Editor) newBar() commandBar {
	done := &command{name: "Done", key: "Esc", struck: keys(ebiten.KeyEscape), do: e.Close, offered: e.isUnpinned}
	return commandBar{commands: slices.Concat(e.nodeCommands(), e.fileCommands()), shut: done}
}

func (e *Editor) nodeCommands() []*command {
	enter, erase := keys(ebiten.KeyEnter, ebiten.KeyNumpadEnter), keys(ebiten.KeyDelete, ebiten.KeyBackspace)
	return []*command{
		{name: "Add", key: "A", struck: letter('a'), usable: e.hasNode, do: e.showAdd, isMain: true},
		{name: "Wrap", key: "W", struck: letter('w'), usable: e.hasBranch, do: e.showWrap},
		{name: "Replace", key: "R", struck: letter('r'), usable: e.hasBranch, do: e.showReplace},
		{name: "Ports", key: "Enter", struck: enter, usable: e.hasBranch, do: e.showPorts, isMain: true},
		{name: "Delete", key: "Del", struck: erase, usable: e.hasBranch, do: e.delete, isMain: true},
		{name: "Up", key: "Shift+↑", struck: shifted(ebiten.KeyUp), usable: e.canGoUp, do: e.goUp},
		{name: "Down", key: "Shift+↓", struck: shifted(ebiten.KeyDown), usable: e.canGoDown, do: e.goDown},
		{name: "Unwrap", key: "U", struck: letter('u'), usable: e.canUnwrap, do: e.unwrap},
		{
			name: "Subtree", key: "S", struck: letter('s'),
			usable: e.hasBranch, do: e.showExtract, offered: e.allowsSubtrees,
		},
		{name: "Copy", struck: control('c'), usable: e.hasBranch, do: e.copy},
		{name: "Cut", struck: control('x'), usable: e.hasBranch, do: e.cut},
		{name: "Paste", struck: control('v'), usable: e.canPaste, do: e.paste},
	}
}

func (e *Editor) fileCommands() []*command {
	saves := func() bool { return e.Store != nil }
	return []*command{
		{name: "Undo", key: "Ctrl+Z", struck: control('z'), usable: e.CanUndo, do: e.undo, isMain: true},
		{name: "Redo", key: "Ctrl+Y", struck: redoKeys, usable: e.CanRedo, do: e.redo},
		{name: "Save", key: "Ctrl+S", struck: control('s'), usable: e.IsUnsaved, do: e.save, offered: saves, isMain: true},
		{name: "Files", key: "L", struck: letter('l'), do: e.showFiles, offered: saves},
		{name: "Trees", key: "O", struck: letter('o'), do: e.showTrees, offered: e.isUnpinned},
		{name: "Fit", key: "V", struck: letter('v'), do: e.diagram.Fit, isMain: true},
		{name: "All agents", key: "C", struck: letter('c'), do: e.showCrowd, offered: e.showsAgent},
		goOnCommand(func() *Panel { return e.host }),
	}
}

func redoKeys(f *ui.Frame) bool {
	return control('y')(f) || f.Control() && f.Shift() && f.StruckLetter() == 'z'
}

func (e *Editor) isUnpinned() bool { return !e.Pinned }
func (e *Editor) hasNode() bool    { return e.chosen() != nil }
func (e *Editor) canPaste() bool   { return e.hasNode() && e.clipboard != nil }
func (e *Editor) canGoUp() bool    { return e.hasBranch() && e.chosen().Place() > 0 }

// hasBranch reports whether a node is chosen other than the one that stands for the tree.
func (e *Editor) hasBranch() bool { return e.hasNode() && e.chosen().Parent != nil }

func (e *Editor) canGoDown() bool {
	return e.hasBranch() && e.chosen().Place() < len(e.chosen().Parent.Children)-1
}

func (e *Editor) canUnwrap() bool {
	return e.hasBranch() && e.chosen().Kind.CanWrap() && len(e.chosen().Children) > 0
}

func (e *Editor) allowsSubtrees() bool {
	return e.Palette == nil || slices.Contains(e.Palette, string(ai.SubTreeNode))
}

func (e *Editor) delete() { e.did(e.Delete(e.chosen())) }
func (e *Editor) goUp()   { e.shift(-1) }
func (e *Editor) goDown() { e.shift(+2) }
func (e *Editor) unwrap() { e.did(e.Unwrap(e.chosen())) }

func (e *Editor) undo() {
	e.Undo()
	e.did(nil)
}

func (e *Editor) redo() {
	e.Redo()
	e.did(nil)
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
