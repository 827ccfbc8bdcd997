package debug

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/cmd/game/internal/ui"
)

// Rates and times are over the last windowSteps to twice that: long enough for
// every block to have been timed twice.
const windowSteps = 122

// A treeView is all that the debugger keeps about one tree.
type treeView struct {
	Diagram
	live *profile.Profile

	// Each step is added to both windows. The older is shown, and the newer takes its place.
	older, newer           *profile.Profile
	olderSteps, newerSteps int

	// What is on show, renewed a few times a second.
	costs     []profile.Cost
	latest    []ai.NodeStats
	steps     int
	hottest   int
	refreshed time.Time

	choice    nodeKey
	hasChoice bool
	stops     map[nodeKey]ai.Breakpoint
}

// track starts afresh if the tree has been reloaded.
func (v *treeView) track(live *profile.Profile) {
	if v.live != live {
		v.live, v.older, v.newer = live, profile.New(live.Tree, live.Nodes), profile.New(live.Tree, live.Nodes)
		v.olderSteps, v.newerSteps, v.refreshed = 0, 0, time.Time{}
		v.Show(live.Nodes)
		v.refresh()
	}
}

// TakeStats makes a view the source of its own windows.
func (v *treeView) TakeStats(stats []ai.NodeStats) { copy(stats, v.live.Latest) }

func (v *treeView) addStep() {
	if v.newerSteps == windowSteps {
		v.older, v.newer, v.olderSteps, v.newerSteps = v.newer, v.older, windowSteps, 0
		v.newer.Reset()
	}
	v.older.Collect(v)
	v.newer.Collect(v)
	v.olderSteps, v.newerSteps = v.olderSteps+1, v.newerSteps+1
}

func (v *treeView) refresh() {
	if time.Since(v.refreshed) < refreshEvery && v.costs[0].Calls > 0 {
		return
	}
	v.costs, v.latest, v.steps, v.refreshed = v.older.Costs(), slices.Clone(v.older.Latest), max(1, v.olderSteps), time.Now()
	v.hottest = 0
	for i, c := range v.costs {
		if c.Own > v.costs[v.hottest].Own {
			v.hottest = i
		}
	}
}

// chosen is the node that the user has chosen, or -1.
func (v *treeView) chosen() int {
	if !v.hasChoice {
		return -1
	}
	return slices.Index(v.keys, v.choice)
}

func (v *treeView) choose(node int) {
	if v.hasChoice = node >= 0; v.hasChoice {
		v.choice = v.keys[node]
		v.Reveal(node)
	}
}

func (v *treeView) breakpoints() (list []ai.Breakpoint) {
	for i := 0; len(v.stops) > 0 && i < len(v.keys); i++ {
		if stop := v.stops[v.keys[i]]; stop.On != 0 {
			stop.Node = i
			list = append(list, stop)
		}
	}
	return list
}

// share is a time as a fraction of the whole tree's.
func (v *treeView) share(d time.Duration) float64 {
	return float64(d) / float64(max(1, v.costs[0].Total))
}

// successRate is of the calls that finished.
func successRate(c profile.Cost) string {
	if finished := c.Calls - c.Running; finished > 0 {
		return fmt.Sprintf("%.0f%%", 100*float64(c.Successes)/float64(finished))
	}
	return "–"
}

// crowdLook shows a node's numbers. A folded node answers for all inside it.
func (v *treeView) crowdLook(node int) NodeLook {
	cost, now := v.costs[node], v.latest[node]
	own := cost.Own
	if v.folded[v.keys[node]] {
		own = cost.Total
	}
	heat := float64(own) / float64(max(1, v.costs[v.hottest].Own, v.costs[0].Total/5))
	look := NodeLook{
		Fill: paint.Raised.Mix(0xb8382eff, heat), Bar: v.share(cost.Total),
		Flow: math.Sqrt(float64(now.Calls) / float64(max(1, v.latest[0].Calls))),
		Line: fmt.Sprintf("%s ►%s  %s", ui.Short(now.Calls), ui.Short(now.Running), successRate(cost)),
	}
	if v.costs[0].Calls == 0 { // Nothing has been counted yet.
		look.Line = ""
	} else if cost.Calls == 0 {
		look.Fill, look.Line = paint.Panel, "not reached"
	}
	if share := v.share(own); share >= 0.08 {
		look.Badge = fmt.Sprintf("%.0f%%", share*100)
	}
	return look
}

// numbers spells out a node's figures.
func (v *treeView) numbers(node int) string {
	cost, now, steps := v.costs[node], v.latest[node], time.Duration(v.steps)
	return fmt.Sprintf("%s reach it, %s running, %s succeed · a step: own %s (%.0f%%), total %s (%.0f%%)",
		ui.Count(now.Calls), ui.Count(now.Running), successRate(cost),
		ui.Duration(cost.Own/steps), 100*v.share(cost.Own), ui.Duration(cost.Total/steps), 100*v.share(cost.Total))
}
