package debug

import (
	"math"

	"github.com/porta/porta/ai/profile"
)

// A ranking is the nodes' times over a window of recent steps. The window is two
// to four seconds long if the clock allows, and otherwise as long as it has to be.
type ranking struct {
	summary          profile.Summary
	steps, nextSteps int // In the shown profiles, and in the next.
	summarySteps     int
	agents           int // When the window began.
	behind           int // Steps taken since the summary.

	leader Costliest
}

const (
	leastWindow, longestWindow = 120, 3600
	// Figures change once in this many steps, so that they can be read.
	refreshSteps = 15
	// A window is replaced once the next is this sharp, and has lost at most this share to pauses.
	sharp, calm = 0.015, 0.1
)

// Costliest is the node that takes most time.
type Costliest struct {
	Tree *Tree // Nil while there is too little data to name one.
	Node int
	// Rival is the label of another node that is level with it, if any is.
	Rival string
}

// Costliest names a node only once it has been told from the rest, or is surely
// level with them, and then keeps to it until another is clearly ahead.
func (d *Debugger) Costliest() Costliest { return d.ranking.leader }

// Summary is the times of all trees over some recent steps, and how many those are.
func (d *Debugger) Summary() (summary profile.Summary, steps int) {
	return d.ranking.summary, d.ranking.summarySteps
}

func (r *ranking) restart(trees []*Tree) {
	*r = ranking{agents: agentsIn(trees)}
	for _, t := range trees {
		t.Costs, t.Latest = nil, nil
		if t.shown != nil {
			t.shown.Reset()
			t.next.Reset()
		}
	}
}

func agentsIn(trees []*Tree) (agents int) {
	for _, t := range trees {
		agents += t.Crowd.Len()
	}
	return agents
}

func (r *ranking) addStep(trees []*Tree) {
	// Times for a crowd of quite another size would not be of this one.
	if agents := agentsIn(trees); max(agents, r.agents) > min(agents, r.agents)*5/4+64 {
		r.restart(trees)
		return
	}
	r.behind++
	r.steps++
	r.nextSteps++
	for _, t := range trees {
		t.shown.Collect()
	}
	if r.steps%refreshSteps == 1 {
		r.refresh(trees)
	}
}

func (r *ranking) refresh(trees []*Tree) {
	shown, next := make([]*profile.Profile, len(trees)), make([]*profile.Profile, len(trees))
	for i, t := range trees {
		shown[i], next[i] = t.shown, t.next
	}
	r.summary, r.summarySteps, r.behind = profile.Summarize(shown...), r.steps, 0
	costs := r.summary.Costs
	for _, t := range trees {
		t.Costs, costs = costs[:len(t.Nodes)], costs[len(t.Nodes):]
		t.Latest = append(t.Latest[:0], t.shown.Latest...)
	}
	r.chooseLeader(trees)

	if r.nextSteps < leastWindow {
		return
	}
	s := profile.Summarize(next...)
	if s.Enough && (s.Blur <= sharp && s.Share(s.Paused) <= calm || r.nextSteps >= longestWindow) {
		for _, t := range trees {
			t.shown, t.next = t.next, t.shown
			t.shown.Collect()
			t.next.Reset()
		}
		r.steps, r.nextSteps, r.agents = r.nextSteps, 0, agentsIn(trees)
	}
}

func (r *ranking) chooseLeader(trees []*Tree) {
	ranked := r.summary.Costliest()
	if len(ranked) == 0 || !ranked[0].Known {
		return
	}
	first := ranked[0]
	switch held := r.leader; {
	case held.Tree != nil && !r.isAhead(first, held.Tree.Costs[held.Node]):
		first = held.Tree.Costs[held.Node]
	case held.Tree == nil && len(ranked) > 1 && !r.isAhead(first, ranked[1]) && r.summary.Blur > 2*sharp:
		return
	}
	r.leader = Costliest{Node: first.Node}
	for _, t := range trees {
		if t.shown == first.Profile {
			r.leader.Tree = t
		}
	}
	for _, c := range ranked[:min(2, len(ranked))] {
		isOther := c.Profile != first.Profile || c.Node != first.Node
		if isOther && r.leader.Rival == "" && !r.isAhead(first, c) {
			r.leader.Rival = c.Info().Label()
		}
	}
}

// isAhead allows for the margins, and for how shares drift as a game goes on.
func (r *ranking) isAhead(a, b profile.Cost) bool {
	const drift = 0.02
	return r.summary.Share(a.Own-b.Own) > drift+math.Hypot(r.summary.Share(a.Margin), r.summary.Share(b.Margin))
}
