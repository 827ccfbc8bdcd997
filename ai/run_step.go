package ai

import (
	"github.com/porta/porta/ai/internal/meter"
	"github.com/porta/porta/ai/internal/script"
)

// A step of a machine is beginStep, tickBlocks on any number of workers, and endStep.

func (m *machine) beginStep(workers int) {
	m.ensureFrames(workers)
	m.agents.beginStep(workers)
	m.sendings, m.shared.settled = m.shared.sendings, m.shared.sendings
	if m.sleep.on {
		m.sleep.news.read(&m.shared.news)
	}
	for i := range m.frames {
		m.frames[i].slept = 0
	}
	if m.watch.on {
		m.forgetLastStep()
	}
}

func (m *machine) ensureFrames(workers int) {
	for len(m.frames) < workers {
		worker := len(m.frames)
		m.frames = append(m.frames, frame{
			machine: m, worker: worker, probe: m.newProbe(), script: script.Block{Worker: worker},
		})
		for _, room := range m.workerRooms {
			room.grow(len(m.frames))
		}
	}
}

// tickBlocks ticks the blocks from ≤ b < to.
func (m *machine) tickBlocks(worker, from, to int) {
	f := &m.frames[worker]
	p := f.probe
	if p != nil {
		p.Begin()
	}
	for block := from; block < to; block++ {
		all, asleep := firstLanes(m.size-block*blockSize), mask(0)
		if m.sleep.on {
			asleep = m.wakeDue(f, block)
			f.slept += asleep.count()
		}
		if asleep != all || m.sleep.mode == CheckSleep {
			m.tickBlock(f, block, asleep)
		}
		m.lastTicked[block] = m.step + 1
		if m.heardUpTo != nil {
			m.noteHeard(block, asleep != all)
		}
		if p != nil {
			p.EndBlock()
		}
	}
	if p != nil {
		p.End()
		f.rarity, f.attention = 0, 0
	}
}

func (m *machine) tickBlock(f *frame, block int, asleep mask) {
	agents := f.focus(block)
	if m.sleep.on && m.sleep.mode == CheckSleep {
		m.beginCheck(f, asleep)
	} else {
		agents &^= asleep
	}
	if m.size >= leastToWarm && f.first+blockSize <= m.size {
		m.sleep.warmCompared(f)
	}
	if f.probe != nil {
		f.probe.beginBlock(f, agents)
	} else {
		m.agents.fetch(f, agents)
	}
	if m.sleep.on {
		m.tickAwake(f, agents)
	} else {
		m.tickRoot(f, agents)
	}
	m.agents.putBack(f)
}

func (m *machine) tickRoot(f *frame, agents mask) {
	success, running := m.root.tick(f, agents)
	f.words[rootSucceeded].assign(agents, success)
	f.words[rootRunning].assign(agents, running)
}

// focus points the frame at a block, and returns the block's agents.
func (f *frame) focus(block int) mask {
	f.block, f.first, f.words = block, block*blockSize, f.machine.blockWords(block)
	return firstLanes(f.machine.size - f.first)
}

// endStep takes how the step went as a whole, and adds the step's faults to a list.
func (m *machine) endStep(timing meter.StepTiming, faults Faults) Faults {
	m.step++
	m.settle()
	if m.meter != nil && m.meter.EndStep(timing) {
		m.followPlan()
	}
	m.agents.endStep()
	return m.takeFaults(faults)
}

// halt interrupts some agents of a block from outside a tick.
func (m *machine) halt(block int, agents mask) {
	f := &m.frames[0]
	f.focus(block)
	agents &= m.root.running(f)
	if agents == 0 {
		return
	}
	if f.probe != nil {
		f.probe.followed = m.watch.followedIn(block)
	}
	m.agents.fetch(f, agents)
	m.root.halt(f, agents)
	f.words[rootRunning] &^= agents
	m.agents.putBack(f)
	m.settle()
}
