package panel

import (
	"fmt"
	"path"
	"strings"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
)

func (e *Editor) draw(c *paint.Canvas, p *Panel) {
	e.refresh() // The host may have edited since the update.
	ground(c, e.rect)
	tree := p.Tree(e.tree)
	text := e.text.Get(footerSource{e.shown, e.chosen(), tree != nil}, func() footerText { return e.describe(tree != nil) })
	if e.chosen() == nil {
		c.Fill(e.diagram.rect, paint.Night)
		c.Text("There is no tree to show.", e.diagram.rect, label().Centred())
	} else {
		e.diagram.Draw(c, func(node int) NodeLook { return e.look(p, node) })
		c.Within(e.diagram.rect, func() { e.drawDrag(c) })
	}
	if e.sheet != nil && e.sheet.rect.W > 0 {
		e.sheet.draw(c)
	}
	c.Text(text.status, e.status, paint.Font(12, text.statusColor).Right())
	if e.footer.H > 0 {
		e.drawFooter(c, text)
	}
}

// look has the running tree's figures, of the inspected agent or of all, and the faults of the written one.
func (e *Editor) look(p *Panel, node int) NodeLook {
	look, n := NodeLook{Fill: paint.Raised}, e.outline.Nodes[node]
	if tree := p.Tree(e.tree); tree != nil && !e.RunsBuiltIn() && e.liveNodes(tree)[node] >= 0 {
		h := p.trees.heat.Get(sourceOf(tree), func() *heat { return newHeat(p, tree) })
		look = h.look(e.liveNodes(tree)[node], e.diagram.isFolded(node))
		if in := p.Inspection(); e.showsAgent && in != nil && debug.SameNodes(in.Shown().Nodes, tree.Nodes) {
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
	for _, child := range n.Children {
		if hasFault(child) {
			return true
		}
	}
	return len(n.Faults) > 0
}

type footerSource struct {
	shownTree
	chosen *edit.Node
	isRun  bool
}

type footerText struct {
	status                  string
	statusColor             paint.Color
	name, doc, place, fault string
}

func (e *Editor) describe(isRun bool) (t footerText) {
	t.status, t.statusColor = "Running", paint.Mint
	switch faults := len(e.Faults()); {
	case faults > 0:
		t.status, t.statusColor = "Unfinished: the last good tree runs", faultColor
		t.fault = e.Faults()[0].Message
		if e.Waits {
			t.status = "Unfinished: mend the pink nodes"
		}
	case e.RunsBuiltIn():
		t.status, t.statusColor = "The built-in trees are running", paint.Amber
	case !isRun || e.Waits:
		t.status, t.statusColor = "No faults", paint.Dim
	}
	if e.IsUnsaved() {
		t.status = "Not saved · " + t.status
	}
	if len(e.outline.Elsewhere) > 0 {
		t.fault = e.outline.Elsewhere[0].Error()
	}
	n := e.chosen()
	if n == nil {
		return t
	}
	t.name, t.doc, t.place = n.Kind.ID, n.Kind.Doc, fmt.Sprintf("%s:%d", path.Base(n.File), n.Line)
	if owner := n.Tree(); owner != e.tree {
		t.place = "in " + owner + ", for all its callers · " + t.place
	}
	if len(n.Faults) > 0 {
		t.fault = strings.Join(n.Faults, ". ")
		if brief := withoutXML(n.Faults[0]); brief != n.Faults[0] {
			t.fault = brief + ". Give it one under Ports."
		}
	}
	return t
}

// figures is what a screen reader is told.
func (e *Editor) figures() string {
	t := e.describe(false)
	text := fmt.Sprintf("Editing %s. %s. %s: %s %s %s", e.tree, t.status, t.name, t.doc, t.fault, e.message.text)
	if e.sheet != nil && len(e.sheet.rows()) > 0 {
		text += " " + e.sheet.title + ": " + e.sheet.rows()[e.sheet.current].label + "."
	}
	return text
}

func (e *Editor) drawFooter(c *paint.Canvas, t footerText) {
	const byKeys = "Click a node, or use the arrows. Drag a node to move it, and the ground to look about. F folds."
	const byTouch = "Tap a node, and again for its ports. Drag a node to move it, and the ground to look about. Pinch to zoom."
	room := e.footer
	row := room.CutTop(20)
	c.Text(t.place, row.CutRight(c.Width(t.place, value())+8), paint.Font(11.5, paint.Amber).Right())
	c.Flow(t.name, &row, heading(), 8)
	if c.Width(t.doc, value()) > row.W && t.fault == "" && e.message.text == "" {
		c.Paragraph(t.doc, &room, value())
	} else {
		c.Text(t.doc, row, value())
	}
	switch {
	case e.message.isBad:
		c.Paragraph(e.message.text, &room, paint.Font(12, paint.Orange))
	case e.message.text != "":
		c.Paragraph(e.message.text, &room, paint.Font(12, paint.Mint))
	case t.fault != "":
		c.Paragraph(t.fault, &room, paint.Font(12, faultColor))
	case e.hasKeys:
		c.Paragraph(byKeys, &room, label())
	default:
		c.Paragraph(byTouch, &room, label())
	}
}
