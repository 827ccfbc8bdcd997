package panel

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/profile"
)

// heat shows a whole crowd on its tree. It lasts until the figures change, so that their text is written once.
type heat struct {
	tree    *debug.Tree
	steps   int           // That the costs are over.
	hottest time.Duration // The most own time of any node.

	looks  []ui.Memo[bool, NodeLook] // By node, from whether it is folded.
	chosen ui.Memo[int, nodeDetails]
}

// A heatSource changes when the figures do: the debugger makes new costs each time.
type heatSource struct {
	tree  *debug.Tree
	root  *ai.NodeInfo
	costs *profile.Cost
}

func sourceOf(tree *debug.Tree) heatSource {
	if tree.Costs == nil {
		return heatSource{tree: tree, root: &tree.Nodes[0]}
	}
	return heatSource{tree, &tree.Nodes[0], &tree.Costs[0]}
}

func newHeat(p *Panel, tree *debug.Tree) *heat {
	h := &heat{tree: tree, looks: make([]ui.Memo[bool, NodeLook], len(tree.Nodes))}
	_, h.steps = p.Summary()
	for _, c := range tree.Costs {
		h.hottest = max(h.hottest, c.Own)
	}
	return h
}

func (h *heat) counted() bool {
	return h.tree.Costs != nil && (h.cost(0).Calls > 0 || h.cost(0).Asleep > 0)
}

// cost makes do with the step on show if it has more to tell, as it may after a seek.
func (h *heat) cost(node int) profile.Cost {
	cost := h.tree.Costs[node]
	if now := h.tree.Latest[node]; now.Calls > cost.Calls {
		cost.NodeStats = now
	}
	return cost
}

// reach is the agents that came to a node in the latest step, or slept in it.
func (h *heat) reach(node int) float64 {
	return float64(h.tree.Latest[node].Calls) + float64(h.tree.Costs[node].Asleep)
}

// share is a time as a fraction of the whole tree's.
func (h *heat) share(d time.Duration) float64 {
	return float64(d) / float64(max(1, h.tree.Costs[0].Total))
}

// successRate is of the calls that finished.
func successRate(c profile.Cost) string {
	if finished := c.Calls - c.Running - c.Skips; finished > 0 {
		return fmt.Sprintf("%.0f%%", 100*float64(c.Successes)/float64(finished))
	}
	return "–"
}

// traffic is the ticks of one step, and how those that finished lately came out.
func traffic(ticks int64, c profile.Cost) string {
	count, outcome := ui.Short(ticks)+" ticks", successRate(c)+" succeed"
	if ticks == 1 {
		count = "1 tick"
	}
	switch finished := c.Calls - c.Running - c.Skips; {
	case finished <= 0:
		return count
	case c.Successes == finished:
		outcome = "none fail"
	case c.Successes == 0:
		outcome = "none succeed"
	}
	if ticks == 0 {
		return "lately " + outcome
	}
	return count + ", " + outcome
}

// look shows a node's numbers. A folded node answers for all inside it.
func (h *heat) look(node int, folded bool) NodeLook {
	return h.looks[node].Get(folded, func() NodeLook { return h.newLook(node, folded) })
}

func (h *heat) newLook(node int, folded bool) NodeLook {
	if !h.counted() {
		return NodeLook{Fill: paint.Raised}
	}
	cost, now := h.cost(node), h.tree.Latest[node]
	if cost.Calls == 0 && cost.Asleep == 0 {
		if h.tree.Costs[0].Asleep > 0 { // Sleepers may have passed it on their way.
			return NodeLook{Fill: paint.Panel, Line: "not ticked"}
		}
		return NodeLook{Fill: paint.Panel, Line: "not reached"}
	}
	look := NodeLook{Fill: paint.Raised, Flow: math.Sqrt(min(1, h.reach(node)/max(1, h.reach(0))))}
	look.Note, look.NoteColor = h.sleepNote(node, folded)
	if now.Running > 0 && look.NoteColor != paint.Yellow { // Keeping agents awake matters more.
		look.Note = strings.TrimSuffix(ui.Short(now.Running)+" running, "+look.Note, ", ")
		look.NoteColor = paint.Amber
	}
	if cost.Skips < cost.Calls {
		look.Line = traffic(now.Calls, cost)
	} else if cost.Skips > 0 {
		look.Line = ui.Short(now.Skips) + " skip it"
	}
	if cost.TotalKnown {
		look.Bar = h.share(cost.Total)
	}
	own, known := cost.Own, cost.Known
	if folded {
		own, known = cost.Total, cost.TotalKnown
	}
	if known {
		look.Fill = paint.Raised.Mix(hotColor, float64(own)/float64(max(1, h.hottest, h.tree.Costs[0].Total/5)))
	}
	if share := h.share(own); known && share >= 0.08 {
		look.Badge = fmt.Sprintf("%.0f%% of time", share*100)
	}
	return look
}

// numbers spells out a node's figures.
func (h *heat) numbers(node int) string {
	if !h.counted() {
		return nothingCounted
	}
	cost, now := h.cost(node), h.tree.Latest[node]
	own, total := profile.TooLittleData, profile.TooLittleData
	if cost.Known {
		own = fmt.Sprintf(
			"%s (%.0f%% ±%.0f)",
			ui.Duration(cost.Own/time.Duration(h.steps)),
			100*h.share(cost.Own),
			math.Ceil(100*h.share(cost.Margin)),
		)
	}
	if cost.TotalKnown {
		total = fmt.Sprintf("%s (%.0f%%)", ui.Duration(cost.Total/time.Duration(h.steps)), 100*h.share(cost.Total))
	}
	skips := ""
	if cost.Skips > 0 {
		skips = ui.Count(now.Skips) + " skip it, "
	}
	return fmt.Sprintf("%s tick it, %s%s running, %s succeed · %s\nA step: own %s, total %s",
		ui.Count(now.Calls), skips, ui.Count(now.Running), successRate(cost), h.sleepNumbers(node), own, total)
}

const hotColor paint.Color = 0x962d27ff

const nothingCounted = "Nothing counted yet."
