package ai

// A rule is what one kind of node does. It takes the agents that reach the node,
// never none, and returns those that succeeded and those still running. The rest
// failed.
//
// A rule resets whatever it remembers when an agent enters afresh, so finishing
// and halting need nothing from it.
//
// Functions that make hot rules are marked go:noinline: when Go inlines a function
// it copies its closures, and then inlines nothing into the copies.
type rule func(f *frame, m mask) (success, running mask)

// A node is a tree node bound to a crowd's columns.
type node struct {
	rule     rule
	word     int // Where in a block's words the node's running mask is.
	children []*node
	inputs   []input // Ports whose blackboard values must be checked before the rule runs.
	onHalt   hookLoop
	index    int
}

// A frame is one worker's view of the block that it is ticking.
type frame struct {
	machine *machine
	block   int
	first   int    // The index of the agent in lane 0.
	words   []mask // The block's running masks and other one-bit memories.
	probe   *probe // Nil unless the crowd is watched.

	_ [64]byte // Keeps the next worker's frame off this cache line.
}

// turn identifies the lowest agent of m.
func (f *frame) turn(m mask) Turn { return Turn{f.machine, f.first + m.lane()} }

// running is the agents that the node last returned Running for.
func (n *node) running(f *frame) mask { return f.words[n.word] }

// fresh is the agents of m that enter the node now rather than resume it.
func (n *node) fresh(f *frame, m mask) mask { return m &^ n.running(f) }

// tick runs the node for the agents in m and remembers which are running.
func (n *node) tick(f *frame, m mask) (success, running mask) {
	if m == 0 {
		return 0, 0
	}
	if f.probe != nil && f.probe.timing {
		f.probe.enter()
	}
	admitted := m
	if n.inputs != nil {
		admitted = n.admit(f, m)
	}
	if admitted != 0 {
		success, running = n.rule(f, admitted)
		success &^= running // In case a user's leaf made up a Status.
	}
	if p := f.probe; p != nil {
		p.count(n, m, success, running)
		if p.closely {
			p.leave(f, n, m, success, running)
		}
	}
	f.words[n.word] = f.words[n.word]&^m | running
	return success, running
}

// admit returns the agents of m whose inputs are usable. The others fail.
func (n *node) admit(f *frame, m mask) mask {
	admitted := m
	for i := range n.inputs {
		admitted = n.inputs[i].usable(f, n, admitted)
	}
	n.halt(f, m&^admitted)
	return admitted
}

// halt interrupts the node for those agents of m that are running in it.
func (n *node) halt(f *frame, m mask) {
	if m &= f.words[n.word]; m != 0 {
		n.haltRunning(f, m)
	}
}

func (n *node) haltRunning(f *frame, m mask) {
	n.haltChildren(f, m)
	if n.onHalt != nil {
		n.onHalt(f, m)
	}
	f.words[n.word] &^= m
	if f.probe != nil {
		f.probe.halted(f, n, m)
	}
}

func (n *node) haltChildren(f *frame, m mask) {
	if m == 0 {
		return
	}
	for _, child := range n.children {
		child.halt(f, m)
	}
}
