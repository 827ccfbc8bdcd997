package ai

import (
	"time"

	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/internal/meter"
)

// A probe is what one worker observes of a crowd that is watched or measured.
type probe struct {
	*meter.Worker
	counts   []meter.Counts // The Worker's, one step nearer.
	followed mask
	hit      Hit
}

// watchAll is a frame's attention when the Watch wants to hear of every node.
const watchAll = uint16(meter.Never) + 1

// observe starts or stops the probes, according to whether anyone wants them.
func (m *machine) observe() {
	wanted := m.watch.on || m.readers > 0
	switch {
	case wanted && m.meter == nil:
		m.startMeter()
	case !wanted && m.meter != nil:
		m.meter = nil
		for _, n := range m.nodes {
			n.counts = false
		}
		m.renewProbes()
	}
}

func (m *machine) startMeter() {
	nodes := make([]meter.Node, len(m.nodes))
	for i, info := range m.program.nodes {
		nodes[i].Parent, nodes[i].Plain, nodes[i].Relay = info.Parent, m.program.isPlain(i), m.program.relay(i)
		if len(info.Children) > 0 {
			nodes[info.Children[len(info.Children)-1]].IsLast = true
		}
	}
	m.meter = meter.New(nodes, clock.OrSystem(m.clock))
	m.renewProbes()
	m.followPlan()
}

func (m *machine) followPlan() {
	for _, n := range m.nodes {
		n.notice, n.counts = m.meter.Notice(n.index), m.program.relay(n.index) == meter.NoRelay
	}
}

func (m *machine) renewProbes() {
	for i := range m.frames {
		m.frames[i].probe = m.newProbe()
	}
}

func (m *machine) newProbe() *probe {
	if m.meter == nil {
		return nil
	}
	worker := m.meter.NewWorker()
	return &probe{Worker: worker, counts: worker.Counts}
}

// beginBlock decides what to observe in a block, and fetches its agents.
func (p *probe) beginBlock(f *frame, all mask) {
	m := f.machine
	f.rarity = p.BeginBlock()
	f.attention = uint16(f.rarity)
	if m.watch.on {
		p.followed = m.watch.followedIn(f.block)
		watching := p.followed != 0 || m.watch.marks || len(m.watch.breakpoints) > 0
		if watching {
			f.attention = watchAll
		}
		f.words[marked] &^= all
	}
	fetching := len(m.nodes)
	p.counts[fetching].Visits++
	if m.meter.Notice(fetching) >= f.rarity {
		m.agents.fetch(f, all)
		return
	}
	p.Enter(fetching)
	m.agents.fetch(f, all)
	p.Leave()
}

func (p *probe) count(n *node, m, success, running mask) {
	c := &p.counts[n.index]
	c.Visits++
	c.Calls += int64(m.count())
	c.Successes += int64(success.count())
	c.Running += int64(running.count())
}

// countSkips also makes up for count, which takes a skip for both a success and a run.
func (p *probe) countSkips(n *node, skipped mask) {
	c, skips := &p.counts[n.index], int64(skipped.count())
	c.Skips += skips
	if n.counts {
		c.Successes, c.Running = c.Successes-skips, c.Running-skips
	}
}

// leave does all but the counting for a node that has just been ticked, and
// whose running mask is still the old one.
func (p *probe) leave(f *frame, n *node, m, success, running mask) {
	if n.notice < f.rarity {
		p.Leave()
	}
	if f.attention != watchAll {
		return
	}
	w := &f.machine.watch
	if m&p.followed != 0 {
		w.events = append(w.events, Event{Node: n.index, Status: statusOf(p.followed, success, running)})
	}
	if w.marks && w.mark == n.index {
		f.words[marked] |= m
	}
	if len(w.breakpoints) > 0 {
		p.trigger(f, n, OnEnter, n.fresh(f, m))
		p.trigger(f, n, OnFail, m&^(success|running))
	}
}

// halt runs a node's halt hook, which counts as that node's own work.
func (p *probe) halt(f *frame, n *node, m mask) {
	switch {
	case n.onHalt == nil:
	case f.rarity == 0: // Between steps, which is not thinking time.
		n.onHalt(f, m)
	default:
		p.counts[n.index].Visits++
		p.Enter(n.index)
		n.onHalt(f, m)
		p.Leave()
	}
	p.counts[n.index].Halts += int64(m.count())
	if w := &f.machine.watch; m&p.followed != 0 {
		w.events = append(w.events, Event{Node: n.index, Halted: true})
	}
	p.trigger(f, n, OnHalt, m)
}

func (p *probe) trigger(f *frame, n *node, on Trigger, m mask) {
	for _, b := range f.machine.watch.breakpoints {
		agents := m
		if b.OnlyFollowed {
			agents &= p.followed
		}
		if b.Node != n.index || b.On&on == 0 || agents == 0 {
			continue
		}
		f.restless |= agents // It would happen again in their next tick.
		if agent := f.turn(agents).agent; p.hit.On == 0 || agent < p.hit.Agent {
			p.hit = Hit{Agent: agent, Node: n.index, On: on}
		}
	}
}

// A tickTimer times the whole of a scheduler's tick, if all of its crowds are measured.
type tickTimer struct {
	meter *meter.Meter // Nil if not.
	began time.Duration
}

func startTickTimer(crowds []AnyCrowd) (t tickTimer) {
	for _, crowd := range crowds {
		t.meter = crowd.synced().meter
		if t.meter == nil {
			return t
		}
	}
	if t.meter != nil {
		t.began = t.meter.Now()
	}
	return t
}

func (t tickTimer) stop(machines []*machine, overlap float64) meter.StepTiming {
	timing := meter.StepTiming{Overlap: overlap}
	if t.meter != nil {
		timing.Wall = t.meter.Now() - t.began
		for _, m := range machines {
			timing.Spent += m.meter.Spent()
		}
	}
	return timing
}
