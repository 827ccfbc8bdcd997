package panel

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/profile"
)

// treePanel shows one tree: for the whole crowd, or for the inspected agent.
type treePanel struct {
	name     string
	ofAgent  bool
	diagrams map[string]*Diagram
	past     Diagram // For an agent's steps from before a reload.
	seeking  bool    // Costliest has been asked for, and cannot be named yet.

	rect, footer paint.Rect
}

const footerHeight = 66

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

	tree := p.Tree(t.name)
	diagram, _ := t.shown(p)
	node, clicked := diagram.Update(f, room.Inset(0, 6))
	if diagram == &t.past {
		return stay
	}
	if clicked {
		t.choose(tree, node)
	}
	if footer := t.footer; tree.Marked() >= 0 {
		breakButtons(f, footer.CutBottom(buttonHeight), tree)
	}
	return stay
}

func (t *treePanel) toolbar(f *ui.Frame, row paint.Rect, p *Panel) {
	name, trees := "Tree: "+t.name, p.Trees()
	if runes := []rune(name); len(runes) > 24 {
		name = string(runes[:23]) + "…"
	}
	if len(trees) > 1 {
		name += " ►"
	}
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

const breakLabelWidth = 58

func breakButtons(f *ui.Frame, row paint.Rect, tree *debug.Tree) {
	b := tree.Breakpoint(tree.Marked())
	row.CutLeft(breakLabelWidth)
	for i, name := range []string{"enter", "fail", "halt"} { // In the order of their bits.
		if trigger := ai.OnEnter << i; f.Next(name, &row, b.On&trigger != 0) {
			b.On ^= trigger
		}
	}
	row.CutLeft(8)
	if f.Next("only the inspected agent", &row, b.OnlyInspected) {
		b.OnlyInspected = !b.OnlyInspected
	}
	tree.SetBreakpoint(tree.Marked(), b)
}

func (t *treePanel) draw(c *paint.Canvas, p *Panel) {
	room, tree := ground(c, t.rect), p.Tree(t.name)
	if tree == nil {
		c.Text("No agent is running a tree.", room, label().Centred())
		return
	}
	diagram, moment := t.shown(p)
	h := newHeat(p, tree, diagram)
	look := h.look
	if moment != nil {
		look = momentLooks(moment)
	}
	marked := tree.Marked()
	diagram.Draw(c, func(node int) NodeLook {
		l := look(node)
		if diagram != &t.past {
			l.Chosen, l.Stop = node == marked, tree.Breakpoint(node).On != 0
		}
		return l
	})
	if footer := t.footer; diagram != &t.past && marked >= 0 {
		drawNode(c, footer, p, h, marked)
	} else {
		c.Paragraph(t.explain(p, h, moment), &footer, label())
	}
}

func (t *treePanel) explain(p *Panel, h heat, moment *debug.Moment) string {
	const handling = "\nClick a node to find its agents or set a breakpoint. Drag, scroll, and fold with the knobs."
	const counts = "Under each name: agents that reach the node, ►those running in it, and its success rate.\n"
	summary, _ := p.Summary()
	switch {
	case h.diagram == &t.past:
		return "This is the agent's tree from before the reload. Take a step, or choose Crowd, to see the new one."
	case moment != nil && moment.Events == nil:
		return "Only where it is running is known: it was not being followed in this step, or had no turn." + handling
	case moment != nil:
		return "What each node did for this agent in the step shown. Round nodes are conditions; violet ones call a subtree." + handling
	case !h.counted():
		return nothingCounted + " Press . for a step, or P to go on." + handling
	case t.seeking:
		return counts + "There is " + profile.TooLittleData + " to name the costliest node. It will be chosen as soon as it is clear." + handling
	case !summary.Enough:
		return counts + "There is " + profile.TooLittleData + " for times so far. They will show as red heat." + handling
	}
	return counts + "Red heat and the badge are its own share of the time; the bar is its total." + handling
}

func drawNode(c *paint.Canvas, room paint.Rect, p *Panel, h heat, node int) {
	n, row := h.tree.Nodes[node], room.CutTop(19)
	if n.Pos.File != "" {
		place := fmt.Sprintf("%s:%d", filepath.Base(n.Pos.File), n.Pos.Line)
		c.Text(place, row.CutRight(c.Width(place, value())+2), paint.Font(11.5, paint.Amber).Right())
	}
	c.Flow(n.ID, &row, heading(), 8)
	if leader := p.Costliest(); leader.Tree == h.tree && leader.Node == node && leader.Rival != "" {
		c.Flow("costliest, about level with "+leader.Rival, &row, value(), 8)
	}
	for _, attr := range n.Attrs {
		c.Flow(fmt.Sprintf("%s=%q", attr.Port, attr.Value), &row, label(), 8)
	}
	c.Text(h.numbers(node), room.CutTop(19), value())
	c.Text("Break on", room.CutBottom(buttonHeight), label())
}
