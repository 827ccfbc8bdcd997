package panel

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// This file joins the editor to the other panels.

// IsEditing reports whether the editor is open.
func (p *Panel) IsEditing() bool { return p.Editor != nil && (p.Editor.isOpen || p.Editor.Pinned) }

// Edit opens the editor on the tree that the tree panel shows, and on its chosen node. There must be an Editor.
func (p *Panel) Edit() {
	e := p.Editor
	p.stack.raise(treePane)
	if !slices.Contains(e.Trees(), p.trees.name) {
		e.Show("")
		return
	}
	e.Show(p.trees.name)
	if tree := p.Tree(p.trees.name); tree != nil && tree.Marked() >= 0 {
		if node := slices.Index(e.liveNodes(tree), tree.Marked()); node >= 0 {
			e.choose(e.outline.Nodes[node])
		}
	}
}

// ToggleEditor is what F2 does.
func (p *Panel) ToggleEditor() {
	if p.IsEditing() {
		p.Editor.Close()
	} else {
		p.Edit()
	}
}

func (p *Panel) openEditorIfAsked(f *ui.Frame) {
	e := p.Editor
	if e == nil {
		return
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil && e.File == "" {
		e.takeDropped(dropped)
	}
	if f.Pressed(ebiten.KeyF2) && !e.Pinned {
		p.ToggleEditor()
	}
}

func (p *Panel) updateEditor(f *ui.Frame, rect paint.Rect) {
	e := p.Editor
	e.showsAgent = p.trees.ofAgent && p.Inspection() != nil && p.Inspection().Shown().Tree == e.tree
	e.update(f, rect, p.Tree(e.tree) != nil)
	if e.wantsCrowd {
		e.wantsCrowd, p.trees.ofAgent = false, false
	}
	p.Notices.loadError = "" // The editor shows the faults, and knows when they are mended.
	if p.Tree(e.tree) != nil {
		p.trees.name = e.tree
	}
}
