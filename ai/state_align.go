package ai

import "slices"

// This file finds where each node of a tree stands after an edit, as a diff would, from the root down.
// That is what tells twins apart: nodes which mean the same.

// unpaired is in place of the index of a node that there is no other for.
const unpaired = -1

// align gives, for each node of a tree, the one that stands in its place in an edited tree, or unpaired.
func align(before, after outline) []int {
	places := slices.Repeat([]int{unpaired}, len(before))
	if before[0].written == 0 {
		return places
	}
	were, are := before.likenesses(), after.likenesses()
	var descend func(olds, news []int)
	descend = func(olds, news []int) {
		if len(olds) == 0 || len(news) == 0 {
			return
		}
		for from, to := range alignSiblings(siblings{olds, were}, siblings{news, are}) {
			places[from] = to
			descend(before[from].children, after[to].children)
		}
	}
	descend([]int{0}, []int{0})
	return places
}

// siblings are the children of one node.
type siblings struct {
	nodes      []int
	likenesses []likeness // Of the whole tree.
}

// A setting is a node's likeness, and that of the sibling on one side of it.
type setting struct{ own, beside uint64 }

// settings gives that of each node which is not next to a twin, for a side of -1 or +1.
func (s siblings) settings(strictness, side int) (nodes []int, of func(node int) setting) {
	at := func(place, strictness int) uint64 {
		if place < 0 || place >= len(s.nodes) {
			return 0
		}
		return s.likenesses[s.nodes[place]][strictness]
	}
	settings := map[int]setting{}
	for place, node := range s.nodes {
		own := at(place, strictness)
		if own != at(place-1, strictness) && own != at(place+1, strictness) {
			nodes, settings[node] = append(nodes, node), setting{own, at(place+side, 0)}
		}
	}
	return nodes, func(node int) setting { return settings[node] }
}

func alignSiblings(olds, news siblings) map[int]int {
	found := newPairs()
	for strictness := range len(likeness{}) {
		pairAlike(found, olds.nodes, news.nodes,
			func(node int) uint64 { return olds.likenesses[node][strictness] },
			func(node int) uint64 { return news.likenesses[node][strictness] })

		// A twin has come or gone. The siblings beside them may tell which, unless the two sides disagree.
		bySide := func(side int) pairs {
			votes := newPairs()
			oldNodes, oldSetting := olds.settings(strictness, side)
			newNodes, newSetting := news.settings(strictness, side)
			pairAlike(votes, found.freeOlds(oldNodes), found.freeNews(newNodes), oldSetting, newSetting)
			return votes
		}
		left, right := bySide(-1), bySide(+1)
		found.addUndisputed(left, right)
		found.addUndisputed(right, left)
	}
	return found.newOf
}

// pairs are of nodes from before an edit and after it. No node is in two.
type pairs struct{ newOf, oldOf map[int]int }

func newPairs() pairs { return pairs{map[int]int{}, map[int]int{}} }

func (p pairs) add(from, to int) { p.newOf[from], p.oldOf[to] = to, from }

func (p pairs) freeOlds(nodes []int) []int { return without(nodes, p.newOf) }
func (p pairs) freeNews(nodes []int) []int { return without(nodes, p.oldOf) }

func without(nodes []int, paired map[int]int) []int {
	return slices.DeleteFunc(slices.Clone(nodes), func(node int) bool {
		_, isPaired := paired[node]
		return isPaired
	})
}

// addUndisputed adds each of some pairs for whose nodes another opinion has no other partner.
func (p pairs) addUndisputed(some, other pairs) {
	for from, to := range some.newOf {
		otherTo, hasTo := other.newOf[from]
		_, hasFrom := other.oldOf[to]
		if hasTo && otherTo == to || !hasTo && !hasFrom {
			p.add(from, to)
		}
	}
}

// pairAlike pairs, in order, the free nodes that have one key, if there are as many of them as there were.
func pairAlike[K comparable](p pairs, olds, news []int, oldKey, newKey func(node int) K) {
	were, are := map[K][]int{}, map[K][]int{}
	for _, node := range p.freeOlds(olds) {
		were[oldKey(node)] = append(were[oldKey(node)], node)
	}
	for _, node := range p.freeNews(news) {
		are[newKey(node)] = append(are[newKey(node)], node)
	}
	for key, twins := range were {
		if len(are[key]) == len(twins) {
			for i, from := range twins {
				p.add(from, are[key][i])
			}
		}
	}
}
