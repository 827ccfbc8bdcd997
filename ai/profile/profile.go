// Package profile tells where a behaviour tree spends its time, node by node,
// across a whole crowd.
//
//	p := profile.Of("Guard", crowd)
//	for range steps {
//		crowd.Tick()
//		p.Collect()
//	}
//
// Then read [Profile.Costs], or [Summarize] several profiles, or export them with
// [WriteCSV] and [WritePprof]. Counts are exact. Times are estimates, which add up
// to the time that thinking took, and [Cost.Known] says which can be trusted.
package profile

import (
	"time"

	"github.com/porta/porta/ai"
)

// Profile is what has been counted for one tree. Its size never grows.
type Profile struct {
	Tree  string
	Nodes []ai.NodeInfo
	// Latest is from the last Collect and Total from all, by node.
	Latest, Total []ai.NodeStats

	crowd ai.AnyCrowd
	meter *ai.Meter // Nil once closed.
	// Once closed.
	final         ai.Times
	finalSleepers []int
}

// Of starts measuring a crowd and returns its profile, under a name for its tree.
// It disturbs no other profile, nor any [ai.Watch]. If a reload changes the tree's
// meaning, the profile starts again.
func Of(name string, crowd ai.AnyCrowd) *Profile {
	p := &Profile{Tree: name, crowd: crowd, meter: crowd.Measure()}
	p.Collect()
	return p
}

// Collect brings Nodes, Latest and Total up to date.
func (p *Profile) Collect() {
	if p.meter == nil {
		return
	}
	before := p.Total
	total, restarted := p.meter.Counts(p.Latest[:0])
	if restarted || len(before) != len(total) {
		before = make([]ai.NodeStats, len(total))
	}
	for i, now := range total {
		was := &before[i]
		*was = ai.NodeStats{
			Calls: now.Calls - was.Calls, Successes: now.Successes - was.Successes,
			Running: now.Running - was.Running, Halts: now.Halts - was.Halts, Skips: now.Skips - was.Skips,
			KeptAwake: now.KeptAwake - was.KeptAwake,
		}
	}
	p.Nodes, p.Latest, p.Total = p.crowd.Nodes(), before, total
}

// LastTick is the time that the crowd's latest tick took.
func (p *Profile) LastTick() time.Duration {
	if p.meter == nil {
		return 0
	}
	return p.meter.LastTick()
}

// Reset forgets the totals and the times.
func (p *Profile) Reset() {
	if p.meter != nil {
		p.meter.Reset()
		clear(p.Total)
	}
}

// Suspend leaves the ticks until [Profile.Resume] out. Do not read the profile meanwhile.
func (p *Profile) Suspend() {
	if p.meter != nil {
		p.meter.Suspend()
	}
}

// Resume ends a [Profile.Suspend].
func (p *Profile) Resume() {
	if p.meter != nil && p.meter.Resume() {
		p.Total = nil
		p.Collect()
	}
}

// Close stops the measuring, after which it costs nothing. The profile can still be read.
func (p *Profile) Close() {
	if p.meter != nil {
		_, p.final = p.read()
		p.finalSleepers = p.sleepers()
		p.Total, _ = p.meter.Counts(nil)
		p.meter.Close()
		p.meter = nil
	}
}

func (p *Profile) sleepers() []int {
	if p.meter == nil {
		return p.finalSleepers
	}
	return p.crowd.Sleepers(nil)
}

// read returns the counts and times up to now, and leaves Latest alone if it can.
func (p *Profile) read() ([]ai.NodeStats, ai.Times) {
	if p.meter == nil {
		return p.Total, p.final
	}
	counts, restarted := p.meter.Counts(nil)
	if restarted {
		p.Latest, p.Total = make([]ai.NodeStats, len(counts)), make([]ai.NodeStats, len(counts))
	}
	p.Nodes = p.crowd.Nodes()
	return counts, p.meter.Times()
}
