package edit

import (
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/edit/document"
)

// Outline is a tree as it is now written, faults and all, with its subtrees expanded.
// Its nodes can be edited until [Workspace.Revision] changes.
type Outline struct {
	// Nodes has each before its children. The first stands for the tree itself, and the rest are as
	// [ai.Tree.Nodes] has them.
	Nodes []*Node
	// Elsewhere is the faults that are on none of the nodes.
	Elsewhere diag.Problems
}

// Node is a node of an outline.
type Node struct {
	Kind     Kind
	Name     string
	Attrs    []ai.Attr // Less its ID and name.
	Faults   []string
	Index    int
	Parent   *Node
	Children []*Node
	// File and Line are where it is written.
	File string
	Line int

	focus    Focus
	path     document.Path
	revision int
	// Its children are inside this element of this file: its own, or for a call the callee's. The
	// path is nil if there is none.
	innerFile string
	innerPath document.Path
}

// Outline is that of a tree, which has no nodes if there is no such tree.
func (w *Workspace) Outline(id string) *Outline {
	b := outliner{w: w, kinds: w.nodeKinds(), placed: map[int]bool{}}
	tree, _ := w.index.Root(id)
	if doc, path := w.definition(tree); doc != nil {
		top := b.add(&Node{File: tree.Path, Line: tree.Pos.Line, path: path, focus: Focus{Tree: id}})
		b.expand(top, id, tree)
	}
	for i, fault := range w.faults {
		if !b.placed[i] {
			b.Elsewhere = append(b.Elsewhere, fault)
		}
	}
	return &b.Outline
}

type outliner struct {
	Outline
	w       *Workspace
	kinds   []Kind
	calling []diag.Pos   // The trees being expanded.
	placed  map[int]bool // By fault.
}

func (b *outliner) add(n *Node) *Node {
	n.Index, n.revision = len(b.Nodes), b.w.revision
	b.Nodes = append(b.Nodes, n)
	return n
}

// expand makes a node the call of a tree. One that calls itself, or is past the limits, is left with no children.
func (b *outliner) expand(call *Node, id string, tree btxml.Definition) {
	call.Kind = b.w.callKind(id, tree)
	doc, path := b.w.definition(tree)
	isPastLimits := len(b.Nodes) > ai.MaxNodes || len(call.focus.Route) > ai.MaxDepth
	if doc == nil || slices.Contains(b.calling, tree.Pos) || isPastLimits {
		return
	}
	call.innerFile, call.innerPath = tree.Path, path
	b.placeFaults(call, tree.Path, doc.At(path))
	b.calling = append(b.calling, tree.Pos)
	b.addChildren(call, tree)
	b.calling = b.calling[:len(b.calling)-1]
}

func (b *outliner) addChildren(parent *Node, tree btxml.Definition) {
	for i, e := range b.w.documents[tree.Path].At(parent.innerPath).Children {
		n := b.add(&Node{
			Name: document.Value(e, "name"), Parent: parent, File: tree.Path, Line: e.Pos.Line,
			path: parent.innerPath.Child(i), focus: parent.focusOfChild(i),
		})
		parent.Children = append(parent.Children, n)
		id := document.ID(e)
		for _, a := range e.Attrs {
			if a.Name != "name" && (a.Name != "ID" || id == e.Tag) {
				n.Attrs = append(n.Attrs, ai.Attr{Port: a.Name, Value: a.Value})
			}
		}
		b.placeFaults(n, tree.Path, e)
		if e.Tag == string(ai.SubTreeNode) {
			callee, _ := tree.Callee(id)
			b.expand(n, id, callee)
			continue
		}
		n.Kind = kindIn(b.kinds, id)
		n.innerFile = n.File
		n.innerPath = n.path
		b.addChildren(n, tree)
	}
}

// placeFaults gives a node those that are in an element, and not in one of its children.
func (b *outliner) placeFaults(n *Node, file string, e *btxml.Element) {
	for i, fault := range b.w.faults {
		holds := func(e *btxml.Element) bool { return !isBefore(fault.Pos, e.Pos) && isBefore(fault.Pos, e.EndPos) }
		if holds(e) && !slices.ContainsFunc(e.Children, holds) && fault.Pos.File == b.w.Name(file) {
			n.Faults = append(n.Faults, fault.Message)
			b.placed[i] = true
		}
	}
}

func isBefore(a, b diag.Pos) bool { return a.Line < b.Line || a.Line == b.Line && a.Column < b.Column }

func (n *Node) focusOfChild(index int) Focus { return Focus{n.focus.Tree, n.focus.Route.Child(index)} }

// Focus names the node in a way that outlasts the outline.
func (n *Node) Focus() Focus { return n.focus }

// Place is the node's index among its parent's children.
func (n *Node) Place() int { return slices.Index(n.Parent.Children, n) }

// HasRoom reports whether the node can take another child.
func (n *Node) HasRoom() bool { return n.innerPath != nil && len(n.Children) < n.Kind.MostChildren }

// Tree is the ID of the tree that the node is written in.
func (n *Node) Tree() string {
	for n.Parent != nil {
		n = n.Parent
		if n.Kind.Category == ai.SubTreeNode {
			break
		}
	}
	return n.Kind.ID
}

// Value is that of a port or of "name", or "".
func (n *Node) Value(port string) string {
	if port == "name" {
		return n.Name
	}
	for _, a := range n.Attrs {
		if a.Port == port {
			return a.Value
		}
	}
	return ""
}

// Find is the node that a route leads to, or the nearest that is left. The outline must have nodes.
func (o *Outline) Find(route document.Path) *Node {
	n := o.Nodes[0]
	for _, index := range route {
		if len(n.Children) == 0 {
			break
		}
		n = n.Children[min(index, len(n.Children)-1)]
	}
	return n
}

// Infos gives the nodes in the form that a diagram takes.
func (o *Outline) Infos() []ai.NodeInfo {
	infos := make([]ai.NodeInfo, len(o.Nodes))
	for i, n := range o.Nodes {
		infos[i] = ai.NodeInfo{ID: n.Kind.ID, Name: n.Name, Category: n.Kind.Category, Attrs: n.Attrs, Parent: -1}
		if n.Parent != nil {
			infos[i].Parent = n.Parent.Index
			infos[n.Parent.Index].Children = append(infos[n.Parent.Index].Children, i)
		}
	}
	return infos
}
