package ai

import (
	"fmt"

	"github.com/porta/porta/ai/internal/script"
)

type signal struct {
	name   string
	topics topicSet
	latest []sending // By group.
}

// A sending is when a signal was sent. The zero sending is never.
type sending struct {
	number int // Of Shared.sendings.
	step   int // The first in which it can be heard.
}

func (s *Shared) signal(name string) *signal {
	if s.signals == nil {
		s.signals = map[string]*signal{}
	}
	if s.signals[name] == nil {
		s.signals[name] = &signal{name: name, topics: topicsOfName(name)}
	}
	return s.signals[name]
}

// Send sends a signal to a group, whose agents hear it in their next tick.
func (s *Shared) Send(group int, name string) error {
	if err := checkGroup(group); err != nil {
		return err
	}
	s.sendings++
	s.note(s.signal(name), group)
	return nil
}

func (s *Shared) note(signal *signal, group int) {
	signal.latest = resized(signal.latest, max(len(signal.latest), group+1))
	signal.latest[group] = sending{s.sendings, s.step}
	s.news.add(int32(group), signal.topics)
}

func (s *signal) latestTo(group int) sending {
	if group < len(s.latest) {
		return s.latest[group]
	}
	return sending{}
}

// A channel is one crowd's way to a signal.
type channel struct {
	*signal
	machine *machine
	sent    *perWorker[[]int] // The groups that it has been sent to in this step.
}

func (m *machine) channel(name string) *channel {
	if c := m.channels[name]; c != nil {
		return c
	}
	if m.heardUpTo == nil {
		m.heardUpTo = &cells[int]{initial: &m.sendings}
		m.heardUpTo.resize(m.size)
	}
	c := &channel{m.shared.signal(name), m, newPerWorker[[]int](m)}
	m.sharers = append(m.sharers, c)
	m.channels[name] = c
	return c
}

func (c *channel) settle() {
	shared, counted := c.machine.shared, false
	for _, groups := range c.sent.items {
		if len(*groups) > 0 && !counted {
			shared.sendings, counted = shared.sendings+1, true
		}
		for _, group := range *groups {
			shared.note(c.signal, group)
		}
		*groups = (*groups)[:0]
	}
}

// SignalAge is how many steps ago a signal could first be heard. It is the value of its [Entry].
type SignalAge int

func (a SignalAge) String() string {
	if a == 0 {
		return "just sent"
	}
	return fmt.Sprintf("sent %d steps ago", int(a))
}

func (c *channel) entry(group int) (Entry, bool) {
	latest := c.latestTo(group)
	return Entry{"signal " + c.name, SignalAge(c.machine.sharedStep() - latest.step)}, latest.number > 0
}

// send returns the agents of m whose group could not be had.
func (c *channel) send(f *frame, n *node, m mask) (failed mask) {
	f.keepAwake(n, m)
	groups := c.sent.of(f.worker)
	c.machine.eachInGroup(f.scriptBlock(), script.Mask(m), func(_, group int) {
		if last := len(*groups) - 1; last < 0 || (*groups)[last] != group {
			*groups = append(*groups, group)
		}
	})
	return f.takeFailed(n, nil)
}

// heard is the agents of m whose group was sent the signal since their last tick,
// which a budget may have put several steps back, or within some time.
func (c *channel) heard(f *frame, n *node, m mask, msec func(Turn) int) (heard, failed mask) {
	machine := c.machine
	f.waitFor(m, c.topics)
	if len(c.latest) == 0 {
		return 0, 0
	}
	machine.eachInGroup(f.scriptBlock(), script.Mask(m), func(lane, group int) {
		latest, bit := c.latestTo(group), mask(1)<<lane
		left := 0
		if latest.number > 0 {
			left = latest.step + Steps(msec(f.turn(bit)), machine.stepsPerSecond) - machine.sharedStep()
		}
		if left > 0 || latest.number > machine.heardUpTo.values[f.first+lane] {
			heard |= bit
			f.waitSteps(bit, left)
		}
	})
	return heard, f.takeFailed(n, nil)
}

// noteHeard is for the sleepers of a block too, who would have let the signals pass.
func (m *machine) noteHeard(block int, anyAwake bool) {
	if m.sleep.on {
		b := &m.sleep.blocks[block]
		if !anyAwake && b.heard == m.sendings {
			return
		}
		b.heard = m.sendings
	}
	agents := m.heardUpTo.values[block*blockSize : min((block+1)*blockSize, m.size)]
	for i := range agents {
		agents[i] = m.sendings
	}
}
