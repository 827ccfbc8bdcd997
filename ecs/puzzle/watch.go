package puzzle

import (
	"cmp"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ecs"
)

// This file tells a watcher how a run stands against each rule.

// Minded lists the doors that the rules are about, in reading order. Do not change it.
func (r *Run) Minded() []ecs.Door { return r.minded }

// Letter is a door's on the map, or "" unless it has one to itself.
func (r *Run) Letter(d ecs.Door) string {
	index, _ := r.Building.Wings[0].Index(d.Doorway())
	for letter, doors := range r.Puzzle.Lettered {
		if len(doors) == 1 && doors[0] == index {
			return string(rune('A' + letter))
		}
	}
	return ""
}

// MostAway is the most steps that any keeper has spent away from home. It is 0 if no rule limits that.
func (r *Run) MostAway() (steps int) {
	for a := range r.Agents() {
		steps = max(steps, r.away.Of(a).Steps)
	}
	return steps
}

// NodeCalls is how often a node has been called so far.
type NodeCalls struct {
	Node  ai.NodeInfo
	Calls int64
}

// Busiest lists the nodes of the solution's file, the most called first. An offered subtree
// answers for all inside it, so the calls add up to the score's.
func (r *Run) Busiest() (busiest []NodeCalls) {
	nodes, calls := r.keepers.Nodes(), r.tally().CallsByNode
	for i, node := range nodes {
		if node.Pos.File == nodes[0].Pos.File {
			busiest = append(busiest, NodeCalls{Node: node})
		}
		busiest[len(busiest)-1].Calls += calls[i] // A subtree's nodes follow its call.
	}
	slices.SortStableFunc(busiest, func(a, b NodeCalls) int { return cmp.Compare(b.Calls, a.Calls) })
	return busiest
}
