package ai

import "slices"

// An edit tells what the nodes and keys of a tree have become in another. Reloading and loading both go by it.
type edit struct {
	before, after outline
	// successors has, for each node that there was, its index now. It is unpaired for
	// one that has been changed or removed, or that cannot be told from a new twin.
	successors []int

	places    []int             // As align gives them.
	oldScopes map[string]string // By the path of each scope that was there before: its path then.
}

func editOf(before outline, p *program) *edit {
	e := &edit{before: before, after: p.bareOutline(), oldScopes: map[string]string{"": ""}}
	e.places = align(e.before, e.after)
	e.pairCalls([]int{0}, []int{0})
	e.after.setFingerprints(p.fingerprints(e.oldPath))

	found := newPairs()
	olds := e.before.indices()
	news := e.after.indices()
	for strictness := range len(fingerprint{}.matches) {
		e.pair(found, olds, news, func(n *outlineNode) uint64 { return n.matches[strictness] })
	}
	e.successors = slices.Repeat([]int{unpaired}, len(before))
	for from, to := range found.newOf {
		e.successors[from] = to
	}
	return e
}

// pair pairs the free nodes that have one key: first those that stand in each other's place, and
// then those that have moved.
func (e *edit) pair(found pairs, olds, news []int, key func(*outlineNode) uint64) {
	oldKey := func(node int) uint64 { return key(&e.before[node]) }
	newKey := func(node int) uint64 { return key(&e.after[node]) }
	free := found.freeNews(news)
	for _, from := range found.freeOlds(olds) {
		to := e.places[from]
		if _, isFree := slices.BinarySearch(free, to); isFree && oldKey(from) == newKey(to) {
			found.add(from, to)
		}
	}
	pairAlike(found, olds, news, oldKey, newKey)
}

// pairCalls finds the scopes in some branches. Those of twin calls are numbered in order, so an edit may rename them.
func (e *edit) pairCalls(olds, news []int) {
	found := newPairs()
	e.pair(found, e.before.callsAmong(olds), e.after.callsAmong(news), func(n *outlineNode) uint64 {
		return hash(n.id, n.label)
	})
	for from, to := range found.newOf {
		e.oldScopes[e.after[to].scope] = e.before[from].scope
		e.pairCalls(e.before[from].children, e.after[to].children)
	}
}

// oldPath is the path that a key had before the edit. A key of a new call gets one that no key had.
func (e *edit) oldPath(s *slot) string {
	if e.before[0].written == 0 { // The save does not tell its scopes.
		return s.path()
	}
	if scope, wasThere := e.oldScopes[s.scope.path()]; wasThere {
		return scope + s.key
	}
	return "{new}" + s.path()
}

// keepsChild reports whether a node that remembers its child's answer has that child still. It is true of any other.
func (e *edit) keepsChild(from int, k *kind) bool {
	return !k.remembersChild || e.before[from].contents == e.after[e.successors[from]].contents
}

// keepsOrder reports whether a control has its children where they were. It is true of any other node.
func (e *edit) keepsOrder(from int, k *kind) bool {
	isSame := func(was, is int) bool {
		return e.successors[was] == is || e.successors[was] == unpaired && e.before[was].id == e.after[is].id
	}
	return k.category != ControlNode ||
		slices.EqualFunc(e.before[from].children, e.after[e.successors[from]].children, isSame)
}
