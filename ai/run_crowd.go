package ai

import (
	"cmp"
	"fmt"

	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/digest"
	"github.com/porta/porta/ai/internal/meter"
)

// Options are the settings of a crowd. The zero value is fine.
type Options struct {
	// Seed decides all that is random: crowds with one tree and one Seed do the same.
	// Left at zero, each new crowd of a Tree gets a seed of its own, the same on every run.
	Seed uint64
	// StepsPerSecond relates timers to steps. Zero means 60.
	StepsPerSecond int
	// FirstStep is the step count to start from, for a crowd that joins a running game.
	FirstStep int
	// Clock times nodes for the profiler. Nil means the system's.
	Clock clock.Clock
	// Shared holds shared keys and signals. Nil gives the crowd one of its own.
	Shared *Shared
	// Sleep says whether agents may sleep through the ticks that could change nothing. By default they may.
	Sleep SleepMode
}

// Crowd is any number of agents that run one tree, each as if it had the tree
// to itself. Call its methods from one goroutine, and not from a leaf.
type Crowd[A any] struct {
	// Agents is yours to read, change and append to between ticks; a new agent
	// starts the tree afresh. Running state goes by index, so do not reorder it, and
	// take agents out with [Crowd.Remove] or [Crowd.RemoveFunc].
	Agents []A

	tree        *Tree[A]
	machine     machine
	savesShared bool
}

// AnyCrowd is a *[Crowd] of any type of agent, as schedulers and tools see it.
type AnyCrowd interface {
	Len() int
	Step() int
	Nodes() []NodeInfo
	Value(agent int) any
	Status(agent int) Status
	Running(agent int) []int
	Blackboard(agent int) []Entry
	Asleep(agent int) bool
	Sleepers(counts []int) []int

	Measure() *Meter
	Watch(*Watch)
	Followed() (agent int, ok bool)
	Events() []Event
	Marked(agent int) bool
	Hit() (Hit, bool)

	SetKey(agent int, name string, value any) error
	Wake(agent int)

	synced() *machine
	at(agent int) *machine
}

// NewCrowd returns a crowd with no agents yet.
func NewCrowd[A any](tree *Tree[A], options Options) *Crowd[A] {
	c := &Crowd[A]{tree: tree, savesShared: true}
	c.start(&sliceAgents[A]{crowd: c}, options)
	return c
}

// NewStoredCrowd returns a crowd whose agents are in a storage of your own.
// Its Agents stays empty. Its saves and snapshots leave those to you, and Options.Shared too if you give one.
func NewStoredCrowd[A any](tree *Tree[A], storage Storage[A], options Options) *Crowd[A] {
	c, agents := &Crowd[A]{tree: tree, savesShared: options.Shared == nil}, &storedAgents[A]{Storage: storage}
	agents.beginStep(1) // Halts between steps need a worker's room too.
	c.start(agents, options)
	return c
}

func (c *Crowd[A]) start(agents agentSource, options Options) {
	m, p := &c.machine, c.tree.program
	m.agents, m.clock, m.sleep.mode = agents, options.Clock, options.Sleep
	m.step, m.stepsPerSecond = options.FirstStep, cmp.Or(options.StepsPerSecond, 60)
	m.seed = p.seedFor(options.Seed)
	m.shared = cmp.Or(options.Shared, &Shared{})
	m.sendings, m.sharedLead = m.shared.settled, max(0, m.shared.step-m.step)
	for _, k := range p.sharedKeys {
		if other := m.shared.current(k.Name); other != nil && other.typ.String() != k.Type {
			m.misuse(fmt.Errorf("the shared key %s is %s in this tree and %v in another, so they do not share it; "+
				"use two keys", k.Name, k.Type, other.typ))
		}
	}
	m.load(p, p.newBlackboard())
	m.settle()
	m.ensureFrames(1)
}

