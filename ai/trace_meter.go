package ai

import (
	"time"

	"github.com/porta/porta/ai/internal/meter"
)

// Meter counts and times a crowd's nodes from when it was opened or reset, or
// the tree last changed its meaning. A crowd can have any number of them at the
// cost of one. Package profile makes reports of it.
type Meter struct {
	machine *machine
	closed  bool

	// The machine's meter, and where that stood at the start.
	source      *meter.Meter
	startCounts []meter.Counts
	startRecord meter.Record
	counts      []meter.Counts
}

// NodeStats is what agents did at one node: exact counts, of one agent each.
// An agent that is asleep calls no node.
type NodeStats struct {
	Calls, Successes, Running, Halts, Skips int64
	// KeptAwake is the ticks in which this was the first node to keep an agent from falling asleep:
	// it is not Steady, asked to stay awake, drew a random number, or changed something.
	KeptAwake int64
}

// Failures is the calls that did not succeed, go on running or get skipped.
func (s NodeStats) Failures() int64 { return s.Calls - s.Successes - s.Running - s.Skips }

// Times is where a crowd's thinking time went.
type Times struct {
	// Own is by node, and leaves out the node's children. It is within Margin of the
	// truth 19 times in 20. Workers that ran side by side count once: Overlap is how
	// many did on average, and so Own × Overlap is the time that cores spent.
	Own, Margin []time.Duration
	Overlap     float64
	// Thinking is the sum of Own. Paused is the time that the machine took away from it.
	Thinking, Paused time.Duration
	// Blur is the widest Margin, leaving out what is due to a few very long calls.
	Blur time.Duration
	// Settled is false while the clock has seen too little to say anything.
	Settled bool
}

// Measure opens a meter. Measuring never changes what agents do.
func (c *Crowd[A]) Measure() *Meter {
	c.machine.readers++
	c.machine.observe()
	m := &Meter{machine: &c.machine}
	m.Reset()
	return m
}

// Close ends the measuring, after which it costs nothing. Do not read a closed meter.
func (m *Meter) Close() {
	if !m.closed {
		m.closed = true
		m.machine.readers--
		m.machine.observe()
	}
}

// Reset starts again from zero.
func (m *Meter) Reset() {
	m.startOver()
	m.source.Counts(m.startCounts)
	m.startRecord = m.source.Record()
}

// Suspend leaves the ticks until [Meter.Resume] out of the counts and times. Do not read the meter meanwhile.
func (m *Meter) Suspend() { m.moveStart(-1) }

// Resume ends a [Meter.Suspend]. It reports whether the tree has changed its meaning, and so the
// counts have started again.
func (m *Meter) Resume() (restarted bool) {
	if m.source != m.machine.meter {
		m.Reset()
		return true
	}
	m.moveStart(+1)
	return false
}

// moveStart adds all that the source has counted to the start, or takes it away.
func (m *Meter) moveStart(sign int64) {
	m.source.Counts(m.counts)
	for i := range m.counts {
		m.startCounts[i].Add(&m.counts[i], sign)
	}
	record := m.source.Record()
	m.startRecord.Add(&record, float64(sign))
}

func (m *Meter) startOver() {
	nodes := len(m.machine.nodes)
	m.source, m.startRecord = m.machine.meter, meter.Record{}
	m.startCounts, m.counts = make([]meter.Counts, nodes), make([]meter.Counts, nodes)
}

// follow notices that a reload has given the machine another meter, and reports whether it has.
func (m *Meter) follow() bool {
	changed := m.source != m.machine.meter
	if changed {
		m.startOver()
	}
	return changed
}

// Counts appends each node's counts to stats. It also reports whether the tree has
// changed its meaning, and so they have started again, since the meter was last read.
func (m *Meter) Counts(stats []NodeStats) (_ []NodeStats, restarted bool) {
	restarted = m.follow()
	m.source.Counts(m.counts)
	for i := range m.counts {
		c := &m.counts[i]
		c.Add(&m.startCounts[i], -1)
		stats = append(stats, NodeStats{c.Calls, c.Successes, c.Running, c.Halts, c.Skips, c.KeptAwake})
	}
	return stats, restarted
}

// LastTick is the time that the crowd's latest tick took, pauses included.
func (m *Meter) LastTick() time.Duration { return m.machine.meter.LastStep }

// Times estimates each node's time.
func (m *Meter) Times() Times {
	m.follow()
	record := m.source.Record()
	record.Add(&m.startRecord, -1)
	return Times(m.source.Estimate(&record))
}
