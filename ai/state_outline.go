package ai

import "slices"

// An outline is what it takes to recognise a tree's nodes after an edit. A save has one, as it does not have the tree.
type outline []outlineNode

type outlineNode struct {
	id, label string
	parent    int
	children  []int
	written   uint64 // A hash of its ID, name and attributes. Zero in a save that lacks it.
	scope     string // The path of the one that it opens, if it is a subtree call.
	fingerprint
}

// bareOutline has no fingerprints, which depend on what the keys are called.
func (p *program) bareOutline() outline {
	o := make(outline, len(p.nodes))
	for i, n := range p.nodes {
		o[i] = outlineNode{
			id: n.ID, label: n.Label(), parent: n.Parent, children: n.Children, written: hash(n.ID, n.Name),
		}
		for _, a := range n.Attrs {
			o[i].written += hash(a.Port, a.Value) // In any order.
		}
		if sc := p.scopes[i]; sc != nil {
			o[i].scope = sc.path()
		}
	}
	return o
}

func (o outline) setFingerprints(prints []fingerprint) {
	for i := range o {
		o[i].fingerprint = prints[i]
	}
}

func (p *program) outline() outline {
	o := p.bareOutline()
	o.setFingerprints(p.fingerprints((*slot).path))
	return o
}

// outline is of nodes that are known to come after their parents.
func (saved *SavedCrowd) outline() outline {
	o := make(outline, len(saved.Nodes))
	for i, n := range saved.Nodes {
		o[i] = outlineNode{
			id: n.ID, label: n.Label, parent: n.Parent, written: n.Written, scope: n.Scope,
			fingerprint: fingerprint{n.Contents, n.Matches},
		}
		if n.Parent >= 0 {
			o[n.Parent].children = append(o[n.Parent].children, i)
		}
	}
	return o
}

func (o outline) indices() []int {
	indices := make([]int, len(o))
	for i := range indices {
		indices[i] = i
	}
	return indices
}

// callsAmong lists the outermost subtree calls in some branches.
func (o outline) callsAmong(branches []int) (calls []int) {
	for _, i := range branches {
		if o[i].scope != "" {
			calls = append(calls, i)
		} else {
			calls = append(calls, o.callsAmong(o[i].children)...)
		}
	}
	return calls
}

// pathOf is the last few labels on the way to a node.
func (o outline) pathOf(index int) string {
	path := o[index].label
	for shown := 1; o[index].parent >= 0 && shown < 3; shown++ {
		index = o[index].parent
		path = o[index].label + "/" + path
	}
	return path
}

// A likeness is hashes of how a node is written, from the strictest to the loosest: with all below it,
// with its first child and all below that, alone, and its ID.
type likeness [4]uint64

func (o outline) likenesses() []likeness {
	all := make([]likeness, len(o))
	for i, n := range slices.Backward(o) {
		whole, opening := n.written, n.written
		for place, child := range n.children {
			whole = hash(whole, all[child][0])
			if place == 0 {
				opening = whole
			}
		}
		all[i] = likeness{whole, opening, n.written, hash(n.id)}
	}
	return all
}
