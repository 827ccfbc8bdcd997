package ai

import "time"

// Watch says what to observe in a crowd. Watching never changes what agents do.
// Any Watch counts every node's ticks exactly and samples their time; see
// [Crowd.TakeStats].
type Watch struct {
	// Follow, if set, is the index of an agent whose [Crowd.Events] are recorded.
	Follow *int
	// Mark, if set, is a node whose agents [Crowd.Marked] tells.
	Mark *int
	// Breakpoints are reported by [Crowd.Hit].
	Breakpoints []Breakpoint
}

// Trigger is a set of things that can happen to an agent at a node.
type Trigger uint8

// The triggers of a breakpoint.
const (
	OnEnter Trigger = 1 << iota // It is ticked while not running there.
	OnFail
	OnHalt
)

// Breakpoint asks to be told when something happens at a node.
type Breakpoint struct {
	Node         int
	On           Trigger
	OnlyFollowed bool
}

// Hit is a breakpoint that an agent set off.
type Hit struct {
	Agent, Node int
	On          Trigger
}

// Event is a node's result for the followed agent, or its being halted.
type Event struct {
	Node   int
	Status Status // Unless Halted.
	Halted bool
}

// NodeStats is what agents did at one node over some steps.
type NodeStats struct {
	// Exact counts, of one agent at one node each.
	Calls, Successes, Running, Halts int64
	// TimedCalls of those calls were timed, and took TimedOwn, not counting the
	// node's children or the reading of the clock. Noise can make it negative.
	TimedCalls int64
	TimedOwn   time.Duration
}

// Failures is the calls that neither succeeded nor were left running.
func (s NodeStats) Failures() int64 { return s.Calls - s.Successes - s.Running }

// Add adds other to s.
func (s *NodeStats) Add(other NodeStats) {
	s.Calls += other.Calls
	s.Successes += other.Successes
	s.Running += other.Running
	s.Halts += other.Halts
	s.TimedCalls += other.TimedCalls
	s.TimedOwn += other.TimedOwn
}

// watch is a Watch as the engine keeps it.
type watch struct {
	on, follows, marks bool
	followed, mark     int
	breakpoints        []Breakpoint
	events             []Event
}

// Watch starts or changes the observation of the crowd; nil stops it, after which
// it costs nothing. The crowd keeps no reference to w.
func (c *Crowd[A]) Watch(w *Watch) {
	m := c.synced()
	was := m.watch
	m.watch = watch{on: w != nil, breakpoints: m.watch.breakpoints[:0], events: m.watch.events}
	if w != nil {
		if m.watch.follows = w.Follow != nil; m.watch.follows {
			m.watch.followed = *w.Follow
		}
		if m.watch.marks = w.Mark != nil; m.watch.marks {
			m.watch.mark = *w.Mark
			if !was.marks || was.mark != *w.Mark {
				m.markRunning(*w.Mark)
			}
		}
		m.watch.breakpoints = append(m.watch.breakpoints, w.Breakpoints...)
	}
	for i := range m.frames {
		if f := &m.frames[i]; f.probe == nil || w == nil {
			f.probe = m.newProbe()
		}
	}
}

// markRunning marks those known to be at a node before any tick has been watched.
func (m *machine) markRunning(node int) {
	word := neverRunning
	if node >= 0 && node < len(m.nodes) {
		word = m.nodes[node].word
	}
	for block := range blocksFor(m.size) {
		words := m.blockWords(block)
		words[marked] = words[word]
	}
}

// TakeStats adds to stats, which has an element for each of [Tree.Nodes], what
// has been counted since the last call. It panics if stats is of another length.
func (c *Crowd[A]) TakeStats(stats []NodeStats) {
	if len(stats) != len(c.tree.Nodes()) {
		panic("ai: TakeStats was given stats for another tree; after Reload, make them anew")
	}
	for i := range c.machine.frames {
		if p := c.machine.frames[i].probe; p != nil {
			for node, counted := range p.stats {
				stats[node].Add(counted)
			}
			clear(p.stats)
		}
	}
}

// Events lists what the followed agent's nodes did in the last step, each as it
// returned or was halted. The slice is good until the next tick.
func (c *Crowd[A]) Events() []Event { return c.machine.watch.events }

// Marked reports whether an agent's latest tick reached the marked node.
// Until the first tick with a new mark, it knows only those running there.
func (c *Crowd[A]) Marked(agent int) bool {
	m := &c.machine
	block, bit := locate(agent)
	return m.watch.marks && agent < m.size && m.words[block*m.stride+marked]&bit != 0
}

// Hit returns the breakpoint set off in the last step by the agent of lowest index.
func (c *Crowd[A]) Hit() (hit Hit, ok bool) {
	for i := range c.machine.frames {
		if p := c.machine.frames[i].probe; p != nil && p.hit.On != 0 && (!ok || p.hit.Agent < hit.Agent) {
			hit, ok = p.hit, true
		}
	}
	return hit, ok
}

func (w *watch) followedIn(block int) mask {
	at, bit := locate(w.followed)
	return bit.when(w.follows && at == block)
}

// moved keeps following the same agent when Remove moves it over another.
func (w *watch) moved(from, to int) {
	switch w.followed {
	case to:
		w.follows = false
	case from:
		w.followed = to
	}
}

// beginStep readies a frame for each worker and drops what the last step observed.
func (m *machine) beginStep(workers int) {
	m.ensureFrames(workers)
	if m.watch.on {
		m.watch.events = m.watch.events[:0]
		for i := range m.frames {
			m.frames[i].probe.hit = Hit{}
		}
	}
}