// synced returns the machine, with state for exactly the agents there are now.
func (c *Crowd[A]) synced() *machine {
	m := &c.machine
	size := m.agents.count()
	if 0 < size && size < m.size {
		m.misuse(fmt.Errorf("Crowd.Agents shrank from %d to %d, so whose state is whose is unknown, "+
			"and all have started afresh; take agents out with Crowd.Remove or Crowd.RemoveFunc", m.size, size))
		m.resize(0)
	}
	m.resize(size)
	return m
}

// at is synced, and panics if there is no such agent.
func (c *Crowd[A]) at(agent int) *machine {
	m := c.synced()
	if agent < 0 || agent >= m.size {
		panic(fmt.Sprintf("ai: there is no agent %d in a crowd of %d", agent, m.size))
	}
	return m
}

// Tree is the tree that the crowd runs.
func (c *Crowd[A]) Tree() *Tree[A] { return c.tree }

// Nodes is [Tree.Nodes] of that tree.
func (c *Crowd[A]) Nodes() []NodeInfo { return c.tree.Nodes() }

// Len is the number of agents.
func (c *Crowd[A]) Len() int { return c.machine.agents.count() }

// Step is the number of steps that the crowd has completed.
func (c *Crowd[A]) Step() int { return c.machine.step }

// Tick ticks every agent's tree once and advances the crowd's time by one step.
// A tree that finished starts again. The error, if any, is [Faults]; the tick
// was completed all the same.
func (c *Crowd[A]) Tick() error {
	m := c.synced()
	m.beginStep(1)
	m.tickBlocks(0, 0, blocksFor(m.size))
	return m.endStep(meter.StepTiming{Overlap: 1}, nil).err()
}

// Value is a copy of an agent, for tools that do not know its type.
func (c *Crowd[A]) Value(agent int) any { return c.at(agent).agents.value(agent) }

// Status is what the root last returned for an agent: Failure before its first tick.
func (c *Crowd[A]) Status(agent int) Status {
	m := c.at(agent)
	block, bit := locate(agent)
	words := m.blockWords(block)
	return statusOf(bit, words[rootSucceeded], words[rootRunning])
}

// Running lists the nodes that an agent is running in, as indices of [Tree.Nodes].
func (c *Crowd[A]) Running(agent int) (nodes []int) {
	m := c.at(agent)
	block, bit := locate(agent)
	for _, n := range m.nodes {
		if m.blockWords(block)[n.word]&bit != 0 {
			nodes = append(nodes, n.index)
		}
	}
	return nodes
}

// Reset halts an agent's running actions and gives it a blank state and
// blackboard. The error, if any, is [Faults] from halt hooks.
func (c *Crowd[A]) Reset(agent int) error {
	m := c.at(agent)
	m.halt(locate(agent))
	m.blank(agent)
	return m.takeFaults(nil).err()
}

// Remove halts an agent's running actions and takes it out of Agents, moving the
// last one into its place. The error, if any, is [Faults] from halt hooks.
func (c *Crowd[A]) Remove(agent int) error {
	m := c.at(agent)
	m.halt(locate(agent))
	err := m.takeFaults(nil).err()
	c.Discard(agent)
	return err
}

// Discard is [Crowd.Remove] without the halt, for an agent whose data is already gone.
func (c *Crowd[A]) Discard(agent int) {
	m := c.at(agent)
	last := m.size - 1
	m.move(agent, last)
	m.resize(last)
	if c.Agents != nil {
		c.Agents[agent] = c.Agents[last]
		c.Agents = resized(c.Agents, last)
	}
}

// RemoveFunc removes, as [Crowd.Remove] does, each of Agents for which gone is true.
func (c *Crowd[A]) RemoveFunc(gone func(agent *A) bool) error {
	m := c.synced()
	var faults Faults
	for agent := len(c.Agents) - 1; agent >= 0; agent-- {
		if gone(&c.Agents[agent]) {
			m.halt(locate(agent))
			faults = m.takeFaults(faults)
			c.Discard(agent)
		}
	}
	return m.takeFaults(faults).err()
}

// AddTo adds all agents' running nodes, timers, blackboards, State, random numbers
// and shared keys to a hash. It leaves out the agents themselves.
func (c *Crowd[A]) AddTo(d *digest.Digest) { c.synced().addTo(d) }
