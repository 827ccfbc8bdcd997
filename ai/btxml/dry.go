package btxml

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/cause"
)

// Stubs says how to load a tree whose nodes you do not all have.
type Stubs struct {
	// Leaf is asked for each unknown leaf. Its error says why there is none.
	Leaf func(id string) (ai.Node, error)
	// Assume has an unknown control or decorator run as a Sequence, and a subtree that is nowhere to
	// be found be asked of Leaf. A key that nothing writes is then no fault, and a main tree is
	// picked if the file chooses none.
	Assume bool
	// Own lists IDs that are leaves of the tree's game, though Porta has a node of that name.
	Own []string
}

// LoadStubbed is [Load] for a dry run. It asks stub for each leaf that is not
// built in; stub's error says why there is none. Trees that the chosen one does
// not call are not compiled, so their leaves need no stubs.
func LoadStubbed[A any](fsys fs.FS, path, id string, stub func(id string) (ai.Node, error)) (*ai.Tree[A], error) {
	tree, _, err := LoadDry[A](Source{FS: fsys, Path: path}, id, Stubs{Leaf: stub})
	return tree, err
}

// LoadDry is [LoadStubbed] with more to say, and with any nodes and declarations that you do have.
// It also returns what it has assumed.
func LoadDry[A any](
	source Source, id string, stubs Stubs, nodes ...ai.Node,
) (tree *ai.Tree[A], assumed diag.Problems, err error) {
	if stubs.Assume {
		nodes = append(nodes[:len(nodes):len(nodes)], ai.AnyKey())
	}
	l := newLoader(source.FS, nodes)
	l.stubs = stubs
	top, own := l.open(source)
	l.yieldBuiltins(own)
	tree, err = compileChosen[A](l, top, own, id)
	if err != nil {
		return nil, nil, err
	}
	for _, warning := range tree.Warnings() {
		if _, isAssumption := warning.Cause.(cause.Unwritten); isAssumption {
			l.assumed = append(l.assumed, warning)
		}
	}
	return tree, l.assumed.Sorted(), nil
}

// yieldBuiltins forgets those that the files' own models describe otherwise, and so mean a node of their game's.
func (l *loader) yieldBuiltins(files []*file) {
	ids := slices.Clone(l.stubs.Own)
	for _, f := range files {
		for _, described := range f.nodes {
			if ours, ok := l.nodes[described.id]; ok && !described.matches(ours) {
				ids = append(ids, described.id)
			}
		}
	}
	for _, id := range ids {
		if l.isBuiltin[id] && !IsReserved(id) {
			delete(l.nodes, id)
		}
	}
}

// isNamesake reports whether an element may be assumed to be another game's node, which only has the ID of
// one that Porta has added: it lacks a port that ours needs, and has nothing like it.
func (l *loader) isNamesake(e *element, n ai.Node) bool {
	if !l.stubs.Assume || !l.isBuiltin[n.ID] || isStandard(n) {
		return false
	}
	return slices.ContainsFunc(n.Ports(), func(p ai.Port) bool {
		return p.Required && !slices.ContainsFunc(e.attrs, func(a ai.Attr) bool {
			return a.Port == p.Name || diag.Suggest(a.Port, []string{p.Name}) != ""
		})
	})
}

// standIn returns what runs in place of an unknown node, or why nothing can.
func (l *loader) standIn(e *element, id string) (ai.Node, error) {
	if len(e.children) == 0 && e.tag != string(ai.ControlNode) && e.tag != string(ai.DecoratorNode) {
		if _, isOurs := l.nodes[id]; isOurs {
			l.assume(e, id, "%s lacks the ports of Porta's node of that name, so it is a stub", id)
		}
		return l.stubs.Leaf(id)
	}
	if !l.stubs.Assume {
		return ai.Node{}, errors.New("it is a control or decorator, and only a leaf can be stubbed by name; " +
			"with a stub for * it runs as a Sequence")
	}
	if len(e.children) == 1 {
		l.assume(e, id, "%s is unknown, so it passes its child's result on", id)
	} else {
		l.assume(e, id, "%s is unknown, so it runs as a Sequence", id)
	}
	return ai.StandIn(id), nil
}

// assumeMain picks the tree that is named as its file is, or else the first that no other calls. It may find none.
func (l *loader) assumeMain(f *file) string {
	called := map[string]bool{}
	for _, d := range f.trees {
		if d.id == f.baseName() {
			l.assumed.Add(d.pos, "no tree is chosen, so it is %s, which has the file's name", d.id)
			return d.id
		}
		for _, id := range d.calls() {
			called[id] = true
		}
	}
	uncalled := slices.DeleteFunc(slices.Clone(f.trees), func(d *definition) bool { return called[d.id] })
	if len(uncalled) == 0 {
		return ""
	}
	l.assumed.Add(uncalled[0].pos, "no tree is chosen, so it is %s, the first that no other calls", uncalled[0].id)
	return uncalled[0].id
}

// assume notes an assumption about an ID, the first time that it is made.
func (l *loader) assume(e *element, id, format string, args ...any) {
	if !l.hasAssumed[id] {
		l.hasAssumed[id] = true
		l.assumed.Add(e.pos, format, args...)
	}
}
