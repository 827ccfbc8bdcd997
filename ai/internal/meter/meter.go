package meter

import (
	"math"
	"time"

	"github.com/porta/porta/ai/clock"
)

// Node is what a meter needs to know of a node.
type Node struct {
	Parent int // -1 for the root.
	// Plain is true of a node that only combines masks, and has no work for each agent.
	Plain bool
}

// Rarity says how seldom a node is timed: on one visit in 2^Rarity. Each block
// draws a Rarity too, and times the nodes whose own is lower.
type Rarity uint8

// Never is the Rarity of plain nodes.
const Never Rarity = math.MaxUint8

// Meter measures one tree for one crowd. Between steps, one goroutine may use it.
// The index after the last node's stands for fetching a block's agents.
type Meter struct {
	// LastStep is the time that the latest step took.
	LastStep time.Duration

	nodes   []Node
	clock   clock.Clock
	quality clock.Quality
	workers []*Worker

	// What the plan has decided, and what it goes by.
	rarities       []Rarity
	blocksInLap    int
	recent         Record
	planned, fresh Record // The totals at the last plan, and room for the new ones.
	claims         []claim

	spent, elapsed            float64 // In all steps: by the workers, and by the clock on the wall.
	nextPlan, nextCalibration float64 // Values of spent.
}

// New returns a meter that times every visit until its first plan.
func New(nodes []Node, c clock.Clock) *Meter {
	m := &Meter{
		nodes: nodes, clock: c, blocksInLap: 1,
		rarities: make([]Rarity, len(nodes)+1), claims: make([]claim, len(nodes)+1),
		recent: newRecord(len(nodes)), planned: newRecord(len(nodes)), fresh: newRecord(len(nodes)),
	}
	for i, n := range nodes {
		if n.Plain {
			m.rarities[i] = Never
		}
	}
	m.calibrate()
	return m
}

// calibrate is repeated because a reading's cost drifts with the machine's load.
func (m *Meter) calibrate() {
	const ticksBetween = 2000 // Calibrating takes 5 to 33.
	m.quality = clock.Calibrate(m.clock)
	m.nextCalibration = m.spent + ticksBetween*float64(m.quality.Tick)
	if m.quality.Tick == 0 {
		m.nextCalibration = math.Inf(1)
	}
}

// Notice is the Rarity above which a block has to tell its worker of a node:
// to time it, or to stop timing its parent meanwhile.
func (m *Meter) Notice(node int) Rarity {
	if node < len(m.nodes) && m.nodes[node].Parent >= 0 {
		return min(m.rarities[node], m.rarities[m.nodes[node].Parent])
	}
	return m.rarities[node]
}

// EndStep closes a step in which, on average, so many workers were busy at once.
// It reports whether [Meter.Notice] may have changed.
func (m *Meter) EndStep(overlap float64) (replanned bool) {
	spent := 0.0
	for _, w := range m.workers {
		spent += w.spent
		w.spent = 0
	}
	m.spent += spent
	m.elapsed += spent / overlap
	m.LastStep = time.Duration(spent / overlap)
	if m.spent <= m.nextPlan {
		return false
	}
	if m.spent >= m.nextCalibration {
		m.calibrate()
	}
	m.plan()
	return true
}

// AddCounts adds to counts, by node, all that has been counted.
func (m *Meter) AddCounts(counts []Counts) {
	for _, w := range m.workers {
		for i := range counts {
			counts[i].Add(&w.Counts[i], 1)
		}
	}
}

// Record returns all that has been timed.
func (m *Meter) Record() Record {
	r := newRecord(len(m.nodes))
	m.addTo(&r)
	return r
}

func (m *Meter) addTo(r *Record) {
	r.elapsed += m.elapsed
	for _, w := range m.workers {
		r.Add(&w.record, 1)
		for i := range w.Counts {
			r.nodes[i].visits += float64(w.Counts[i].Visits)
		}
	}
}
