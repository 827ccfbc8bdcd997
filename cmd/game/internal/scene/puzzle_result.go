package scene

import (
	"fmt"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs/puzzle"
)

// This file writes the page that tells how the tree did.

func (s *solving) tellResult() {
	switch {
	case s.trial == nil || !s.trial.isTold:
		s.card.say("Run the tree to the end of the night, and the result will be here.", paint.Paper)
		return
	case s.trial.Solved():
		s.tellScore()
	default:
		s.tellFailure()
	}
	if s.trial.Fault != nil {
		s.card.say("A node went wrong on the way, and so failed: "+s.trial.Fault.Error(), paint.Orange)
	}
}

func (s *solving) tellFailure() {
	k, failure := &s.card, s.trial.Failure
	k.headline("The night was lost at "+clock(failure.Step), paint.Red)
	k.say(failure.Message, paint.Paper)
	if failure.Seed != s.puzzle.Seeds[0] {
		const whims = "This is night %d of %d. The tree got through those before, but the ghost's whims change."
		k.say(fmt.Sprintf(whims, failure.Seed, len(s.puzzle.Seeds)), paint.Paper)
	}
	if !failure.Keeper.IsZero() {
		k.say("The tree shows what each node answered at this moment, and Notes has the blackboard. "+
			"The timeline goes back to earlier moments.", paint.Dim)
	}
	if k.suggest("Replay it (4)") {
		s.replay()
	}
	if k.offer("Show it fail (5)") {
		s.showFailure()
	}
	if failure.Cause == puzzle.OverAllowance && k.offer("Where did the calls go? (G)") {
		s.turnTo(callsTab)
	}
	if len(s.puzzle.Hints) > 0 && k.offer("A hint (?)") {
		s.giveHint()
	}
}

func (s *solving) tellScore() {
	k, score, par := &s.card, s.trial.Score, s.puzzle.Par
	if score.Meets(par) {
		k.headline("Solved, and par is met", paint.Mint)
	} else {
		k.headline("Solved, but not yet at par", paint.Mint)
	}
	for _, m := range measures(score, par) {
		k.add(cardEntry{text: m.name, value: m.value, note: "par " + m.par, font: k.font(m.color())})
	}
	s.tellWayToPar()
	if s.trial.isBest {
		k.say("That is your best yet.", paint.Mint)
	}
	k.say("The rules held on every night that was tried. Each figure is the worst night's.", paint.Dim)
	if k.offer("Watch again (4)") {
		s.replay()
	}
	if hints := len(s.puzzle.Hints); hints > 0 && !score.Meets(par) && k.offer("How to meet par") {
		s.showHints(hints)
	}
}

// tellWayToPar says where to look, for each measure that misses it.
func (s *solving) tellWayToPar() {
	k, score, par := &s.card, s.trial.Score, s.puzzle.Par
	nodes := s.trial.busiest
	if score.Open < par.Open {
		k.say("The doors wait too long. What does a keeper do between a slam and opening the door?", paint.Paper)
	}
	if score.Nodes > par.Nodes {
		k.say("Par uses fewer nodes. "+spareNode(nodes), paint.Paper)
	}
	if score.Calls > par.Calls {
		k.say("Par makes fewer calls. "+busiestLeaf(nodes)+" gets more than any other leaf.", paint.Paper)
	}
}

func spareNode(nodes []puzzle.NodeCalls) string {
	for i, n := range nodes {
		isTwin := func(other puzzle.NodeCalls) bool {
			return other.Node.ID == n.Node.ID && slices.Equal(other.Node.Attrs, n.Node.Attrs)
		}
		if n.Calls == 0 {
			return n.Node.Label() + " was never called tonight."
		}
		if len(n.Node.Children) == 0 && slices.ContainsFunc(nodes[:i], isTwin) {
			return n.Node.Label() + " is there twice. A tree starts again each time it ends, so once may do."
		}
	}
	return "Which could go, and the keepers still do the same?"
}

// busiestLeaf takes an offered subtree for a leaf.
func busiestLeaf(nodes []puzzle.NodeCalls) string {
	for _, n := range nodes {
		if len(n.Node.Children) == 0 || n.Node.Category == ai.SubTreeNode {
			return n.Node.Label()
		}
	}
	return nodes[0].Node.Label()
}

// A measure is one figure of a score, beside par's.
type measure struct {
	name, value, par string
	isMet            bool
}

func measures(score, par puzzle.Score) [3]measure {
	return [...]measure{
		{"Doors open", fmt.Sprint(score.Open, "%"), fmt.Sprint(par.Open, "%"), score.Open >= par.Open},
		{"Nodes", fmt.Sprint(score.Nodes), fmt.Sprint(par.Nodes), score.Nodes <= par.Nodes},
		{"Calls", ui.Count(score.Calls), ui.Count(par.Calls), score.Calls <= par.Calls},
	}
}

func (m measure) color() paint.Color {
	if m.isMet {
		return paint.Mint
	}
	return paint.Orange
}
