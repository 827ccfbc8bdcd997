// Package profile tells where a behaviour tree spends its time, node by node,
// across a whole crowd.
//
//	p := profile.Of("Guard", crowd)
//	for range steps {
//		crowd.Tick()
//		p.Collect()
//	}
//
// Then read [Profile.Costs] or [Costliest], or export with [WriteCSV] and
// [WritePprof]. Counts are exact. Times are estimated from the one block in 61
// that is timed each step, so give a small crowd a few hundred steps.
package profile

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/porta/porta/ai"
)

// Profile is what has been counted for one tree. Its size never grows.
type Profile struct {
	Tree  string
	Nodes []ai.NodeInfo
	// Latest is from the last Collect and Total from all, by node.
	Latest, Total []ai.NodeStats

	takeOwn func() // Collects from the crowd given to Of.
}

// Of starts watching a crowd and returns its profile, under a name for its tree.
// If the crowd is reloaded, the profile starts again on the new tree.
func Of[A any](name string, crowd *ai.Crowd[A]) *Profile {
	p := &Profile{}
	var tree *ai.Tree[A]
	p.takeOwn = func() {
		if tree != crowd.Tree() {
			tree = crowd.Tree()
			fresh := New(name, tree.Nodes())
			fresh.takeOwn = p.takeOwn
			*p = *fresh
			crowd.Watch(&ai.Watch{})
		}
		crowd.TakeStats(p.Latest)
	}
	p.Collect()
	return p
}

// New returns an empty profile for a tree's nodes, for gathering several crowds
// that you watch yourself.
func New(tree string, nodes []ai.NodeInfo) *Profile {
	return &Profile{Tree: tree, Nodes: nodes, Latest: make([]ai.NodeStats, len(nodes)), Total: make([]ai.NodeStats, len(nodes))}
}

// Source is a watched *[ai.Crowd].
type Source interface{ TakeStats([]ai.NodeStats) }

// Collect takes what has been counted by the crowd given to [Of], and by any
// others that run the same tree.
func (p *Profile) Collect(crowds ...Source) {
	clear(p.Latest)
	if p.takeOwn != nil {
		p.takeOwn()
	}
	for _, crowd := range crowds {
		crowd.TakeStats(p.Latest)
	}
	for i, stats := range p.Latest {
		p.Total[i].Add(stats)
	}
}

// Reset forgets the totals.
func (p *Profile) Reset() { clear(p.Total) }

// Cost is one node's share of a profile.
type Cost struct {
	ai.NodeStats
	Profile *Profile
	Node    int
	// Own is the node's estimated time and Total includes its descendants'. Both
	// add up the time of all workers.
	Own, Total time.Duration
}

// Costs estimates the cost of each node, in the order of Nodes.
func (p *Profile) Costs() []Cost {
	costs := make([]Cost, len(p.Nodes))
	for i, stats := range slices.Backward(p.Total) { // Children before their parents.
		c := &costs[i]
		c.NodeStats, c.Profile, c.Node = stats, p, i
		if stats.TimedOwn > 0 {
			c.Own = time.Duration(float64(stats.TimedOwn) * float64(stats.Calls) / float64(stats.TimedCalls))
		}
		c.Total += c.Own
		if parent := p.Nodes[i].Parent; parent >= 0 {
			costs[parent].Total += c.Total
		}
	}
	return costs
}

// Costliest lists the nodes of all the profiles, highest own time first.
func Costliest(profiles ...*Profile) []Cost {
	var costs []Cost
	for _, p := range profiles {
		costs = append(costs, p.Costs()...)
	}
	slices.SortStableFunc(costs, func(a, b Cost) int { return cmp.Compare(b.Own, a.Own) })
	return costs
}

// Info describes the node.
func (c Cost) Info() ai.NodeInfo { return c.Profile.Nodes[c.Node] }

// Path is the labels from the root down to the node.
func (c Cost) Path() string {
	var labels []string
	for i := c.Node; i >= 0; i = c.Profile.Nodes[i].Parent {
		labels = append(labels, c.Profile.Nodes[i].Label())
	}
	slices.Reverse(labels)
	return strings.Join(labels, " > ")
}
