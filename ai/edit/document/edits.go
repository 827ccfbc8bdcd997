package document

import (
	"errors"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

// Insert adds a branch, so that a path leads to it.
func (d *Document) Insert(at Path, f Fragment) (*Document, error) { return d.apply(d.insertion(at, f)) }

func (d *Document) insertion(at Path, f Fragment) splice {
	path, index := at.Split()
	parent := d.At(path)
	outer, _ := d.indentAt(parent.Start)
	indent := d.childIndent(parent)
	lines := d.newline() + indent + d.write(f, indent)
	if parent.Inside == parent.End {
		end := len(strings.TrimRight(d.Text[:parent.End-len("/>")], blanks))
		return splice{end, parent.End, ">" + lines + d.newline() + outer + "</" + parent.Tag + ">"}
	}
	end, endsLine := d.lineEnd(after(parent, index))
	switch {
	case endsLine:
		return splice{end, end, lines}
	case len(parent.Children) == 0:
		return splice{end, end, lines + d.newline() + outer}
	}
	return splice{end, end, d.write(f, indent)}
}

// Delete removes a branch. The comments around it stay.
func (d *Document) Delete(path Path) (*Document, error) {
	e := d.At(path)
	return d.apply(d.removal(e.Start, e.End))
}

// Cut removes what [Document.Copy] copies.
func (d *Document) Cut(path Path) (*Document, error) { return d.apply(d.removal(d.withComments(path))) }

// Move takes a branch and its comments to a place, which is given as for Insert before the move.
func (d *Document) Move(from, to Path) (*Document, error) {
	if slices.Equal(from, to.Without(from)) {
		return d, nil
	}
	if from.Holds(to) {
		return nil, errors.New("a branch cannot be moved into itself")
	}
	cut, err := d.Cut(from)
	if err != nil {
		return nil, err
	}
	return cut.Insert(to.Without(from), d.Copy(from))
}

// Wrap puts a branch inside a new node.
func (d *Document) Wrap(path Path, tag string, attrs ...ai.Attr) (*Document, error) {
	e := d.At(path)
	return d.apply(d.overwrite(e.Start, e.End, d.inside(d.fragment(e, e.Start, e.End), tag, attrs...)))
}

// Unwrap removes a node, and leaves what was inside it in its place.
func (d *Document) Unwrap(path Path) (*Document, error) {
	e := d.At(path)
	content := strings.TrimLeft(d.Text[e.Inside:e.Closing], blanks+breaks)
	if content == "" {
		return d.Delete(path)
	}
	from := e.Closing - len(content)
	to := from + len(strings.TrimRight(content, blanks+breaks))
	return d.apply(d.overwrite(e.Start, e.End, d.fragment(e, from, to)))
}

// Replace makes a node one of another kind, with the same children and the attributes that keep is true of.
func (d *Document) Replace(path Path, tag string, keep func(attribute string) bool) (*Document, error) {
	e := d.At(path)
	rename := func(at int) splice { return splice{at, at + len(e.Tag), tag} }
	splices := []splice{rename(e.Start + len("<"))}
	if e.Closing < e.End {
		splices = append(splices, rename(e.Closing+len("</")))
	}
	for _, a := range e.Attrs {
		if !keep(a.Name) {
			splices = append(splices, d.unsetting(a))
		}
	}
	return d.apply(splices...)
}

// Extract makes a branch a tree of its own, after the one that it was in, and calls that with some ports.
func (d *Document) Extract(path Path, id string, ports ...ai.Attr) (*Document, error) {
	e, named := d.At(path), ai.Attr{Port: "ID", Value: id}
	tree := d.insertion(Path{path[0] + 1}, d.inside(d.fragment(e, e.Start, e.End), "BehaviorTree", named))
	if strings.HasPrefix(tree.text, d.newline()) {
		tree.text = d.newline() + tree.text
	}
	call := Node(string(ai.SubTreeNode), append([]ai.Attr{named}, ports...)...)
	return d.apply(d.overwrite(e.Start, e.End, call), tree)
}

// Trees lists the paths of the file's <BehaviorTree> elements.
func (d *Document) Trees() (paths []Path) {
	for i, e := range d.Root.Children {
		if e.Tag == "BehaviorTree" {
			paths = append(paths, Path{i})
		}
	}
	return paths
}

// ID is the kind of node that an element is, however it is spelt, or the tree that it calls.
func ID(e *btxml.Element) string {
	switch ai.Category(e.Tag) {
	case ai.ActionNode, ai.ConditionNode, ai.ControlNode, ai.DecoratorNode, ai.SubTreeNode:
		return Value(e, "ID")
	}
	return e.Tag
}
