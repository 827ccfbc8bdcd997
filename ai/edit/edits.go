package edit

import (
	"errors"
	"fmt"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/edit/document"
)

// An edit that returns an error has changed nothing. One that leaves a tree unfinished returns
// none; see [Workspace.Faults].

func (w *Workspace) checkFresh(n *Node) error {
	if n.revision != w.revision {
		return errors.New("the tree has changed since that node was chosen; choose it again")
	}
	return nil
}

// checkBranch refuses the node that stands for the whole tree.
func (w *Workspace) checkBranch(n *Node) error {
	if n.Parent == nil {
		return errors.New("that is the tree itself; choose one of its nodes")
	}
	return w.checkFresh(n)
}

type editing func(*document.Document) (*document.Document, error)

func (w *Workspace) editFile(file string, before, after Focus, edit editing) error {
	edited, err := edit(w.documents[file])
	if err != nil {
		return err
	}
	return w.commit(step{[]change{w.changeTo(file, edited.Bytes())}, before, after})
}

func (w *Workspace) editBranch(n *Node, edit editing) error {
	if err := w.checkBranch(n); err != nil {
		return err
	}
	return w.editFile(n.File, n.focus, n.focus, edit)
}

// Add puts a new node in a place.
func (w *Workspace) Add(to Place, k Kind) error {
	tag, attrs := k.element()
	return w.Paste(to, document.Node(tag, attrs...))
}

// Copy is a branch, for pasting in any tree.
func (w *Workspace) Copy(n *Node) (document.Fragment, error) {
	if err := w.checkBranch(n); err != nil {
		return nil, err
	}
	return w.documents[n.File].Copy(n.path), nil
}

// Paste puts a branch in a place.
func (w *Workspace) Paste(to Place, branch document.Fragment) error {
	if err := errors.Join(w.checkFresh(to.Parent), to.Check()); err != nil {
		return err
	}
	insert := func(d *document.Document) (*document.Document, error) { return d.Insert(to.path(), branch) }
	return w.editFile(to.Parent.innerFile, to.Parent.focus, to.Parent.focusOfChild(to.Index), insert)
}

// Delete removes a branch.
func (w *Workspace) Delete(n *Node) error {
	return w.editBranch(n, func(d *document.Document) (*document.Document, error) { return d.Delete(n.path) })
}

// Cut removes a branch with the comments that [Workspace.Copy] takes.
func (w *Workspace) Cut(n *Node) error {
	return w.editBranch(n, func(d *document.Document) (*document.Document, error) { return d.Cut(n.path) })
}

// CheckMove says why a branch cannot be moved to a place, or returns nil.
func (w *Workspace) CheckMove(n *Node, to Place) error {
	if err := w.checkBranch(n); err != nil || to.Parent == n.Parent {
		return err
	}
	if n.focus.Route.Holds(to.Parent.focus.Route) {
		return errors.New("a branch cannot be moved into itself")
	}
	return errors.Join(w.checkFresh(to.Parent), to.Check())
}

// Move takes a branch to a place, which may be in a subtree of another file.
func (w *Workspace) Move(n *Node, to Place) error {
	if err := w.CheckMove(n, to); err != nil {
		return err
	}
	after := to.Parent.focusOfChild(to.Index)
	after.Route = after.Route.Without(n.focus.Route)
	if to.Parent.innerFile == n.File {
		move := func(d *document.Document) (*document.Document, error) { return d.Move(n.path, to.path()) }
		return w.editFile(n.File, n.focus, after, move)
	}
	source, target := w.documents[n.File], to.Parent.innerFile
	cut, cutErr := source.Cut(n.path)
	pasted, err := w.documents[target].Insert(to.path(), source.Copy(n.path))
	if err := errors.Join(cutErr, err); err != nil {
		return err
	}
	return w.commit(step{[]change{w.changeTo(n.File, cut.Bytes()), w.changeTo(target, pasted.Bytes())}, n.focus, after})
}

// CanWrap reports whether a node of the kind has children of its own.
func (k Kind) CanWrap() bool { return k.MostChildren > 0 && k.Category != ai.SubTreeNode }

// Wrap puts a branch inside a new node.
func (w *Workspace) Wrap(n *Node, k Kind) error {
	if !k.CanWrap() {
		return fmt.Errorf("%s cannot hold other nodes", k.ID)
	}
	tag, attrs := k.element()
	return w.editBranch(n, func(d *document.Document) (*document.Document, error) {
		return d.Wrap(n.path, tag, attrs...)
	})
}

// Unwrap removes a node, and leaves its children in its place.
func (w *Workspace) Unwrap(n *Node) error {
	if !n.Kind.CanWrap() {
		return fmt.Errorf("%s wraps nothing", n.Kind.ID)
	}
	return w.editBranch(n, func(d *document.Document) (*document.Document, error) { return d.Unwrap(n.path) })
}

// CanBecome reports whether a node of another kind could keep this one's children.
func (n *Node) CanBecome(k Kind) bool {
	return n.Kind.Category == ai.SubTreeNode || len(n.Children) == 0 || k.CanWrap() && len(n.Children) <= k.MostChildren
}

// Replace makes a node one of another kind. It keeps its children, name, scripts and notes, and the
// ports that both kinds have.
func (w *Workspace) Replace(n *Node, k Kind) error {
	if !n.CanBecome(k) {
		return fmt.Errorf("%s has no room for the nodes in %s; move or delete them first", k.ID, n.Kind.ID)
	}
	tag, attrs := k.element()
	isCall := k.Category == ai.SubTreeNode
	keep := func(attribute string) bool {
		_, isPort := k.Port(attribute)
		if attribute == "ID" || attribute == autoremap {
			return isCall
		}
		return isPort || attribute == "name" || strings.HasPrefix(attribute, "_") || strings.Contains(attribute, ":")
	}
	return w.editBranch(n, func(d *document.Document) (*document.Document, error) {
		d, err := d.Replace(n.path, tag, keep)
		for _, a := range attrs {
			if err == nil && n.Value(a.Port) == "" {
				d, err = d.Set(n.path, a.Port, a.Value)
			}
		}
		return d, err
	})
}

// Set gives a node a port, a script or a "name". An empty value removes it.
func (w *Workspace) Set(n *Node, port, value string) error {
	return w.editBranch(n, func(d *document.Document) (*document.Document, error) {
		if value == "" {
			return d.Unset(n.path, port)
		}
		return d.Set(n.path, port, value)
	})
}
