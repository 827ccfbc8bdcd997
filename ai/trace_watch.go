package ai

import "slices"

// Watch says what to observe in a crowd. Watching never changes what agents do,
// and tells what it would if none of them slept.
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
	Agent int // -1 if it has been removed since.
	Node  int
	On    Trigger
}

// Event is a node's result for the followed agent, or its being halted.
type Event struct {
	Node   int
	Status Status // Unless Halted.
	Halted bool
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
	if w != nil && was.isWidenedBy(w) {
		m.sleep.wakeAll()
	}
	m.watch = watch{on: w != nil, breakpoints: was.breakpoints[:0], events: was.events}
	for i := range m.frames {
		if p := m.frames[i].probe; p != nil {
			p.followed = 0
		}
	}
	m.observe()
	if w == nil {
		return
	}
	if w.Follow != nil {
		m.watch.follows, m.watch.followed = true, *w.Follow
		m.wake(*w.Follow)
	}
	if w.Mark != nil {
		m.watch.marks, m.watch.mark = true, *w.Mark
		if !was.marks || was.mark != *w.Mark {
			m.markRunning(*w.Mark)
		}
	}
	m.watch.breakpoints = append(m.watch.breakpoints, w.Breakpoints...)
}

// isWidenedBy reports whether a Watch asks about sleepers what only another tick of theirs can tell.
func (was *watch) isWidenedBy(w *Watch) bool {
	return w.Mark != nil && (!was.marks || was.mark != *w.Mark) || !slices.Equal(was.breakpoints, w.Breakpoints)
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

// Followed is the index of the followed agent, which [Crowd.Remove] may have moved.
// It returns false if that agent has been removed.
func (c *Crowd[A]) Followed() (agent int, ok bool) {
	w := &c.machine.watch
	return w.followed, w.follows && w.followed < c.Len()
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
		p := c.machine.frames[i].probe
		if p != nil && c.machine.watch.on && p.hit.On != 0 && (!ok || p.hit.Agent < hit.Agent) {
			hit, ok = p.hit, true
		}
	}
	return hit, ok
}

func (w *watch) followedIn(block int) mask {
	at, bit := locate(w.followed)
	return bit.when(w.follows && at == block)
}

// noteMove keeps track of agents when Remove moves the last over another.
func (m *machine) noteMove(from, to int) {
	moved := func(agent int) int {
		switch agent {
		case to:
			return -1
		case from:
			return to
		}
		return agent
	}
	if !m.watch.on {
		return
	}
	m.watch.followed = moved(m.watch.followed)
	m.watch.follows = m.watch.follows && m.watch.followed >= 0
	for i := range m.frames {
		hit := &m.frames[i].probe.hit
		hit.Agent = moved(hit.Agent)
	}
}

// renumber follows a reload, and drops what was at nodes that have gone.
func (w *watch) renumber(successors []int) {
	successor := func(node int) int {
		if node < 0 || node >= len(successors) {
			return -1
		}
		return successors[node]
	}
	w.mark, w.events = successor(w.mark), w.events[:0]
	for i, b := range w.breakpoints {
		w.breakpoints[i].Node = successor(b.Node)
	}
	w.breakpoints = slices.DeleteFunc(w.breakpoints, func(b Breakpoint) bool { return b.Node < 0 })
}

// forgetLastStep drops what the last step observed.
func (m *machine) forgetLastStep() {
	m.watch.events = m.watch.events[:0]
	for i := range m.frames {
		m.frames[i].probe.hit = Hit{}
	}
}
