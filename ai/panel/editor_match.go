package panel

import (
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
)

type liveSource struct {
	shownTree
	running *ai.NodeInfo
}

// liveNodes gives each node of the outline its index in the running tree, or -1. They are matched by
// shape, so that while a tree is unfinished the rest of it keeps its figures.
func (e *Editor) liveNodes(tree *debug.Tree) []int {
	return e.live.Get(liveSource{e.shown, &tree.Nodes[0]}, func() []int {
		written := e.outline.Infos()
		live := slices.Repeat([]int{-1}, len(written))
		if len(written) > 0 {
			matchChildren(live, written, written[0].Children, tree.Nodes, []int{0})
		}
		return live
	})
}

// writtenNode is the inverse of liveNodes. It is -1 if there is none.
func (e *Editor) writtenNode(tree *debug.Tree, live int) int {
	if live < 0 {
		return -1
	}
	return slices.Index(e.liveNodes(tree), live)
}

// matchChildren pairs nodes in order, by kind. A new node is looked through, so wrapping a branch keeps its figures.
// It returns the candidates that are left.
func matchChildren(live []int, written []ai.NodeInfo, children []int, running []ai.NodeInfo, candidates []int) []int {
	candidates = slices.Clone(candidates)
	var added []int
	for _, child := range children {
		i := slices.IndexFunc(candidates, func(node int) bool { return running[node].ID == written[child].ID })
		if i < 0 {
			added = append(added, child)
			continue
		}
		live[child] = candidates[i]
		matchChildren(live, written, written[child].Children, running, running[candidates[i]].Children)
		candidates = slices.Delete(candidates, i, i+1)
	}
	for _, child := range added {
		candidates = matchChildren(live, written, written[child].Children, running, candidates)
	}
	return candidates
}
