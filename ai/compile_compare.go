package ai

import (
	"fmt"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// This file tells which nodes of an edited tree are as they were.

// meaning spells out what a node does, leaving out its label, its place in a
// file and its children. name tells slots apart.
func (p *program) meaning(index int, name func(*slot) string) string {
	id := p.nodes[index].ID
	if p.nodes[index].Category == SubTreeNode {
		id = "" // A call's arguments show in the nodes that use them.
	}
	text := fmt.Sprintf("%s %q %v", p.nodes[index].Category, id, p.kinds[index].agent)
	describe := func(s *slot) string {
		return fmt.Sprintf(" {%s %v %s %v}", name(s), s.typ, s.initialText(), s.field != nil)
	}
	for _, b := range p.bindings[index] {
		switch {
		case b.source != nil:
			text += " " + b.source.meaning(describe)
		case b.slot != nil:
			text += fmt.Sprint(describe(b.slot), b.via)
		case b.constant != nil:
			text += fmt.Sprintf(" %#v", b.constant.value(0))
		default:
			text += " none"
		}
	}
	return text
}

func (p *program) meansTheSameAs(other *program) bool {
	if len(p.nodes) != len(other.nodes) || !slices.Equal(p.canSkip, other.canSkip) {
		return false
	}
	for i, n := range p.nodes {
		if n.Parent != other.nodes[i].Parent || p.meaning(i, (*slot).place) != other.meaning(i, (*slot).place) {
			return false
		}
	}
	return true
}

// hasSameChildren is true of any decorator: only a control remembers things about each child.
func (p *program) hasSameChildren(index int, other *program, otherIndex int) bool {
	return p.nodes[index].Category != ControlNode ||
		slices.EqualFunc(p.nodes[index].Children, other.nodes[otherIndex].Children, func(a, b int) bool {
			return p.nodes[a].ID == other.nodes[b].ID
		})
}

// A fingerprint is hashes of a node's meaning.
type fingerprint struct {
	contents uint64 // With all below it.
	// matches go from the strictest to the loosest: with its path and all below it,
	// with its subtree calls and all below it, and with its path.
	matches [3]uint64
}

func (p *program) fingerprints() []fingerprint {
	hash := func(parts ...any) uint64 { return xxhash.Sum64String(fmt.Sprintln(parts...)) }
	own := make([]uint64, len(p.nodes))
	paths, calls, contents := slices.Clone(own), slices.Clone(own), slices.Clone(own)
	for i, n := range p.nodes {
		own[i] = hash(n.ID, p.meaning(i, (*slot).path))
		if n.Parent >= 0 {
			parent := p.nodes[n.Parent]
			paths[i], calls[i] = hash(paths[n.Parent], parent.ID), calls[n.Parent]
			if parent.Category == SubTreeNode {
				calls[i] = hash(calls[i], parent.ID)
			}
		}
	}
	prints := make([]fingerprint, len(p.nodes))
	for i, n := range slices.Backward(p.nodes) {
		contents[i] = own[i]
		for _, child := range n.Children {
			contents[i] = hash(contents[i], contents[child])
		}
		prints[i] = fingerprint{
			contents[i],
			[...]uint64{hash(contents[i], paths[i], n.Name), hash(contents[i], calls[i]), hash(own[i], paths[i])},
		}
	}
	return prints
}

// pairUp gives, for each node, its index in an edited program, or -1 if it
// was changed or removed. Nodes that are alike are paired in order.
func pairUp(before, after []fingerprint) []int {
	successors, taken := slices.Repeat([]int{-1}, len(before)), make([]bool, len(after))
	for strictness := range len(fingerprint{}.matches) {
		free := map[uint64][]int{}
		for i, print := range after {
			if !taken[i] {
				free[print.matches[strictness]] = append(free[print.matches[strictness]], i)
			}
		}
		for i, print := range before {
			if alike := free[print.matches[strictness]]; successors[i] < 0 && len(alike) > 0 {
				successors[i], taken[alike[0]] = alike[0], true
				free[print.matches[strictness]] = alike[1:]
			}
		}
	}
	return successors
}
