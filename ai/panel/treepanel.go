package panel

import (
	"slices"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// treePanel shows one tree: for the whole crowd, or for the inspected agent.
type treePanel struct {
	name     string
	ofAgent  bool
	diagrams map[string]*Diagram
	past     Diagram // For an agent's steps from before a reload.
	seeking  bool    // Costliest has been asked for, and cannot be named yet.

	rect, footer paint.Rect
	heat         ui.Memo[heatSource, *heat]
	button       ui.Memo[treeButton, string]
}

const footerHeight, buttonRow, leastDiagramHeight = 76, buttonHeight + 3, 260

// follow keeps to a tree that is in use, and lets only that one mark agents.
func (t *treePanel) follow(p *Panel) {
	if p.Tree(t.name) == nil && len(p.Trees()) > 0 {
		t.name = p.Trees()[0].Name
	}
	for _, tree := range p.Trees() {
		if tree.Name != t.name || !p.ShowTree {
			tree.Mark(-1)
		}
	}
	t.seeking = t.seeking && p.ShowTree
}

func (t *treePanel) diagramOf(tree *debug.Tree) *Diagram {
	if t.diagrams[tree.Name] == nil {
		t.diagrams[tree.Name] = &Diagram{}
	}
	t.diagrams[tree.Name].Show(tree.Nodes)
	return t.diagrams[tree.Name]
}

func (t *treePanel) choose(tree *debug.Tree, node int) {
	t.seeking = false
	tree.Mark(node)
	if node >= 0 {
		t.diagramOf(tree).Reveal(node)
	}
}

// shown is the diagram to draw, and the agent's moment if that is what it shows.
func (t *treePanel) shown(p *Panel) (*Diagram, *debug.Moment) {
	tree, in := p.Tree(t.name), p.Inspection()
	if !t.ofAgent || in == nil {
		return t.diagramOf(tree), nil
	}
	moment := in.Shown()
	if debug.SameNodes(moment.Nodes, tree.Nodes) {
		return t.diagramOf(tree), moment
	}
	t.past.Show(moment.Nodes)
	return &t.past, moment
}

// update reports whether the panel is to stay open.
func (t *treePanel) update(f *ui.Frame, rect paint.Rect, p *Panel) bool {
	t.rect = rect
	room := inside(rect)
	row := room.CutTop(buttonHeight)
	stay := !f.Button("×", row.CutRight(buttonHeight))
	if p.Tree(t.name) == nil {
		return stay
	}
	if in := p.Inspection(); t.ofAgent && in != nil && p.Tree(in.Shown().Tree) != nil {
		t.name = in.Shown().Tree // It may have been given another.
	}
	t.toolbar(f, row, p)
	t.footer = room.CutBottom(footerHeight)
	if p.Past != nil && room.H > leastDiagramHeight { // In a small window, searches take the figures' place.
		room.CutBottom(buttonRow)
		t.footer.Y, t.footer.H = t.footer.Y-buttonRow, t.footer.H+buttonRow
	}

	tree := p.Tree(t.name)
	diagram, moment := t.shown(p)
	node, clicked := diagram.Update(f, room.Inset(0, 6))
	if diagram == &t.past {
		return stay
	}
	if clicked {
		t.choose(tree, node)
	}
	if footer := t.footer; tree.Marked() >= 0 {
		breakButtons(f, footer.CutBottom(buttonHeight), tree)
		footer.CutBottom(buttonRow - buttonHeight)
		if p.Past != nil {
			findButtons(f, footer.CutBottom(buttonHeight), p, tree, moment == nil)
		}
	}
	return stay
}

// A treeButton names the tree, and goes to the next if there is one.
type treeButton struct {
	name    string
	hasNext bool
}

func (b treeButton) label() string {
	label := "Tree: " + b.name
	if runes := []rune(label); len(runes) > 24 {
		label = string(runes[:23]) + "…"
	}
	if b.hasNext {
		label += " ►"
	}
	return label
}

func (t *treePanel) toolbar(f *ui.Frame, row paint.Rect, p *Panel) {
	trees := p.Trees()
	button := treeButton{t.name, len(trees) > 1}
	name := t.button.Get(button, button.label)
	if f.Next(name, &row, false) && len(trees) > 1 {
		t.name, t.ofAgent = trees[(slices.Index(trees, p.Tree(t.name))+1)%len(trees)].Name, false
	}
	diagram, moment := t.shown(p)
	if p.Inspection() != nil && f.Next("Crowd", &row, moment == nil) {
		t.ofAgent = false
	}
	if p.Inspection() != nil && f.Next("Agent", &row, moment != nil) {
		t.ofAgent = true
	}
	if p.Editor != nil && f.Next("Edit (F2)", &row, false) {
		p.Edit()
	}
	row.CutLeft(8)
	if f.Next("Costliest", &row, t.seeking) {
		t.ofAgent, t.seeking = false, true
		p.Tree(t.name).Mark(-1)
	}
	if leader := p.Costliest(); t.seeking && leader.Tree != nil {
		t.name = leader.Tree.Name
		t.choose(leader.Tree, leader.Node)
	}
	if f.Next("Fit", &row, false) {
		diagram.Fit()
	}
	if f.Next("Unfold", &row, false) {
		diagram.Unfold()
	}
	if p.HasBreakpoints() && f.Next("Clear breakpoints", &row, false) {
		p.ClearBreakpoints()
	}
}

func (t *treePanel) draw(c *paint.Canvas, p *Panel) {
	room, tree := ground(c, t.rect), p.Tree(t.name)
	if tree == nil {
		c.Text("No agent is running a tree.", room, label().Centred())
		return
	}
	diagram, moment := t.shown(p)
	h := t.heat.Get(sourceOf(tree), func() *heat { return newHeat(p, tree) })
	marked := tree.Marked()
	diagram.Draw(c, func(node int) (l NodeLook) {
		if moment != nil {
			l = momentLook(moment, node)
		} else {
			l = h.look(node, diagram.isFolded(node))
		}
		if diagram != &t.past {
			l.Chosen, l.Stop = node == marked, tree.Breakpoint(node).On != 0
		}
		return l
	})
	if footer := t.footer; diagram != &t.past && marked >= 0 {
		drawChosen(c, footer, p, h, marked, moment == nil)
	} else {
		c.Paragraph(t.explain(p, h, moment, diagram == &t.past), &footer, label())
	}
}
