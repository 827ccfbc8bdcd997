package ai

import (
	"math"

	"github.com/porta/porta/ai/internal/script"
)

// sleep is who is asleep in a crowd, and what wakes them. It only saves work, so it is no
// part of the crowd's state: waking anyone at any time changes nothing.
type sleep struct {
	mode SleepMode
	on   bool // The mode and the tree both allow it.

	blocks   []sleepBlock
	sleepers []sleeper // By agent; of use only while it is asleep.
	alarms   []uint32  // By agent: a step number, compared so that it may wrap around.
	answers  []answers // For CheckSleep: by block, then node.

	compared []column // The first few that changeWatches compare.
	news     inbox
}

type sleepBlock struct {
	asleep, timed mask
	slept         mask // Who was asleep after the last tick.
	// These bound what the block's sleepers wait on, so that most news and most steps pass it by.
	alarm           int
	lowest, highest int32 // Groups.
	topics          topicSet
	heard           int // The sendings that its agents have been noted to have heard.

	starvedTicks uint8 // How many have come after a long wait; it may wrap around.
}

// sleepBytes is what an agent needs for a sleeper and an alarm.
const sleepBytes = 12

type sleeper struct {
	topics topicSet
	group  int32
}

func (s *sleep) resize(agents, nodes int) {
	if !s.on {
		return
	}
	s.blocks, s.sleepers = resized(s.blocks, blocksFor(agents)), resized(s.sleepers, agents)
	s.alarms = resized(s.alarms, agents)
	if block, bit := locate(agents); block < len(s.blocks) {
		s.blocks[block].asleep &= bit - 1
	}
	if s.mode == CheckSleep {
		s.answers = resized(s.answers, blocksFor(agents)*nodes)
	}
}

func (s *sleep) wakeAll() { clear(s.blocks) }

// expectChange is for when all agents start again. Like those just woken, they are not looked at for sleep in the next tick.
func (s *sleep) expectChange() {
	for i := range s.blocks {
		s.blocks[i].slept = ^mask(0)
	}
}

// fallAsleep puts agents to sleep, waiting on what their nodes have noted in the frame.
func (m *machine) fallAsleep(f *frame, agents mask) {
	s, b := &m.sleep, &m.sleep.blocks[f.block]
	if b.asleep == 0 {
		b.alarm, b.topics = math.MaxInt, 0
	}
	m.eachInGroup(f.scriptBlock(), script.Mask(agents), func(lane, group int) {
		w, bit := f.waits[lane], mask(1)<<lane
		s.sleepers[f.first+lane] = sleeper{w.topics, int32(group)}
		b.listenTo(w.topics, int32(group))
		b.timed.assign(bit, bit.when(w.steps > 0))
		if w.steps > 0 {
			s.alarms[f.first+lane], b.alarm = uint32(m.step)+uint32(w.steps), min(b.alarm, m.step+int(w.steps))
		}
		b.asleep |= bit
	})
	f.script.Failed, f.script.Err = 0, nil // Those whose group could not be had stay awake.
}

func (b *sleepBlock) listenTo(topics topicSet, group int32) {
	switch {
	case topics == 0:
	case b.topics == 0:
		b.topics, b.lowest, b.highest = topics, group, group
	default:
		b.topics, b.lowest, b.highest = b.topics|topics, min(b.lowest, group), max(b.highest, group)
	}
}

// wakeDue wakes the sleepers of a block whose time or news has come, and returns those still asleep.
func (m *machine) wakeDue(f *frame, block int) mask {
	s, b := &m.sleep, &m.sleep.blocks[block]
	if b.asleep == 0 {
		return 0
	}
	if m.step >= b.alarm {
		s.ringAlarms(block, m.step)
	}
	if s.news.concerns(b.topics, b.lowest, b.highest) {
		s.tellNews(block)
	}
	if m.program.groupsMayChange && b.topics != 0 && b.asleep != 0 {
		m.wakeRegrouped(f, block)
	}
	return b.asleep
}

func (m *machine) wakeRegrouped(f *frame, block int) {
	b, stays := &m.sleep.blocks[block], mask(0)
	f.focus(block)
	m.agents.fetch(f, b.asleep)
	m.eachInGroup(f.scriptBlock(), script.Mask(b.asleep), func(lane, group int) {
		stays |= (mask(1) << lane).when(int32(group) == m.sleep.sleepers[f.first+lane].group)
	})
	m.agents.putBack(f)
	b.asleep, f.script.Failed, f.script.Err = stays, 0, nil
}

func (s *sleep) ringAlarms(block, now int) {
	b, alarms := &s.blocks[block], s.alarms[block*blockSize:]
	b.alarm = math.MaxInt
	for todo := b.asleep & b.timed; todo != 0; todo = todo.rest() {
		if left := int32(alarms[todo.lane()] - uint32(now)); left <= 0 {
			b.asleep &^= todo.lowest()
		} else {
			b.alarm = min(b.alarm, now+int(left))
		}
	}
}

func (s *sleep) tellNews(block int) {
	b, sleepers := &s.blocks[block], s.sleepers[block*blockSize:]
	var woken mask
	if b.lowest == b.highest {
		news := s.news.topicsFor(b.lowest)
		for lane, agent := range sleepers[:min(blockSize, len(sleepers))] {
			woken |= (mask(1) << (lane % blockSize)).when(agent.topics&news != 0)
		}
		b.asleep &^= woken
		return
	}
	for todo := b.asleep; todo != 0; todo = todo.rest() {
		agent := sleepers[todo.lane()]
		woken |= todo.lowest().when(agent.topics&s.news.topicsFor(agent.group) != 0)
	}
	b.asleep &^= woken
}

// tellLeftovers passes this step's news to the blocks that a budget has left unticked.
func (m *machine) tellLeftovers() {
	for block := range m.sleep.blocks {
		if m.lastTicked[block] < m.step {
			b := &m.sleep.blocks[block]
			if b.asleep != 0 && m.sleep.news.concerns(b.topics, b.lowest, b.highest) {
				m.sleep.tellNews(block)
			}
		}
	}
}
