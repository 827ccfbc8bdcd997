package ai

import "time"

// Reading the clock around every node costs as much as the tick itself, so one
// block in this many is timed, a different one each step. It is prime, so as not
// to fall in step with anything periodic in a game.
const timedOneIn = 61

// A probe is one worker's share of a watch.
type probe struct {
	stats    []NodeStats
	hit      Hit
	followed mask
	timing   bool // This block is timed.
	closely  bool // This block needs more than counts.

	epoch     time.Time
	clockCost time.Duration
	spans     []span // The timed nodes now being ticked, outermost first.
}

type span struct{ began, inChildren time.Duration }

func (m *machine) newProbe() *probe {
	if !m.watch.on {
		return nil
	}
	return &probe{stats: make([]NodeStats, len(m.program.nodes)), spans: make([]span, 0, MaxDepth), epoch: time.Now()}
}

func (p *probe) beginBlock(f *frame) {
	w := &f.machine.watch
	p.followed = w.followedIn(f.block)
	p.timing = (f.block+f.machine.step)%timedOneIn == 0
	p.closely = p.timing || p.followed != 0 || w.marks || len(w.breakpoints) > 0
	f.words[marked] = 0
	if p.timing {
		p.calibrate()
	}
}

// calibrate measures what reading the clock costs now. It takes the lesser of
// two readings, in case one was interrupted.
func (p *probe) calibrate() {
	first, second, third := p.now(), p.now(), p.now()
	p.clockCost = min(second-first, third-second)
}

func (p *probe) now() time.Duration { return time.Since(p.epoch) }

func (p *probe) count(n *node, m, success, running mask) {
	s := &p.stats[n.index]
	s.Calls += int64(m.count())
	s.Successes += int64(success.count())
	s.Running += int64(running.count())
}

func (p *probe) enter() { p.spans = append(p.spans, span{began: p.now()}) }

// leave does all but the counting for a node that has just been ticked, and
// whose running mask is still the old one.
func (p *probe) leave(f *frame, n *node, m, success, running mask) {
	if p.timing {
		top := len(p.spans) - 1
		elapsed, s := p.now()-p.spans[top].began, &p.stats[n.index]
		s.TimedCalls += int64(m.count())
		s.TimedOwn += elapsed - p.spans[top].inChildren - p.clockCost
		if p.spans = p.spans[:top]; top > 0 {
			p.spans[top-1].inChildren += elapsed + p.clockCost
		}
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

func (p *probe) halted(f *frame, n *node, m mask) {
	p.stats[n.index].Halts += int64(m.count())
	if w := &f.machine.watch; m&p.followed != 0 {
		w.events = append(w.events, Event{Node: n.index, Halted: true})
	}
	p.trigger(f, n, OnHalt, m)
}

func (p *probe) trigger(f *frame, n *node, on Trigger, m mask) {
	for _, b := range f.machine.watch.breakpoints {
		struck := m
		if b.OnlyFollowed {
			struck &= p.followed
		}
		if b.Node != n.index || b.On&on == 0 || struck == 0 {
			continue
		}
		if agent := f.turn(struck).agent; p.hit.On == 0 || agent < p.hit.Agent {
			p.hit = Hit{Agent: agent, Node: n.index, On: on}
		}
	}
}
