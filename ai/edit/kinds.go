package edit

import (
	"math"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/edit/document"
)

const mainAttr, autoremap = "main_tree_to_execute", "_autoremap"

// Kind is something that can be put in a tree: a node, or a call of another tree.
type Kind struct {
	ID, Doc      string
	Category     ai.Category // Empty if the game has no such node.
	Ports        []ai.Port
	MostChildren int
	File         string // Where a tree is defined.
}

// Kinds lists the game's own nodes, then the built-in ones, then the trees.
func (w *Workspace) Kinds() []Kind {
	kinds := w.nodeKinds()
	for _, id := range w.Trees() {
		tree, _ := w.index.Root(id)
		kinds = append(kinds, w.callKind(id, tree))
	}
	return kinds
}

// Kind is the first of [Workspace.Kinds] with an ID.
func (w *Workspace) Kind(id string) Kind { return kindIn(w.Kinds(), id) }

func kindIn(kinds []Kind, id string) Kind {
	if i := slices.IndexFunc(kinds, func(k Kind) bool { return k.ID == id }); i >= 0 {
		return kinds[i]
	}
	return Kind{ID: id, Doc: "The game has no such node.", MostChildren: math.MaxInt}
}

func (w *Workspace) nodeKinds() (kinds []Kind) {
	for _, n := range slices.Concat(w.game.Leaves(), ai.Builtins()) {
		if n.Category() != ai.Declaration && kindIn(kinds, n.ID).Category == "" {
			kinds = append(kinds, Kind{
				ID: n.ID, Doc: n.Doc, Category: n.Category(), Ports: n.Ports(), MostChildren: n.MostChildren(),
			})
		}
	}
	return kinds
}

// definition finds a tree's element.
func (w *Workspace) definition(tree btxml.Definition) (*document.Document, document.Path) {
	if doc := w.documents[tree.Path]; doc != nil {
		for _, path := range doc.Trees() {
			if doc.At(path).Pos == tree.Pos {
				return doc, path
			}
		}
	}
	return nil, nil
}

// callKind describes a tree by the comment above it.
func (w *Workspace) callKind(id string, tree btxml.Definition) Kind {
	k := Kind{ID: id, Category: ai.SubTreeNode, Doc: "Runs the tree " + id + ".", MostChildren: 1, File: tree.Path}
	if doc, path := w.definition(tree); doc != nil {
		if comment, ok := strings.CutPrefix(strings.Join(doc.Copy(path), " "), "<!--"); ok {
			comment, _, _ = strings.Cut(comment, "-->")
			k.Doc = strings.Join(strings.Fields(comment), " ")
		}
	}
	for _, p := range tree.Ports {
		k.Ports = append(k.Ports, ai.Port{
			Name: p.Port, Direction: ai.InputPort, Required: p.Value == "", Default: p.Value,
		})
	}
	return k
}

// Port finds one of the kind's ports.
func (k Kind) Port(name string) (ai.Port, bool) {
	if i := slices.IndexFunc(k.Ports, func(p ai.Port) bool { return p.Name == name }); i >= 0 {
		return k.Ports[i], true
	}
	if slices.Contains(ai.ScriptAttributes(), name) {
		return ai.Port{Name: name, Direction: ai.InputPort, Type: ScriptType}, true
	}
	return ai.Port{Name: name, Direction: ai.InputPort}, false
}

// ScriptType is the type of a port that takes a script.
const ScriptType = "script"

// element is how a new node of the kind is written. Each output goes to a key of its own name, for
// later nodes to be offered.
func (k Kind) element() (tag string, attrs []ai.Attr) {
	if k.Category == ai.SubTreeNode {
		return string(ai.SubTreeNode), []ai.Attr{{Port: "ID", Value: k.ID}}
	}
	for _, p := range k.Ports {
		if p.Direction == ai.OutputPort {
			attrs = append(attrs, ai.Attr{Port: p.Name, Value: "{" + p.Name + "}"})
		}
	}
	return k.ID, attrs
}
