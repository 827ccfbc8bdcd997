package puzzle

import "github.com/porta/porta/ai"

// A stepCounter turns a meter's totals into the counts of each step. So it holds
// no state of the run, which can be rewound under it.
type stepCounter struct {
	meter          *ai.Meter
	totals, before []ai.NodeStats
	counts         []nodeCounts
}

type nodeCounts struct{ calls, failures int64 }

// sinceLast is by node, and good until the next call.
func (c *stepCounter) sinceLast() []nodeCounts {
	totals, restarted := c.meter.Counts(c.before[:0])
	c.totals, c.before, c.counts = totals, c.totals, c.counts[:0]
	if restarted || len(c.before) != len(totals) {
		c.before = make([]ai.NodeStats, len(totals))
	}
	for i, now := range totals {
		c.counts = append(c.counts, nodeCounts{now.Calls - c.before[i].Calls, now.Failures() - c.before[i].Failures()})
	}
	return c.counts
}
