package panel

import (
	"fmt"
	"path/filepath"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/profile"
)

// Under the tree is how to read it, or else all about the chosen node.

func (t *treePanel) explain(p *Panel, h *heat, moment *debug.Moment, isPast bool) string {
	const handling = "\nClick a node to find its agents or set a breakpoint. Drag, scroll, and fold with the knobs."
	const counts = "Counts are of agents in one step. Sleepers tick nothing.\n"
	summary, _ := p.Summary()
	switch {
	case isPast:
		return "This is the agent's tree from before the reload. Take a step, or choose Crowd, to see the new one."
	case moment != nil && moment.Events == nil:
		return "Only where it is running is known: it was not being followed in this step, or had no turn." + handling
	case moment != nil:
		return "What each node did for this agent in the step shown." + handling
	case !h.counted():
		return nothingCounted + " Press . for a step, or P to go on." + handling
	case t.seeking:
		return counts + "There is " + profile.TooLittleData + " to name the costliest node. " +
			"It will be chosen as soon as it is clear." + handling
	case !summary.Enough:
		return counts + "There is " + profile.TooLittleData + " for times so far. They will show as red heat." + handling
	}
	return counts + "Red heat and the badge are its own share of the time; the bar is its total." + handling
}

type nodeDetails struct {
	place, rival, numbers, sleep string
	attributes                   []string
}

func detailsOf(p *Panel, h *heat, node int) nodeDetails {
	n, details := h.tree.Nodes[node], nodeDetails{numbers: h.numbers(node)}
	if h.counted() {
		details.sleep = h.sleepNumbers(node)
	}
	if n.Pos.File != "" {
		details.place = fmt.Sprintf("%s:%d", filepath.Base(n.Pos.File), n.Pos.Line)
	}
	if leader := p.Costliest(); leader.Tree == h.tree && leader.Node == node && leader.Rival != "" {
		details.rival = "costliest, about level with " + leader.Rival
	}
	for _, attr := range n.Attrs {
		details.attributes = append(details.attributes, fmt.Sprintf("%s=%q", attr.Port, attr.Value))
	}
	return details
}

func drawChosen(c *paint.Canvas, room paint.Rect, p *Panel, h *heat, node int, ofCrowd bool) {
	details, row := h.chosen.Get(node, func() nodeDetails { return detailsOf(p, h, node) }), room.CutTop(17)
	c.Text(details.place, row.CutRight(c.Width(details.place, value())+2), paint.Font(11.5, paint.Amber).Right())
	c.Flow(h.tree.Nodes[node].ID, &row, heading(), 8)
	if details.rival != "" {
		c.Flow(details.rival, &row, value(), 8)
	}
	for _, attribute := range details.attributes {
		c.Flow(attribute, &row, label(), 8)
	}
	c.Text("Break on", room.CutBottom(buttonHeight), label())
	if p.Past != nil {
		row, whose := room.CutBottom(buttonRow), "of this agent"
		if ofCrowd {
			whose = "of any agent"
		}
		row.H = buttonHeight
		c.Text("Find last", row.CutLeft(breakLabelWidth), label())
		row.CutLeft(3*findWidth + 4)
		c.Text(whose, row, label())
	}
	if room.H >= 32 {
		c.Text(details.numbers, room.CutTop(16), value())
		c.Text(details.sleep, room.CutTop(16), value())
	}
}

const breakLabelWidth, findWidth = 58, 56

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

func findButtons(f *ui.Frame, row paint.Rect, p *Panel, tree *debug.Tree, anyone bool) {
	row.CutLeft(breakLabelWidth)
	for i, name := range []string{"entry", "failure", "halt"} {
		place := row.CutLeft(findWidth)
		place.CutRight(4)
		if trigger := ai.OnEnter << i; f.Toggle(name, place, p.timeline.sought.on == trigger) {
			p.findNode(tree, trigger, anyone)
		}
	}
}
