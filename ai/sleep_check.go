package ai

import "errors"

// In CheckSleep, agents fall asleep and wake as usual, and are ticked all the same.

// answers is what a node gave each agent of a block in its last tick awake.
type answers struct{ reached, success, running mask }

// A sleepCheck is a frame's part in that.
type sleepCheck struct {
	wouldSleep mask  // Would be asleep, and no fault has been found yet.
	enclosing  *node // The innermost checked node that is being ticked.
}

func (m *machine) answersOf(block int) []answers {
	return m.sleep.answers[block*len(m.nodes):][:len(m.nodes)]
}

func (m *machine) beginCheck(f *frame, asleep mask) {
	f.wouldSleep, f.enclosing = asleep, m.root
	for i := range m.answersOf(f.block) {
		m.answersOf(f.block)[i].reached &= asleep
	}
}

// checked holds a node to its last answer, for the agents that would be asleep.
func checked(n *node, inner rule) rule {
	return func(f *frame, agents mask) (success, running mask) {
		last, outer := &f.machine.answersOf(f.block)[n.index], f.enclosing
		f.brokePromise(outer, agents&^last.reached, "took another way")
		f.enclosing = n
		wasRestless := f.restless
		success, running = inner(f, agents)
		f.enclosing = outer
		f.brokePromise(n, agents&((success^last.success)|(running^last.running)), "gave another result")
		f.brokePromise(n, agents&f.restless&^wasRestless, "changed something, or asked to stay awake,")
		last.reached |= agents
		last.success.assign(agents, success)
		last.running.assign(agents, running)
		return success, running
	}
}

// endCheck returns the agents that were really awake, or have been woken by a fault.
func (m *machine) endCheck(f *frame, ticked, moved mask) (awake mask) {
	f.brokePromise(m.root, moved, "took another way")
	awake, f.wouldSleep = ticked&^f.wouldSleep, 0
	return awake
}

func (f *frame) brokePromise(n *node, agents mask, how string) {
	agents &= f.wouldSleep
	if agents == 0 {
		return
	}
	f.wouldSleep &^= agents
	f.machine.sleep.blocks[f.block].asleep &^= agents
	f.fault(n, agents, errors.New("it "+how+" while the agent would have been asleep, "+
		"so it or a field that it reads is wrongly Steady; "+
		"wait on what it depends on, announce that or Wake the agent when it changes, or take Steady off"))
}
