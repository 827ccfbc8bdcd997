package ai

import (
	"errors"
	"unsafe"

	"github.com/porta/porta/ai/internal/meter"
	"github.com/porta/porta/ai/internal/script"
)

// A rule is what one kind of node does. It takes the agents that reach the node,
// never none, and returns those that succeeded and those still running. The rest
// failed. An agent in both masks was skipped, so a rule that passes its child's
// result on passes that on too.
//
// A rule resets whatever it remembers when an agent enters afresh, so finishing
// and halting need nothing from it.
//
// Functions that make hot rules are marked go:noinline: when Go inlines a function
// it copies its closures, and then inlines nothing into the copies.
type rule func(f *frame, m mask) (success, running mask)

// A node is a tree node bound to a crowd's columns.
type node struct {
	// What every tick reads comes first, in one cache line.
	rule     rule
	children []*node
	word     int          // Where in a block's words the node's running mask is.
	notice   meter.Rarity // The probe hears of its visits in blocks of a higher rarity.
	counts   bool         // The probe counts its results.
	canSkip  bool         // It, or something below it, can be skipped.
	inputs   []input      // Ports whose blackboard values must be checked before the rule runs.

	index int
	// For the ports of bindIndirectly. refused is a word.
	refreshes []func(*frame, mask) (failed mask)
	outputs   []func(*frame) (refused mask)
	refused   int

	onHalt hookLoop
	writes []column // The keys that its ports and scripts can change.

	// What it remembers of each agent, besides whether that is running.
	firstWord, words int

	// For hidingSkips: a word for each child, and what to give for a skip. skips is this node's
	// word of its parent's, or zero.
	childSkips, skips  int
	skipMeans, skipsAs Status
	state              []column
}

// A frame is one worker's view of the block that it is ticking.
type frame struct {
	machine   *machine
	worker    int
	block     int
	first     int            // The index of the agent in lane 0.
	agents    unsafe.Pointer // To that agent; the others follow it.
	words     []mask         // The block's running masks and other one-bit memories.
	probe     *probe         // Nil unless the crowd is watched or measured.
	rarity    meter.Rarity   // Zero unless some nodes are timed in this block.
	attention uint16         // The rarity, or watchAll: which nodes the probe hears the results of.
	script    script.Block
	restlessness
	sleepCheck
	slept int // The ticks that it has spared in this step.

	_ [64]byte // Keeps the next worker's frame off this cache line.
}

// turn identifies the lowest agent of m.
func (f *frame) turn(m mask) Turn { return Turn{f, f.first + m.lane()} }

// lowestAgent points at the lowest agent of m, in a block that starts at first.
// Compile has checked that the crowd's agents are of type A.
func lowestAgent[A any](first unsafe.Pointer, m mask) *A {
	var agent A
	return (*A)(unsafe.Add(first, uintptr(m.lane())*unsafe.Sizeof(agent)))
}

// running is the agents that the node last returned Running for.
func (n *node) running(f *frame) mask { return f.words[n.word] }

// fresh is the agents of m that enter the node now rather than resume it.
func (n *node) fresh(f *frame, m mask) mask { return m &^ n.running(f) }

// tick runs the node for the agents in m and remembers which are running.
func (n *node) tick(f *frame, m mask) (success, running mask) {
	if m == 0 {
		return 0, 0
	}
	if n.notice < f.rarity {
		f.probe.Enter(n.index)
	}
	admitted := m
	if n.inputs != nil {
		admitted = n.admit(f, m, n.inputs)
	}
	if admitted != 0 {
		success, running = n.rule(f, admitted)
	}
	if success&running != 0 {
		success, running = n.noteSkips(f, success, running)
	}
	if uint16(n.notice) < f.attention {
		f.probe.leave(f, n, m, success, running)
	}
	f.words[n.word] = f.words[n.word]&^m | running&^success
	if n.counts {
		f.probe.count(n, m, success, running)
	}
	if skipped := success & running; skipped != 0 && n.skips != 0 {
		f.words[n.skips] |= skipped
		return success &^ skipped.when(n.skipsAs == Failure), running &^ skipped
	}
	return success, running
}

// tickApart is tick with the skipped agents taken out of the other two masks.
func (n *node) tickApart(f *frame, m mask) (success, running, skipped mask) {
	success, running = n.tick(f, m)
	return success &^ running, running &^ success, success & running
}

func (n *node) noteSkips(f *frame, success, running mask) (mask, mask) {
	skipped := success & running
	if !n.canSkip {
		f.fault(n, skipped, errors.New("a leaf cannot return Skipped; give it a _skipIf instead"))
		n.halt(f, skipped)
		return success &^ skipped, running &^ skipped
	}
	if f.probe != nil {
		f.probe.countSkips(n, skipped)
	}
	return success, running
}

// admit returns the agents of m whose inputs are usable. The others fail.
func (n *node) admit(f *frame, m mask, inputs []input) mask {
	admitted := m
	for i := range inputs {
		admitted = inputs[i].usable(f, n, admitted)
	}
	n.halt(f, m&^admitted)
	return admitted
}

// halt interrupts the node for those agents of m that are running in it.
func (n *node) halt(f *frame, m mask) {
	m &= f.words[n.word]
	if m != 0 {
		n.haltRunning(f, m)
	}
}

func (n *node) haltRunning(f *frame, m mask) {
	f.restless |= m // Even a run that began in this tick, which leaves no trace in the words.
	n.haltChildren(f, m)
	switch {
	case f.probe != nil:
		f.probe.halt(f, n, m)
	case n.onHalt != nil:
		n.onHalt(f, m)
	}
	f.words[n.word] &^= m
}

func (n *node) haltChildren(f *frame, m mask) {
	if m == 0 {
		return
	}
	for _, child := range n.children {
		child.halt(f, m)
	}
}
