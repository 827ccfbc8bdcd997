package panel

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// This file joins the editor to the other panels.

// IsEditing reports whether the editor is open.
func (p *Panel) IsEditing() bool { return p.Editor != nil && (p.Editor.isOpen || p.Editor.Pinned) }

// Edit opens the editor on the tree that the tree panel shows, and on its chosen node or the inspected agent's.
// There must be an Editor.
func (p *Panel) Edit() {
	e := p.Editor
	p.stack.raise(treePane)
	if !slices.Contains(e.Trees(), p.trees.name) {
		e.Show("")
		return
	}
	e.Show(p.trees.name)
	tree := p.Tree(p.trees.name)
	if tree == nil {
		return
	}
	live := tree.Marked()
	if p.trees.showsAgent(p) && (live < 0 || p.trees.wantsLeaf) {
		live = leafOf(p.Inspection().Shown())
	}
	if node := e.writtenNode(tree, live); node >= 0 {
		e.choose(e.outline.Nodes[node])
	}
}

// revealLeaf shows a pinned editor's user where the inspected agent is, and leaves the chosen node as it is.
func (p *Panel) revealLeaf() {
	e, moment := p.Editor, p.Inspection().Shown()
	if tree := p.Tree(e.tree); tree != nil && e.outline != nil && debug.SameNodes(moment.Nodes, tree.Nodes) {
		if node := e.writtenNode(tree, leafOf(moment)); node >= 0 {
			e.diagram.Reveal(node)
		}
	}
}

// showsAgent reports whether the editor has one agent's results in place of the crowd's figures.
func (e *Editor) showsAgent() bool {
	p := e.host
	return p != nil && p.trees.showsAgent(p) && p.Inspection().Shown().Tree == e.tree
}

func (e *Editor) showCrowd() { e.host.trees.ofAgent = false }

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
	e.host = p
	e.update(f, rect)
	p.Notices.loadError = "" // The editor shows the faults, and knows when they are mended.
	if p.Tree(e.tree) != nil {
		p.trees.name = e.tree
	}
}
