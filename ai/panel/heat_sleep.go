package panel

import (
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// keptAwake is the agents that a node kept awake in the latest step, with or without the nodes inside it.
func (h *heat) keptAwake(node int, inside bool) int64 {
	kept := h.tree.Latest[node].KeptAwake
	for _, child := range h.tree.Nodes[node].Children {
		if inside {
			kept += h.keptAwake(child, true)
		}
	}
	return kept
}

// sleepNote tells of those who sleep in a node, or of those it keeps awake if they are more.
func (h *heat) sleepNote(node int, folded bool) (string, paint.Color) {
	asleep, kept := h.tree.Costs[node].Asleep, h.keptAwake(node, folded)
	switch {
	case kept > int64(asleep):
		return "keeps " + ui.Short(kept) + " awake", paint.Yellow
	case asleep > 0:
		return ui.Short(asleep) + " asleep", paint.Blue.Mix(paint.White, 0.55)
	}
	return "", 0
}

// sleepNumbers spells out both.
func (h *heat) sleepNumbers(node int) string {
	return ui.Count(h.tree.Costs[node].Asleep) + " asleep in it, " + ui.Count(h.keptAwake(node, false)) + " kept awake by it"
}
