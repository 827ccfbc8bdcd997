package ai

import (
	"math"
	"slices"
	"sync/atomic"
)

// An agent falls asleep after a tick that changed nothing and reached only steady nodes,
// since the next would be the same again. This file is what a game says about that.
// sleep_tick.go finds out who can sleep, and sleep_wake.go keeps and wakes them.

// SleepMode says whether a crowd spares the ticks that could change nothing.
// It makes no difference to what agents do.
type SleepMode uint8

const (
	// MaySleep leaves an agent unticked until something that it waits on happens; see [Node.Steady].
	MaySleep SleepMode = iota
	// NeverSleep ticks every agent in every step.
	NeverSleep
	// CheckSleep does so too, and reports a [Fault] for a node that does something new for an
	// agent that would have been asleep.
	CheckSleep
)

// Topic is the game's number for a kind of news, such as that a door has moved; see [Shared.Announce].
// Topics that are a multiple of 32 apart wake each other's agents, which costs only time.
type Topic uint32

// A topicSet has a bit for each topic.
type topicSet uint32

func setOf(topics ...Topic) (set topicSet) {
	for _, topic := range topics {
		set |= 1 << (topic % 32)
	}
	return set
}

// Steady returns a leaf, decorator or composite of your own with a promise that lets its agents sleep:
// given the same agent, ports and [State], its hooks do the same until one of the topics is
// announced. Hooks can wait on more with [Turn.WaitFor] and [Turn.WaitUntil], or take the
// promise back with [Turn.StayAwake]. A node without it keeps awake every agent that reaches it.
//
// The engine sees for itself what hooks write to ports and State, and what any but a
// condition write to their agent. A call that writes anything else has to stay awake. When the
// game changes what a steady node reads of an agent, it has to call [Crowd.Wake].
//
// On a [Field] or a [Property], Steady promises the same of its value. Scripts and ports that
// read any other keep their agents awake. On [GroupBy], it spares asking each step for the groups of sleepers.
func (n Node) Steady(topics ...Topic) Node {
	if n.kind == nil {
		return n
	}
	k := *n.kind
	k.promise = promise{true, setOf(topics...)}
	if k.declaration != nil {
		k.declaration = new(*k.declaration)
		k.declaration.promise = k.promise
	}
	n.kind = &k
	return n
}

// A promise is what [Node.Steady] has said.
type promise struct {
	steady bool
	topics topicSet
}

// WaitFor has the agent woken when a topic is announced to its group, should it now fall asleep.
func (t Turn) WaitFor(topic Topic) { t.wait().topics |= setOf(topic) }

// WaitUntil has the agent ticked when [Turn.Step] is step, should it now fall asleep.
func (t Turn) WaitUntil(step int) { t.frame.waitSteps(t.bit(), step-t.Step()) }

// StayAwake keeps the agent from falling asleep after this tick.
func (t Turn) StayAwake() { t.frame.unsettled |= t.bit() }

func (t Turn) wait() *wait { return &t.frame.waits[uint(t.agent)%blockSize] }

// A wait is what an agent's nodes have waited on in one tick.
type wait struct {
	topics topicSet
	steps  int32 // From now, or zero for no limit.
}

func (f *frame) waitSteps(agent mask, steps int) {
	w, limit := &f.waits[agent.lane()%blockSize], int32(min(max(steps, 1), math.MaxInt32))
	if w.steps == 0 || limit < w.steps {
		w.steps = limit
	}
}

func (f *frame) waitFor(agents mask, topics topicSet) {
	for ; topics != 0 && agents != 0; agents = agents.rest() {
		f.waits[agents.lane()%blockSize].topics |= topics
	}
}

// Wake has an agent ticked in the next step. Between ticks, several goroutines may call it at once.
func (c *Crowd[A]) Wake(agent int) { c.machine.wake(agent) }

func (m *machine) wake(agent int) {
	if block, bit := locate(agent); block < len(m.sleep.blocks) {
		if asleep := (*uint64)(&m.sleep.blocks[block].asleep); atomic.LoadUint64(asleep)&uint64(bit) != 0 {
			atomic.AndUint64(asleep, ^uint64(bit))
		}
	}
}

// WakeAll has every agent ticked in the next step.
func (c *Crowd[A]) WakeAll() { c.machine.sleep.wakeAll() }

// Asleep reports whether an agent's latest tick left it asleep, and it has not been woken since.
func (c *Crowd[A]) Asleep(agent int) bool {
	block, bit := locate(agent)
	return block < len(c.machine.sleep.blocks) && c.machine.sleep.blocks[block].asleep&bit != 0
}

// Sleepers appends, for each node, how many agents are asleep while running in it.
// The root has them all, even those whose tree finishes in each tick.
func (c *Crowd[A]) Sleepers(counts []int) []int {
	m, first := c.synced(), len(counts)
	counts = slices.Grow(counts, len(m.nodes))[:first+len(m.nodes)]
	byNode := counts[first:]
	clear(byNode)
	for block := range m.sleep.blocks {
		asleep, words := m.sleep.blocks[block].asleep, m.blockWords(block)
		byNode[0] += asleep.count()
		for i := 1; asleep != 0 && i < len(byNode); i++ {
			byNode[i] += (asleep & words[m.nodes[i].word]).count()
		}
	}
	return counts
}
