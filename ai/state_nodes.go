package ai

import (
	"slices"

	"github.com/porta/porta/ai/save"
)

// This file gives a tree's nodes the state of those of a saved tree.

func (l *loading) loadNodes(states [][]column) {
	m, blocks := l.machine, blocksFor(l.size)
	for i, node := range l.saved.Nodes {
		l.Expect(node.Parent < i && (node.Parent >= 0 || i == 0), "its nodes are not a tree")
	}
	if !l.Reserve(blocks, uintptr(m.stride)*8) {
		return
	}
	l.words = make([]mask, blocks*m.stride)
	l.pairNodes(states)

	restarted, kept := make([]mask, blocks), make([]bool, len(m.nodes))
	for from, to := range l.Changes.Nodes {
		node := &l.saved.Nodes[from]
		if to >= 0 {
			kept[to] = true
			l.loadMemory(node, m.nodes[to], states[to])
		} else {
			l.Changes.Dropped = append(l.Changes.Dropped, "the node "+pathOf(from, func(i int) (string, int) {
				return l.saved.Nodes[i].Label, l.saved.Nodes[i].Parent
			}))
		}
		if node.Running != nil && l.isInPlace(from) {
			l.loadWord(m.nodes[to].word, node.Running)
		} else if node.Running != nil {
			for block, running := range save.Decode[mask](l.Decoder, node.Running, blocks) {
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

// pairNodes finds which node each saved one now is.
func (l *loading) pairNodes(states [][]column) {
	p := l.machine.program
	before, after, children := make([]fingerprint, len(l.saved.Nodes)), p.fingerprints(), make([][]int, len(l.saved.Nodes))
	for i, node := range l.saved.Nodes {
		before[i] = fingerprint{node.Contents, node.Matches}
		if node.Parent >= 0 {
			children[node.Parent] = append(children[node.Parent], i)
		}
	}
	l.Changes.Nodes = pairUp(before, after)
	for from, to := range l.Changes.Nodes { // Parents come first, so their children are still as they were paired.
		if to < 0 {
			continue
		}
		node, n := &l.saved.Nodes[from], l.machine.nodes[to]
		hasSameChildren := slices.EqualFunc(children[from], p.nodes[to].Children, func(was, is int) bool {
			return l.Changes.Nodes[was] == is || l.Changes.Nodes[was] < 0 && l.saved.Nodes[was].ID == p.nodes[is].ID
		})
		fits := len(node.Memory) == n.words && (node.Running == nil) == (n.word == neverRunning) &&
			slices.EqualFunc(states[to], node.State, column.fits) &&
			(n.words == 0 || p.nodes[to].Category != ControlNode || hasSameChildren) &&
			(!p.kinds[to].remembersChild || node.Contents == after[to].contents)
		if !fits {
			l.Changes.Nodes[from] = -1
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
	for block, word := range save.Decode[mask](l.Decoder, column, blocksFor(l.size)) {
		l.words[block*l.machine.stride+index] = word & firstLanes(l.size-block*blockSize)
	}
}

func (l *loading) startAfresh(index int, state []column) {
	for _, c := range state {
		c.resize(l.size)
	}
	nodes := l.machine.program.nodes
	l.Changes.Fresh = append(l.Changes.Fresh, "the node "+pathOf(index, func(i int) (string, int) { return nodes[i].Label(), nodes[i].Parent }))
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

// pathOf is the last few labels on the way to a node.
func pathOf(index int, node func(index int) (label string, parent int)) string {
	path, parent := node(index)
	for shown := 1; parent >= 0 && shown < 3; shown++ {
		var label string
		label, parent = node(parent)
		path = label + "/" + path
	}
	return path
}
