package panel

import (
	"slices"
	"strings"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
)

func (e *Editor) draw(c *paint.Canvas, p *Panel) {
	e.refresh() // The host may have edited since the update.
	ground(c, e.rect)
	if !e.hidesPanel() {
		e.drawDiagram(c, p)
		e.caption.draw(c)
	}
	e.drawSheet(c)
}

func (e *Editor) drawDiagram(c *paint.Canvas, p *Panel) {
	if e.chosen() == nil {
		c.Fill(e.diagram.rect, paint.Night)
		c.Text("There is no tree to show.", e.diagram.rect, label().Centred())
		return
	}
	e.diagram.Draw(c, func(node int) NodeLook { return e.look(p, node) })
	c.Within(e.diagram.rect, func() { e.drawDrag(c) })
}

// look has the running tree's figures, of the inspected agent or of all, and the faults of the written one.
func (e *Editor) look(p *Panel, node int) NodeLook {
	look, n := NodeLook{Fill: paint.Raised}, e.outline.Nodes[node]
	if tree := p.Tree(e.tree); tree != nil && !e.RunsBuiltIn() && e.liveNodes(tree)[node] >= 0 {
		look = p.trees.heatOf(p, tree).look(e.liveNodes(tree)[node], e.diagram.isFolded(node))
		if in := p.Inspection(); e.showsAgent() && debug.SameNodes(in.Shown().Nodes, tree.Nodes) {
			look = momentLook(in.Shown(), e.liveNodes(tree)[node])
		}
	}
	look.Chosen = n == e.chosen()
	if len(n.Faults) > 0 {
		look.Fault = strings.TrimPrefix(strings.TrimPrefix(withoutXML(n.Faults[0]), n.Kind.ID), " ")
	} else if e.diagram.isFolded(node) && hasFault(n) {
		look.Fault = "has a fault inside"
	}
	return look
}

// withoutXML drops a cure that is meant for a text editor.
func withoutXML(fault string) string {
	fault, _, _ = strings.Cut(fault, ": add ")
	return fault
}

func hasFault(n *edit.Node) bool {
	return len(n.Faults) > 0 || slices.ContainsFunc(n.Children, hasFault)
}
