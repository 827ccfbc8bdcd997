package debug

import "slices"

// Mark has the crowd tell which agents reach a node, from the next step on; see [ai.Crowd.Marked]. -1 marks none.
func (t *Tree) Mark(node int) {
	t.knowsMarks = t.knowsMarks && node == t.Marked()
	t.marked = nil
	if node >= 0 {
		t.marked = &t.keys[node]
	}
}

// Mark is [Tree.Mark]. In a paused game with a Past, the last step is taken again, to learn who reached the node in it.
func (d *Debugger) Mark(t *Tree, node int) {
	t.Mark(node)
	if node >= 0 && !t.knowsMarks {
		d.Sync()
		d.watchAgain()
	}
}

// Marked is the node that is marked, or -1.
func (t *Tree) Marked() int {
	if t.marked == nil {
		return -1
	}
	return slices.Index(t.keys, *t.marked)
}

// KnowsMarks reports whether a node is marked, and was in the step on show. Until then the crowd's marks are partial.
func (t *Tree) KnowsMarks() bool { return t.knowsMarks && t.Marked() >= 0 }

// noteMarks is for after the game has moved: by a step that was watched, or not.
func (d *Debugger) noteMarks(wasWatched bool) {
	for _, t := range d.trees {
		t.knowsMarks = wasWatched && t.Marked() >= 0
	}
}
