package panel

import (
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// treePanel shows one tree: for the whole crowd, or for the inspected agent.
type treePanel struct {
	name           string
	ofAgent        bool
	diagrams       map[string]*Diagram
	past           Diagram // For an agent's steps from before a reload.
	wantsCostliest bool    // It has been asked for, and cannot be named yet.
	wantsLeaf      bool    // An agent has been picked, and the node that it is running is to come into view.
	leaf           int     // The last such node.

	treeButtons
	sheetHost
	caption caption
	rect    paint.Rect
	isSmall bool
	heat    ui.Memo[heatSource, *heat]
}

// follow keeps to a tree that is in use, and lets only that one mark agents.
func (t *treePanel) follow(p *Panel) {
	if p.Tree(t.name) == nil && len(p.Trees()) > 0 {
		t.name, t.sheet = p.Trees()[0].Name, nil
	}
	for _, tree := range p.Trees() {
		if tree.Name != t.name || !p.ShowTree {
			tree.Mark(-1)
		}
	}
	if !p.ShowTree {
		t.wantsCostliest, t.sheet = false, nil
	}
}

func (t *treePanel) diagramOf(tree *debug.Tree) *Diagram {
	if t.diagrams[tree.Name] == nil {
		t.diagrams[tree.Name] = &Diagram{}
	}
	t.diagrams[tree.Name].Show(tree.Nodes)
	return t.diagrams[tree.Name]
}

func (t *treePanel) heatOf(p *Panel, tree *debug.Tree) *heat {
	return t.heat.Get(sourceOf(tree), func() *heat { return newHeat(p, tree) })
}

// choose marks a node, or none for -1.
func (t *treePanel) choose(p *Panel, tree *debug.Tree, node int) {
	t.name, t.wantsCostliest, t.wantsLeaf, t.sheet = tree.Name, false, false, nil
	p.Mark(tree, node)
	if node >= 0 {
		t.diagramOf(tree).Reveal(node)
	}
}

// chosen is the node that is chosen in the diagram on show, or -1.
func (t *treePanel) chosen(p *Panel) int {
	if p.Tree(t.name) == nil {
		return -1
	}
	if diagram, _ := t.shown(p); diagram == &t.past {
		return -1
	}
	return p.Tree(t.name).Marked()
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

func (t *treePanel) update(f *ui.Frame, rect paint.Rect, p *Panel) {
	room, wasOpen := inside(rect), t.sheet
	t.rect, t.isSmall = rect, !hasRoomBesideSheet(room)
	t.isCovered = wasOpen != nil && t.isSmall
	if t.isCovered {
		t.updateSheet(f, rect.Inset(2, 2))
		return
	}
	t.nameTreeButton(p)
	t.bar.update(f, &room, &t.sheetHost, false)
	if p.Tree(t.name) == nil {
		return
	}
	t.followRequests(p)
	t.updateNodeRows(f, &room, p)
	t.caption.captionText = t.captionFor(f, p)
	t.caption.cut(f.Canvas, &room)
	room = room.Inset(0, 3)
	if t.sheet != nil && t.sheet == wasOpen { // One that has just opened must not get the key that opened it.
		t.updateSheet(f, cutSheet(&room))
	}
	t.updateDiagram(f, room, p)
}

// followRequests goes to the inspected agent's tree, or to the costliest node once there is one.
func (t *treePanel) followRequests(p *Panel) {
	if in := p.Inspection(); t.ofAgent && in != nil && p.Tree(in.Shown().Tree) != nil {
		t.name = in.Shown().Tree // It may have been given another.
	}
	if leader := p.Costliest(); t.wantsCostliest && leader.Tree != nil {
		t.choose(p, leader.Tree, leader.Node)
	}
}

func (t *treePanel) updateDiagram(f *ui.Frame, rect paint.Rect, p *Panel) {
	diagram, moment := t.shown(p)
	chosen := t.chosen(p)
	if leaf := leafOf(moment); leaf >= 0 {
		isLeftAlone := chosen < 0 && !diagram.steered
		if t.wantsLeaf || isLeftAlone && leaf != t.leaf {
			diagram.Reveal(leaf)
		}
		t.wantsLeaf, t.leaf = false, leaf
	}
	node, clicked := diagram.Update(f, rect)
	if !clicked {
		node = chosen
	}
	node = diagram.steer(f, node)
	if diagram != &t.past && (clicked || node != chosen) {
		t.choose(p, p.Tree(t.name), node)
	}
}

// leafOf is the innermost node that an agent is running, or else the first that it ticked. It is -1 if there is none.
func leafOf(m *debug.Moment) int {
	switch {
	case m == nil:
		return -1
	case len(m.Running) > 0:
		return m.Running[len(m.Running)-1]
	case len(m.Events) > 0:
		return m.Events[0].Node
	}
	return -1
}

func (t *treePanel) draw(c *paint.Canvas, p *Panel) {
	room := ground(c, t.rect)
	if p.Tree(t.name) == nil {
		c.Text("No agent is running a tree.", room, label().Centred())
	} else if !t.hidesPanel() {
		t.drawDiagram(c, p)
		t.caption.draw(c)
		t.drawNodeRows(c)
	}
	t.drawSheet(c)
}

func (t *treePanel) drawDiagram(c *paint.Canvas, p *Panel) {
	tree, chosen := p.Tree(t.name), t.chosen(p)
	diagram, moment := t.shown(p)
	h := t.heatOf(p, tree)
	diagram.Draw(c, func(node int) (look NodeLook) {
		if moment != nil {
			look = momentLook(moment, node)
		} else {
			look = h.look(node, diagram.isFolded(node))
		}
		look.Chosen = node == chosen
		look.Stop = diagram != &t.past && tree.Breakpoint(node).On != 0
		return look
	})
}
