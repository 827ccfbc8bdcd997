package ai

import (
	"slices"

	"github.com/porta/porta/ai/save"
)

// This file gives a tree's nodes the state of those of a saved tree.

func (l *loading) loadNodes(states [][]column) {
	m, blocks := l.machine, blocksFor(l.size)
	if !l.Reserve(blocks, uintptr(m.stride)*8) {
		return
	}
	l.words = make([]mask, blocks*m.stride)
	l.unpairMisfits(states)

	restarted, kept := make([]mask, blocks), make([]bool, len(m.nodes))
	for from, to := range l.Changes.Nodes {
		node := &l.saved.Nodes[from]
		if to != unpaired {
			kept[to] = true
			l.loadMemory(node, m.nodes[to], states[to])
		} else {
			l.Changes.Dropped = append(l.Changes.Dropped, "the node "+l.edit.before.pathOf(from))
		}
		if node.Running != nil && l.isInPlace(from) {
			l.loadWord(m.nodes[to].word, node.Running)
		} else if node.Running != nil {
			for block, running := range l.Decode[mask](node.Running, blocks) {
				restarted[block] |= running
			}
		}
	}
	for i := range kept {
		if !kept[i] {
			l.startAfresh(i, states[i])
		}
	}
	l.loadWord(rootSucceeded, l.saved.Succeeded)
	l.loadWord(rootRunning, l.saved.Running)
	l.restart(restarted)
}

// unpairMisfits settles which node each saved one now is. One whose state would not fit counts as changed.
func (l *loading) unpairMisfits(states [][]column) {
	l.Changes.Nodes = slices.Clone(l.edit.successors)
	for from, to := range l.edit.successors {
		if to == unpaired {
			continue
		}
		node := &l.saved.Nodes[from]
		n := l.machine.nodes[to]
		k := l.machine.program.kinds[to]
		fits := len(node.Memory) == n.words && (node.Running == nil) == (n.word == neverRunning) &&
			slices.EqualFunc(states[to], node.State, column.fits) &&
			l.edit.keepsChild(from, k) && (n.words == 0 || l.edit.keepsOrder(from, k))
		if !fits {
			l.Changes.Nodes[from] = unpaired
		}
	}
}

// isInPlace reports whether a saved node is still there, under the parent that it had.
func (l *loading) isInPlace(from int) bool {
	to, parent := l.Changes.Nodes[from], l.saved.Nodes[from].Parent
	if to <= 0 || parent < 0 {
		return to == 0 && parent < 0
	}
	return l.machine.program.nodes[to].Parent == l.Changes.Nodes[parent]
}

func (l *loading) loadMemory(node *savedNode, n *node, state []column) {
	for i, memory := range node.Memory {
		l.loadWord(n.firstWord+i, memory)
	}
	for i, c := range state {
		c.decode(l.Decoder, node.State[i], l.size)
	}
}

func (l *loading) loadWord(index int, column *save.Column) {
	for block, word := range l.Decode[mask](column, blocksFor(l.size)) {
		l.words[block*l.machine.stride+index] = word & firstLanes(l.size-block*blockSize)
	}
}

func (l *loading) startAfresh(index int, state []column) {
	for _, c := range state {
		c.resize(l.size)
	}
	l.Changes.Fresh = append(l.Changes.Fresh, "the node "+l.edit.after.pathOf(index))
}

// restart has some agents, by block, running in no node.
func (l *loading) restart(agents []mask) {
	m := l.machine
	for block, restarted := range agents {
		restarted &= firstLanes(l.size - block*blockSize)
		words := l.words[block*m.stride:]
		words[rootRunning] &^= restarted
		for _, n := range m.nodes {
			words[n.word] &^= restarted
		}
		for ; restarted != 0; restarted = restarted.rest() {
			l.Changes.Restarted = append(l.Changes.Restarted, block*blockSize+restarted.lane())
		}
	}
}
