package ai

import (
	"fmt"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// This file tells whether two nodes mean the same.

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

// A fingerprint is hashes of a node's meaning.
type fingerprint struct {
	contents uint64 // With all below it.
	// matches go from the strictest to the loosest: with its path and all below it,
	// with its subtree calls and all below it, and with its path.
	matches [3]uint64
}

func hash(parts ...any) uint64 { return xxhash.Sum64String(fmt.Sprintln(parts...)) }

// fingerprints are by node. Saves hold them, so what goes into them must not change.
func (p *program) fingerprints(name func(*slot) string) []fingerprint {
	own := make([]uint64, len(p.nodes))
	paths := slices.Clone(own)
	calls := slices.Clone(own)
	contents := slices.Clone(own)
	for i, n := range p.nodes {
		own[i] = hash(n.ID, p.meaning(i, name))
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
