package panel

import (
	"fmt"
	"path/filepath"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/profile"
)

// captionFor tells how to read the tree, or else all about the chosen node.
func (t *treePanel) captionFor(f *ui.Frame, p *Panel) captionText {
	h, node := t.heatOf(p, p.Tree(t.name)), t.chosen(p)
	diagram, _ := t.shown(p)
	if node < 0 {
		hint := span{diagramHint(f, diagram), paint.Dim}
		return captionText{paragraphs: [3]span{{t.explain(p, h), paint.Dim}, hint}}
	}
	details := h.chosen.Get(node, func() nodeDetails { return detailsOf(p, h, node) })
	advice := span{t.warning(p), paint.Orange}
	if advice.text == "" && diagram.isFocused && !t.isSmall {
		advice = span{diagramKeys, paint.Dim}
	}
	return captionText{
		name: h.tree.Nodes[node].ID, place: details.place,
		paragraphs: [3]span{advice, {details.attributes, paint.Dim}, {details.numbers, paint.Paper}},
	}
}

func diagramHint(f *ui.Frame, d *Diagram) string {
	switch {
	case f.ByTouch():
		return "Tap a node to find its agents or set a breakpoint. Drag, pinch, and fold with the knobs."
	case d.isFocused:
		return diagramKeys
	}
	return "Click a node, or Tab to the diagram, to find its agents or set a breakpoint. " +
		"Drag, scroll, and fold with the knobs."
}

func (t *treePanel) explain(p *Panel, h *heat) string {
	const counts = "Counts are of agents in one step. Sleepers tick nothing. "
	summary, _ := p.Summary()
	diagram, moment := t.shown(p)
	switch {
	case diagram == &t.past:
		return "This is the agent's tree from before the reload. Take a step, or choose Crowd, to see the new one."
	case moment != nil && moment.Events == nil:
		return "Only where it is running is known: it was not being followed in this step, or had no turn."
	case moment != nil:
		return "What each node did for this agent in the step shown."
	case !h.counted():
		return nothingCounted + " Take a step, or go on."
	case t.wantsCostliest:
		return "There is " + profile.TooLittleData + " to name the costliest node. " +
			"It will be chosen once that is clear."
	case !summary.Enough:
		return counts + "There is " + profile.TooLittleData + " for times so far. They will show as red heat."
	}
	return counts + "Red heat and the badge are its own share of the time; the bar is its total."
}

// warning tells why the chosen node's breakpoint or rings are not at work, if they are not.
func (t *treePanel) warning(p *Panel) string {
	in, isForOne := p.Inspection(), t.breakpoint(p).OnlyInspected
	switch {
	case isForOne && (in == nil || in.Gone):
		return "No agent is inspected, so this breakpoint stops nothing. Pick one."
	case isForOne && in.Shown().Tree != t.name:
		return "The inspected agent runs another tree, so this breakpoint stops nothing."
	case p.Paused && !p.IsSeeking() && !p.Tree(t.name).KnowsMarks():
		return "Take a step to see which agents reach it."
	}
	return ""
}

type nodeDetails struct{ place, attributes, numbers string }

func detailsOf(p *Panel, h *heat, node int) nodeDetails {
	n, details := h.tree.Nodes[node], nodeDetails{numbers: h.numbers(node)}
	if n.Pos.File != "" {
		details.place = placeIn(n.Pos.File, n.Pos.Line)
	}
	if leader := p.Costliest(); leader.Tree == h.tree && leader.Node == node && leader.Rival != "" {
		details.numbers += " · costliest, about level with " + leader.Rival
	}
	for _, attr := range n.Attrs {
		details.attributes += fmt.Sprintf("%s=%q  ", attr.Port, attr.Value)
	}
	return details
}

func placeIn(file string, line int) string { return fmt.Sprintf("%s:%d", filepath.Base(file), line) }
