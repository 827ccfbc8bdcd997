package meter

import (
	"math"
	"slices"
	"time"

	"github.com/porta/porta/ai/clock"
)

// Node is what a meter needs to know of a node.
type Node struct {
	Parent int  // -1 for the root.
	IsLast bool // Of its parent's children.
	// Plain is true of a node that only combines masks, and has no work for each agent.
	Plain bool
	Relay Relay
}

// Relay says how a node's counts follow from its children's, so that it need not count.
type Relay uint8

// The relays.
const (
	NoRelay  Relay = iota
	Sequence       // It passes on any result but a success, and its last child's success.
	Fallback       // It passes on any result but a failure, and its last child's failure.
)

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
	counts         []Counts

	whole                     Record  // What is known only of whole steps.
	spent                     float64 // By the workers, in all steps.
	nextPlan, nextCalibration float64 // Values of spent.
}

// New returns a meter that times every visit until its first plan.
func New(nodes []Node, c clock.Clock) *Meter {
	m := &Meter{
		nodes: nodes, clock: c, blocksInLap: 1,
		rarities: make([]Rarity, len(nodes)+1), claims: make([]claim, len(nodes)+1),
		counts: make([]Counts, len(nodes)+1),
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

// Now reads the meter's clock.
func (m *Meter) Now() time.Duration { return m.clock.Now() }

// Spent is the workers' time so far in this step.
func (m *Meter) Spent() (spent time.Duration) {
	for _, w := range m.workers {
		spent += time.Duration(w.spent)
	}
	return spent
}

// StepTiming is how a step went for all the crowds that were ticked together.
type StepTiming struct {
	Overlap float64 // How many workers were busy at once, on average.
	// Wall is the time that passed, and Spent the sum of the crowds' [Meter.Spent]. Both may be zero.
	Wall, Spent time.Duration
}

// EndStep closes a step, and reports whether [Meter.Notice] may have changed.
func (m *Meter) EndStep(timing StepTiming) (replanned bool) {
	spent := float64(m.Spent())
	for _, w := range m.workers {
		w.spent = 0
	}
	m.spent += spent
	m.whole.elapsed += spent / timing.Overlap
	// The rest of the time went on handing out the work or, if long, on waiting for a worker that was paused.
	rest := max(0, float64(timing.Wall)-float64(timing.Spent)/timing.Overlap)
	share := spent / float64(max(1, timing.Spent))
	if rest > m.longTime()+spent/timing.Overlap/2 {
		m.whole.waiting += rest * share
	} else {
		m.whole.scheduling += rest * share
	}
	m.LastStep = time.Duration(spent/timing.Overlap + rest*share)
	if m.spent <= m.nextPlan {
		return false
	}
	began := m.clock.Now()
	if m.spent >= m.nextCalibration {
		m.calibrate()
	}
	m.plan()
	if planning := float64(m.clock.Now() - began); planning < stallFactor*m.longTime() {
		m.whole.scheduling += planning
	} else {
		m.whole.waiting += planning
	}
	return true
}

// Counts fills counts, by node, with all that has been counted.
func (m *Meter) Counts(counts []Counts) {
	clear(counts)
	for _, w := range m.workers {
		for i := range counts {
			counts[i].Add(&w.Counts[i], 1)
		}
	}
	for i, n := range slices.Backward(m.nodes) { // Children before their parents.
		if n.Parent >= 0 && m.nodes[n.Parent].Relay != NoRelay {
			counts[n.Parent].relay(&counts[i], m.nodes[n.Parent].Relay, n.IsLast)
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
	r.Add(&m.whole, 1)
	for _, w := range m.workers {
		r.Add(&w.record, 1)
	}
	m.Counts(m.counts)
	for i := range m.counts {
		r.nodes[i].visits += float64(m.counts[i].Visits)
	}
}
