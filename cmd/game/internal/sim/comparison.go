package sim

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/porta/porta/ai/profile"
)

// Comparison is B against A. Its JSON is the output of "compare --json".
type Comparison struct {
	A      Side `json:"a"`
	B      Side `json:"b"`
	Seeds  int  `json:"seeds"`
	Frames int  `json:"frames"`

	// Each ratio is B over A. A true ratio is between its Low and High 19 times in 20.
	CostRatio  float64 `json:"cost_ratio"`
	CostLow    float64 `json:"cost_ratio_low"`
	CostHigh   float64 `json:"cost_ratio_high"`
	CallsRatio float64 `json:"calls_ratio"`
	OpenRatio  float64 `json:"open_ratio"`
	OpenLow    float64 `json:"open_ratio_low"`
	OpenHigh   float64 `json:"open_ratio_high"`

	// Identical is true if every run made the same calls and ended in the same state.
	Identical   bool `json:"identical"`
	CostDiffers bool `json:"cost_differs"`
	OpenDiffers bool `json:"open_differs"`
	// Nodes are those that explain the difference, the most telling first.
	Nodes []NodeChange `json:"nodes"`
}

// Side is one of the two, as a mean of all seeds.
type Side struct {
	Name string `json:"name"`
	// AIMS and Calls are for one step.
	AIMS  float64 `json:"ai_ms"`
	Calls float64 `json:"calls"`
	Outcome
}

// NodeChange is all nodes of one label, in A and in B. Figures are for one step.
type NodeChange struct {
	Node  string     `json:"node"`
	Where string     `json:"where"` // Of the one with the most calls.
	Calls [2]float64 `json:"calls"`
	// OwnMS is nil where there is too little data.
	OwnMS [2]*float64 `json:"own_ms"`

	own, variance [2]float64
	mostCalls     int64
}

const (
	// Where memory happens to lie moves a run's time by about this much, whatever the seed.
	leastCostMargin = 0.03
	// Outcomes nearer than this are not worth a word.
	leastOpenMargin = 0.005
	nodesShown      = 6
)

func (c Contest) judge(trials [2][]trial) *Comparison {
	r := &Comparison{
		A: c.side(0, trials[0]), B: c.side(1, trials[1]), Seeds: c.Seeds, Frames: c.Frames, Identical: true,
	}
	var costs, opens []float64
	for seed, a := range trials[0] {
		b := trials[1][seed]
		costs = append(costs, math.Log(ratio(float64(sum(b.think)), float64(sum(a.think)))))
		opens = append(opens, b.outcome.OpenShare-a.outcome.OpenShare)
		sameCounts := slices.EqualFunc(a.nodes.Costs, b.nodes.Costs, func(a, b profile.Cost) bool {
			return a.NodeStats == b.NodeStats
		})
		r.Identical = r.Identical && a.hash == b.hash && sameCounts
	}
	r.CostRatio = ratio(r.B.AIMS, r.A.AIMS)
	r.CallsRatio = ratio(r.B.Calls, r.A.Calls)
	r.OpenRatio = ratio(r.B.OpenShare, r.A.OpenShare)
	margin := math.Exp(max(marginOf(costs), leastCostMargin))
	r.CostLow, r.CostHigh = r.CostRatio/margin, r.CostRatio*margin
	r.CostDiffers = !r.Identical && (r.CostLow > 1 || r.CostHigh < 1)
	openMargin := marginOf(opens)
	r.OpenLow = ratio(max(0, r.B.OpenShare-openMargin), r.A.OpenShare)
	r.OpenHigh = ratio(min(1, r.B.OpenShare+openMargin), r.A.OpenShare)
	r.OpenDiffers = math.Abs(r.B.OpenShare-r.A.OpenShare) > max(openMargin, leastOpenMargin)
	r.Nodes = []NodeChange{}
	if !r.Identical {
		r.Nodes = c.explain(trials, max(r.A.AIMS, r.B.AIMS))
	}
	return r
}

// ratio is finite, as JSON needs, even if a is zero.
func ratio(b, a float64) float64 {
	if a == b {
		return 1
	}
	return b / max(a, 1e-9)
}

