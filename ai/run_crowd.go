package ai

import (
	"cmp"
	"fmt"
)

// Options are the settings of a crowd. The zero value is fine.
type Options struct {
	// Seed decides all that is random.
	Seed uint64
	// StepsPerSecond relates timers to steps. Zero means 60.
	StepsPerSecond int
	// FirstStep is the step count to start from, for a crowd that joins a running game.
	FirstStep int
}

// Crowd is any number of agents that run one tree, each as if it had the tree
// to itself. Call its methods from one goroutine, and not from a leaf.
type Crowd[A any] struct {
	// Agents is yours to read, change and append to between ticks; a new agent
	// starts the tree afresh. Running state goes by index, so take agents out with
	// [Crowd.Remove]. The slice may be a view of storage that you manage, such as
	// an ECS column: then mirror its moves with [Crowd.CopyState] and [Crowd.Forget].
	Agents []A

	tree    *Tree[A]
	machine machine
}

// NewCrowd returns a crowd with no agents yet.
func NewCrowd[A any](tree *Tree[A], options Options) *Crowd[A] {
	c := &Crowd[A]{tree: tree}
	m := &c.machine
	m.agents, m.describe = &c.Agents, c.describe
	m.warm = func(from, to int) { warm(c.Agents[from:to]) }
	m.seed, m.step, m.stepsPerSecond = scramble(options.Seed), options.FirstStep, cmp.Or(options.StepsPerSecond, 60)
	m.load(tree.program)
	return c
}

// synced returns the machine, with state for exactly the agents there are now.
func (c *Crowd[A]) synced() *machine {
	c.machine.resize(len(c.Agents))
	return &c.machine
}

func (c *Crowd[A]) describe(agent int) string {
	if named, ok := any(&c.Agents[agent]).(fmt.Stringer); ok {
		return named.String()
	}
	return fmt.Sprint("agent ", agent)
}

// Tree is the tree that the crowd runs.
func (c *Crowd[A]) Tree() *Tree[A] { return c.tree }

// Tick ticks every agent's tree once and advances the crowd's time by one step.
// A tree that finished starts again. The error, if any, is [Faults]; the tick
// was completed all the same.
func (c *Crowd[A]) Tick() error {
	m := c.synced()
	m.beginStep(1)
	m.tickBlocks(0, 0, blocksFor(m.size))
	m.step++
	return m.takeFaults(nil).err()
}

// Status is what the root last returned for an agent: Failure before its first tick.
func (c *Crowd[A]) Status(agent int) Status {
	m := c.at(agent)
	block, bit := locate(agent)
	words := m.blockWords(block)
	return statusOf(bit, words[rootSucceeded], words[m.root.word])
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

// at is synced, and panics as a slice does if there is no such agent.
func (c *Crowd[A]) at(agent int) *machine {
	_ = &c.Agents[agent]
	return c.synced()
}

// Reset halts an agent's running actions and gives it a blank state and
// blackboard. The error, if any, is [Faults] from halt hooks.
func (c *Crowd[A]) Reset(agent int) error {
	m := c.at(agent)
	m.halt(locate(agent))
	m.blank(agent)
	return m.takeFaults(nil).err()
}

// Remove resets an agent and takes it out of Agents, moving the last one into its place.
func (c *Crowd[A]) Remove(agent int) error {
	err := c.Reset(agent)
	last := len(c.Agents) - 1
	c.CopyState(agent, c, last)
	c.machine.watch.moved(last, agent)
	c.Agents[agent] = c.Agents[last]
	c.Agents = resized(c.Agents, last)
	c.synced()
	return err
}

// Forget gives an agent a blank state and halts nothing: for when the state at
// that index was somebody else's.
func (c *Crowd[A]) Forget(agent int) { c.at(agent).blank(agent) }

// CopyState gives an agent the running state and blackboard of source's agent
// from, and halts nothing. Timers carry over if both crowds have the same step
// count. It panics unless they run the same Tree.
func (c *Crowd[A]) CopyState(agent int, source *Crowd[A], from int) {
	if source.tree != c.tree {
		panic("ai: CopyState between crowds that run different trees; Reset the agent and Forget its new place instead")
	}
	c.at(agent).copyAgent(agent, source.at(from), from)
}

// Reload halts every running action and starts all agents on another tree.
// Blackboard values are kept where the new tree has the same key, in the same
// scope, with the same type. Node numbers change, so [Crowd.Watch] is switched off.
// The error, if any, is [Faults] from halt hooks.
func (c *Crowd[A]) Reload(tree *Tree[A]) error {
	m := c.synced()
	for block := range blocksFor(m.size) {
		m.halt(block, ^mask(0))
	}
	err := m.takeFaults(nil).err()
	c.tree = tree
	m.load(tree.program)
	return err
}

// Entry is a value on an agent's blackboard.
type Entry struct {
	Key   string // After the subtree calls that lead to its scope: "Fetch/Walk#2/target".
	Value any
}

// Blackboard lists the values that an agent has set.
func (c *Crowd[A]) Blackboard(agent int) []Entry {
	m := c.at(agent)
	block, bit := locate(agent)
	var entries []Entry
	for i, column := range m.blackboard {
		if column.written(block)&bit != 0 {
			entries = append(entries, Entry{m.program.slots[i].path(), column.value(agent)})
		}
	}
	return entries
}
