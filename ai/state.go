package ai

import "github.com/porta/porta/ai/save"

// Snapshot is a crowd as it was, in memory, for rolling back to. The zero value is ready to be taken.
type Snapshot[A any] struct {
	tree   *Tree[A]
	state  state
	agents []A
	shared *Shared // Nil if the crowd's owner keeps it.
	copier save.Copier
}

// A state is all that a machine remembers. Who sleeps is no part of it: all wake, and fall asleep again.
type state struct {
	counters
	words      []mask
	random     []uint64
	lastTicked []int
	columns    []column // In the order of machine.eachColumn.
}

type counters struct {
	size, step, sendings, sharedLead int
	seed                             uint64
}

func (m *machine) counters() counters {
	return counters{m.size, m.step, m.sendings, m.sharedLead, m.seed}
}

// blankState has columns of the machine's types, and no agents.
func (m *machine) blankState() (s state) {
	m.eachColumn(func(c column) { s.columns = append(s.columns, c.emptyLike()) })
	return s
}

// Bytes is about how much memory the snapshot holds.
func (s *Snapshot[A]) Bytes() int { return s.copier.Bytes }

// Snapshot copies all that [Crowd.Save] would, and notes the tree. It reuses the snapshot's memory.
// The error names a type that cannot be copied, and leaves the snapshot of no use.
func (c *Crowd[A]) Snapshot(into *Snapshot[A]) error {
	into.copier.Begin(true)
	c.SnapshotWith(&into.copier, into)
	return into.copier.End()
}

// SnapshotWith is [Crowd.Snapshot] for a part of a larger one.
func (c *Crowd[A]) SnapshotWith(copier *save.Copier, into *Snapshot[A]) {
	m, s := c.synced(), &into.state
	if into.tree != c.tree {
		into.tree, *s = c.tree, m.blankState()
	}
	s.counters = m.counters()
	copier.CopySlice(&s.words, m.words)
	copier.CopySlice(&s.random, m.random)
	copier.CopySlice(&s.lastTicked, m.lastTicked)
	columns := s.columns
	m.eachColumn(func(own column) {
		columns[0].copyFrom(copier, own)
		columns = columns[1:]
	})
	copier.CopySlice(&into.agents, c.Agents)
	if c.savesShared {
		if into.shared == nil {
			into.shared = &Shared{}
		}
		into.shared.CopyFrom(copier, m.shared)
	}
}

// Restore puts the crowd back as a snapshot has it, with the tree that it had then.
// No hook is called. A [Storage] must be put back too.
func (c *Crowd[A]) Restore(from *Snapshot[A]) {
	copier := &c.machine.copier
	copier.Begin(false)
	c.RestoreWith(copier, from)
	_ = copier.End() // All of it has been copied once already.
}

// RestoreWith is [Crowd.Restore] for a part of a larger snapshot.
func (c *Crowd[A]) RestoreWith(copier *save.Copier, from *Snapshot[A]) {
	if from.tree == nil {
		panic("ai: the snapshot has not been taken; call Snapshot before Restore")
	}
	m, s := &c.machine, &from.state
	if from.tree != c.tree {
		m.resize(0)
		m.replace(from.tree.program, false)
		c.tree = from.tree
	}
	m.size = s.size
	m.step = s.step
	m.sendings = s.sendings
	m.sharedLead = s.sharedLead
	m.seed = s.seed
	copier.CopySlice(&m.words, s.words)
	copier.CopySlice(&m.random, s.random)
	copier.CopySlice(&m.lastTicked, s.lastTicked)
	columns := s.columns
	m.eachColumn(func(own column) {
		own.copyFrom(copier, columns[0])
		columns = columns[1:]
	})
	copier.CopySlice(&c.Agents, from.agents)
	if from.shared != nil {
		m.shared.CopyFrom(copier, from.shared)
	}

	m.sleep.resize(m.size, len(m.nodes))
	m.sleep.wakeAll()
	m.faults = m.faults[:0]
	if m.watch.on {
		m.forgetLastStep()
	}
	if m.watch.marks {
		m.markRunning(m.watch.mark)
	}
}

// CopyFrom makes the keys and signals those of another Shared. It is for the owner of a [Storage].
func (s *Shared) CopyFrom(copier *save.Copier, other *Shared) {
	s.Clear()
	s.sendings = other.sendings
	s.step = other.step
	s.settled = other.settled
	for name, namesakes := range other.keys {
		for _, from := range namesakes {
			k := s.key(name, from.typ)
			k.groups = from.groups
			k.values.copyFrom(copier, from.values)
		}
	}
	for name, from := range other.signals {
		copier.CopySlice(&s.signal(name).latest, from.latest)
	}
}
