package panel

import (
	"fmt"

	"github.com/porta/porta/ai/profile"
)

// costliest names the node that takes most time, of all trees, or says why it cannot.
func (p *Panel) costliest() string {
	leader := p.Costliest()
	_, steps := p.Summary()
	switch {
	case steps == 0:
		return "nothing counted yet"
	case leader.Tree == nil:
		return profile.TooLittleData
	}
	return leader.Tree.Nodes[leader.Node].Label()
}

// Figures gives the main ones in a sentence, for a screen reader, or "" while the panels are shut.
func (p *Panel) Figures() string {
	if !p.IsOpen() {
		return ""
	}
	if p.shown.editor {
		return p.Editor.figures()
	}
	text := "Costliest node: " + p.costliest() + "."
	if summary, steps := p.Summary(); summary.Enough {
		text += fmt.Sprintf(" All nodes: %.3f ms a step. AI time: %.3f ms a step.",
			profile.Milliseconds(summary.Thinking)/float64(steps), profile.Milliseconds(p.SummaryThinkTime()))
	}
	return text
}

// AwakeShare is the share of agents' turns that they did not sleep through in the last half second
// or so, as a percentage to be read.
func (p *Panel) AwakeShare() string {
	const steps = 30
	var turns, asleep int
	for _, step := range p.Steps.Latest(steps) {
		turns, asleep = turns+step.Thinking.Ticked, asleep+step.Thinking.Asleep
	}
	if turns == 0 {
		return "–"
	}
	if turns > asleep && 100*(turns-asleep) < turns {
		return "under 1%"
	}
	return fmt.Sprintf("%.0f%%", 100*float64(turns-asleep)/float64(turns))
}
