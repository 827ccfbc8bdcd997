package profile

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/porta/porta/ai"
)

// TooLittleData stands in reports for a time that is not [Cost.Known].
const TooLittleData = "too little data"

// Cost is one node's share of a profile.
type Cost struct {
	ai.NodeStats
	Profile *Profile
	Node    int
	// Asleep is how many agents are asleep in the node now; see [ai.Crowd.Sleepers].
	Asleep int
	// Own is the node's time and Total includes its descendants'. They are shares of the
	// time that passed, so workers that ran side by side count once.
	Own, Total time.Duration
	// Own is within Margin of the truth 19 times in 20.
	Margin time.Duration
	// PerCall is the nanoseconds that one call takes on one core.
	PerCall float64
	// Known and TotalKnown are false if there is too little data to give Own or Total as a figure.
	Known, TotalKnown bool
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

// Summary is some profiles taken together, as those of a mixed crowd are.
type Summary struct {
	// Costs has each profile's nodes in turn, in the order of its Nodes.
	Costs []Cost
	// Thinking is the sum of the nodes' times. Paused is the time that the machine
	// took away from the thinking, which no node is charged with.
	Thinking, Paused time.Duration
	// Blur is how far out the share of any one node may be; see [ai.Times.Blur].
	Blur float64
	// Enough is true once nodes can be ranked. Until then no time is Known.
	Enough bool
}

// There is enough data when Blur is within this.
const widestMargin = 0.05

// Summarize estimates the cost of every node of some profiles.
func Summarize(profiles ...*Profile) Summary {
	var s Summary
	var blur time.Duration
	for _, p := range profiles {
		counts, times := p.read()
		s.Costs = append(s.Costs, p.costs(counts, times)...)
		s.Thinking += times.Thinking
		s.Paused += times.Paused
		s.Enough = s.Enough || times.Settled
		blur = max(blur, times.Blur)
	}
	s.Blur = s.Share(blur)
	s.Enough = s.Enough && s.Blur <= widestMargin
	for i := range s.Costs {
		c := &s.Costs[i]
		c.Known = s.Enough && (c.Calls == 0 || c.Own > c.Margin)
		c.TotalKnown = s.Enough && (c.Known || c.Total > c.Own+c.Margin)
	}
	return s
}

func (p *Profile) costs(counts []ai.NodeStats, times ai.Times) []Cost {
	costs, sleepers := make([]Cost, len(counts)), p.sleepers()
	for i, stats := range slices.Backward(counts) { // Children before their parents.
		c := &costs[i]
		c.NodeStats = stats
		c.Profile = p
		c.Node = i
		c.Asleep = sleepers[i]
		c.Own, c.Margin = times.Own[i], times.Margin[i]
		c.PerCall = float64(c.Own) * times.Overlap / float64(max(1, c.Calls))
		c.Total += c.Own
		if parent := p.Nodes[i].Parent; parent >= 0 {
			costs[parent].Total += c.Total
		}
	}
	return costs
}

// Share is a time as a fraction of all the thinking.
func (s Summary) Share(d time.Duration) float64 { return float64(d) / float64(max(1, s.Thinking)) }

// Costliest lists the nodes, highest own time first. Those that are not Known come last.
func (s Summary) Costliest() []Cost {
	known := func(c Cost) time.Duration {
		if !c.Known {
			return 0
		}
		return c.Own
	}
	return slices.SortedStableFunc(slices.Values(s.Costs), func(a, b Cost) int {
		return cmp.Or(cmp.Compare(known(b), known(a)), cmp.Compare(b.Own, a.Own))
	})
}

// Costs estimates the cost of each node, in the order of Nodes.
func (p *Profile) Costs() []Cost { return Summarize(p).Costs }

// Costliest lists the nodes of all the profiles, highest own time first.
func Costliest(profiles ...*Profile) []Cost { return Summarize(profiles...).Costliest() }
