package ai

import (
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/cespare/xxhash/v2"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/meter"
	"github.com/porta/porta/ai/internal/script"
)

// Tree is a checked behaviour tree for agents of type A. It never changes and
// holds no running state, so any number of crowds and goroutines can share it.
type Tree[A any] struct{ program *program }

// NodeInfo describes one node of a compiled tree. Its slices are shared: do not
// change them.
type NodeInfo struct {
	ID, Name string
	Category Category
	Attrs    []Attr
	Pos      diag.Pos
	Parent   int // -1 for the root.
	Children []int
}

// Label is the node's name if it has one, and otherwise its ID.
func (n NodeInfo) Label() string {
	if n.Name != "" {
		return n.Name
	}
	return n.ID
}

// A program is a tree with its subtrees expanded and its ports resolved.
type program struct {
	nodes    []NodeInfo
	kinds    []*kind
	bindings [][]binding
	slots    []*slot
	scopes   map[int]*scope   // By the SubTree node that opens each.
	rootKeys map[string]*slot // Those of slots that the game can set.
	fields   []string
	canSkip  []bool // By node.
	enums
	groupOf         func(*script.Block, int) int
	groupsMayChange bool // An agent may change its group without being woken.
	sharedKeys      []SharedKey
	stateBytes      int
	warnings        diag.Problems
	unseeded        atomic.Uint64 // How many crowds have been made with no seed.
}

// relay is none for a node whose scripts may answer in its children's place.
func (p *program) relay(index int) meter.Relay {
	if p.nodes[index].HasScriptAttribute() {
		return meter.NoRelay
	}
	return p.kinds[index].relay
}

// seedFor gives crowds of different trees different numbers from one seed, and
// crowds with no seed different numbers from each other.
func (p *program) seedFor(seed uint64) uint64 {
	if seed == 0 {
		seed = scramble(p.unseeded.Add(1))
	}
	for _, n := range p.nodes {
		seed = scramble(seed ^ xxhash.Sum64String(n.ID))
	}
	return seed
}

// Nodes lists the tree's nodes, subtrees expanded, each before its children.
// Everything that speaks of a node by number means its index here.
func (t *Tree[A]) Nodes() []NodeInfo { return t.program.nodes }

// Warnings tell of what the tree says that has no effect.
func (t *Tree[A]) Warnings() diag.Problems { return t.program.warnings.Sorted() }

// BytesPerAgent is about how much memory a crowd needs for each agent's running
// state and blackboard.
func (t *Tree[A]) BytesPerAgent() int { return t.program.stateBytes }

// String lists the tree, one node a line.
func (t *Tree[A]) String() string {
	var out strings.Builder
	depths := make([]int, len(t.Nodes()))
	for i, n := range t.Nodes() {
		if n.Parent >= 0 {
			depths[i] = depths[n.Parent] + 1
		}
		out.WriteString(strings.Repeat("  ", depths[i]) + n.ID)
		if n.Name != "" {
			fmt.Fprintf(&out, " %q", n.Name)
		}
		for _, a := range n.Attrs {
			fmt.Fprintf(&out, " %s=%q", a.Port, a.Value)
		}
		out.WriteByte('\n')
	}
	return out.String()
}
