package panel

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// This file joins the editor to the other panels, and to the running trees.

// IsEditing reports whether the editor is open.
func (p *Panel) IsEditing() bool { return p.Editor != nil && (p.Editor.isOpen || p.Editor.Pinned) }

// Edit opens the editor on the tree that the tree panel shows, and on its chosen node. There must be an Editor.
func (p *Panel) Edit() {
	e := p.Editor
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

func (p *Panel) layOutEditor(f *ui.Frame, area *paint.Rect) {
	p.editorShown = false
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
	if p.editorShown = p.IsEditing(); p.editorShown {
		share, least := e.Share, 660.0 // So that the buttons take two rows.
		if p.ShowProfiler {
			share, least = min(share, treeShare), 0
		}
		e.showsAgent = p.trees.ofAgent && p.Inspection() != nil && p.Inspection().Shown().Tree == e.tree
		e.update(f, area.CutRight(max(area.W*share, min(least, area.W*0.83))))
		if e.wantsCrowd {
			e.wantsCrowd, p.trees.ofAgent = false, false
		}
		p.Notices.loadError = "" // The editor shows the faults, and knows when they are mended.
		if p.Tree(e.tree) != nil {
			p.trees.name = e.tree
		}
	}
}

type liveSource struct {
	shownTree
	running *ai.NodeInfo
}

// liveNodes gives each node of the outline its index in the running tree, or -1. They are matched by
// shape, so that while a tree is unfinished the rest of it keeps its figures.
func (e *Editor) liveNodes(tree *debug.Tree) []int {
	return e.live.Get(liveSource{e.shown, &tree.Nodes[0]}, func() []int {
		written := e.outline.Infos()
		live := slices.Repeat([]int{-1}, len(written))
		if len(written) > 0 {
			matchChildren(live, written, written[0].Children, tree.Nodes, []int{0})
		}
		return live
	})
}

// matchChildren pairs nodes in order, by kind. A new node is looked through, so wrapping a branch keeps its figures.
// It returns the candidates that are left.
func matchChildren(live []int, written []ai.NodeInfo, children []int, running []ai.NodeInfo, candidates []int) []int {
	candidates = slices.Clone(candidates)
	var added []int
	for _, child := range children {
		i := slices.IndexFunc(candidates, func(node int) bool { return running[node].ID == written[child].ID })
		if i < 0 {
			added = append(added, child)
			continue
		}
		live[child] = candidates[i]
		matchChildren(live, written, written[child].Children, running, running[candidates[i]].Children)
		candidates = slices.Delete(candidates, i, i+1)
	}
	for _, child := range added {
		candidates = matchChildren(live, written, written[child].Children, running, candidates)
	}
	return candidates
}
