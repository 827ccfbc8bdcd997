package ai

import (
	"reflect"
	"slices"
)

// Reload gives all agents another tree.
//
// If it means the same as the old one, as after an edit to a comment, nothing is
// interrupted. Otherwise running actions are halted and agents start again from
// the root. Nodes that did not change keep their cooldowns and [State], wherever
// they have moved to, unless one cannot be told from a new twin. Blackboard values are kept where
// the new tree has the same key, in the same scope, with the same type. A [Watch] follows its nodes.
//
// Given the very Tree that it is running, the crowd restarts, and only blackboards are kept.
// The error, if any, is [Faults] from halt hooks.
func (c *Crowd[A]) Reload(tree *Tree[A]) error {
	m, old, restart := c.synced(), c.tree.program, tree == c.tree
	c.tree = tree
	if !restart && old.meansTheSameAs(tree.program) {
		m.rebind(tree.program)
		return m.takeFaults(nil).err()
	}
	for block := range blocksFor(m.size) {
		m.halt(block, ^mask(0))
	}
	err := m.takeFaults(nil).err()
	m.replace(tree.program, !restart)
	return err
}

// rebind swaps in a program of the same meaning, and keeps all state.
func (m *machine) rebind(p *program) {
	blackboard := p.inherit(m.program, m.blackboard, (*slot).place, (*slot).place)
	oldNodes, words := m.nodes, m.words
	m.load(p, blackboard)
	m.words = words
	for i, n := range m.nodes {
		n.takeState(oldNodes[i])
	}
	m.eachColumn(func(c column) { c.resize(m.size) })
	if m.meter != nil {
		m.followPlan()
	}
}

// replace swaps in another program, once all agents are halted.
func (m *machine) replace(p *program, keepMemory bool) {
	old, oldNodes, oldWords, oldStride := m.program, m.nodes, m.words, m.stride
	edit := editOf(old.outline(), p)
	m.load(p, p.inherit(old, m.blackboard, (*slot).path, edit.oldPath))
	m.sleep.expectChange()
	for from, to := range edit.successors {
		if to == unpaired || !keepMemory || !edit.keepsChild(from, p.kinds[to]) {
			continue
		}
		was, n := oldNodes[from], m.nodes[to]
		n.takeState(was)
		if n.words == 0 || n.words != was.words || !edit.keepsOrder(from, p.kinds[to]) {
			continue
		}
		for block := range blocksFor(m.size) {
			copy(m.blockWords(block)[n.firstWord:], oldWords[block*oldStride+was.firstWord:][:was.words])
		}
	}
	m.eachColumn(func(c column) { c.resize(m.size) })
	m.watch.renumber(edit.successors)
	if m.meter != nil && old != p {
		m.startMeter()
	} else if m.meter != nil {
		m.followPlan()
	}
}

// takeState gives n the columns of the node that it replaces, unless a leaf of
// the same ID has been rewritten to keep other types.
func (n *node) takeState(old *node) {
	sameType := func(a, b column) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }
	if slices.EqualFunc(n.state, old.state, sameType) {
		for i, c := range n.state {
			c.takeOver(old.state[i])
		}
	}
}

func (p *program) newBlackboard() []column {
	columns := make([]column, len(p.slots))
	for i, s := range p.slots {
		columns[i] = s.typ.newColumn(s.initial)
	}
	return columns
}

// inherit returns a blackboard with those of an old program's columns that still fit.
// A slot takes the column of the one whose oldName is its newName.
func (p *program) inherit(old *program, oldColumns []column, oldName, newName func(*slot) string) []column {
	byName := map[string]*slot{}
	for _, s := range old.slots {
		byName[oldName(s)] = s
	}
	columns := p.newBlackboard()
	for i, s := range p.slots {
		switch was := byName[newName(s)]; {
		case was == nil || was.typ != s.typ:
		case was.initialText() == s.initialText():
			columns[i] = oldColumns[was.index]
		case s.scope.parent == nil: // Its default has changed, which matters only to agents that still have it.
			columns[i].takeChanged(oldColumns[was.index])
		}
	}
	return columns
}