func sum(times []time.Duration) (total time.Duration) {
	for _, t := range times {
		total += t
	}
	return total
}

// marginOf is half the 95% interval for the mean of two or more samples.
func marginOf(samples []float64) float64 {
	n := float64(len(samples))
	var mean, squares float64
	for _, x := range samples {
		mean += x / n
	}
	for _, x := range samples {
		squares += (x - mean) * (x - mean)
	}
	studentT := [...]float64{12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26} // From one degree of freedom.
	return studentT[min(len(samples)-1, len(studentT))-1] * math.Sqrt(squares/(n-1)/n)
}

func (c Contest) side(index int, trials []trial) Side {
	s := Side{Name: c.Names[index]}
	seeds := float64(c.Seeds)
	steps := float64(c.Seeds * c.Frames)
	for _, t := range trials {
		s.AIMS += profile.Milliseconds(sum(t.think)) / steps
		for _, cost := range t.nodes.Costs {
			s.Calls += float64(cost.Calls)
		}
		s.OpenShare += t.outcome.OpenShare / seeds
		s.Reopen.P50 += t.outcome.Reopen.P50 / seeds
		s.Reopen.P99 += t.outcome.Reopen.P99 / seeds
		s.Reopen.AtLeast = append(s.Reopen.AtLeast, t.outcome.Reopen.AtLeast...)
	}
	s.Calls /= steps
	s.Reopen.P50, s.Reopen.P99 = math.Round(s.Reopen.P50), math.Round(s.Reopen.P99)
	slices.Sort(s.Reopen.AtLeast)
	s.Reopen.AtLeast = slices.Compact(s.Reopen.AtLeast)
	return s
}

// explain lists the nodes whose time has changed by more than its margin and enough to matter.
// With too little data for times, it goes by calls.
func (c Contest) explain(trials [2][]trial, stepMS float64) []NodeChange {
	changes, timed := c.nodeChanges(trials)
	size := func(n NodeChange) float64 {
		if timed {
			return math.Abs(n.own[1] - n.own[0])
		}
		return math.Abs(n.Calls[1] - n.Calls[0])
	}
	changes = slices.DeleteFunc(changes, func(n NodeChange) bool {
		if !timed {
			return size(n) == 0
		}
		// A node that is called as often as before has to have changed by more to be believed.
		least := 0.01 * stepMS
		if math.Abs(n.Calls[1]-n.Calls[0]) <= 0.02*max(n.Calls[0], n.Calls[1]) {
			least = max(3*least, 0.25*max(n.own[0], n.own[1]))
		}
		return size(n) <= max(least, math.Sqrt(n.variance[0]+n.variance[1]))
	})
	slices.SortFunc(changes, func(a, b NodeChange) int {
		return cmp.Or(cmp.Compare(size(b), size(a)), cmp.Compare(a.Node, b.Node))
	})
	changes = changes[:min(len(changes), nodesShown)]
	for i := range changes {
		if n := &changes[i]; timed {
			n.OwnMS = [2]*float64{&n.own[0], &n.own[1]}
		}
	}
	return changes
}

func (c Contest) nodeChanges(trials [2][]trial) (changes []NodeChange, timed bool) {
	byLabel, steps := map[string]NodeChange{}, float64(c.Seeds*c.Frames)
	timed = true
	for side := range trials {
		for _, t := range trials[side] {
			timed = timed && t.nodes.Enough
			// The profiled run was a little slower than the side's AI time.
			scale := ratio(float64(sum(t.think)), float64(t.nodes.Thinking)) / steps
			for _, cost := range t.nodes.Costs {
				info := cost.Info()
				n := byLabel[info.Label()]
				n.Node = info.Label()
				n.Calls[side] += float64(cost.Calls) / steps
				n.own[side] += profile.Milliseconds(cost.Own) * scale
				n.variance[side] += math.Pow(profile.Milliseconds(cost.Margin)*scale, 2)
				if cost.Calls >= n.mostCalls {
					n.mostCalls, n.Where = cost.Calls, fmt.Sprintf("%s:%d", info.Pos.File, info.Pos.Line)
				}
				byLabel[n.Node] = n
			}
		}
	}
	return slices.Collect(maps.Values(byLabel)), timed
}
