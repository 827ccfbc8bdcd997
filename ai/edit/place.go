package edit

import (
	"fmt"

	"github.com/porta/porta/ai/edit/document"
)

// Place is where a node can go: among the children of another, before the one that is at Index now.
type Place struct {
	Parent *Node
	Index  int
}

func (p Place) path() document.Path { return p.Parent.innerPath.Child(p.Index) }

// Check says why a node cannot go there, or returns nil.
func (p Place) Check() error {
	switch id, most := p.Parent.Kind.ID, p.Parent.Kind.MostChildren; {
	case p.Parent.HasRoom():
		return nil
	case most == 0 || len(p.Parent.Children) == 0:
		return fmt.Errorf("%s cannot hold other nodes", id)
	case most == 1:
		return fmt.Errorf("%s holds only one node; first wrap %s in a node that holds several",
			id, p.Parent.Children[0].Kind.ID)
	default:
		return fmt.Errorf("%s holds no more than %d nodes", id, most)
	}
}

// Beside is where a new node goes when one is chosen: into it if it has room, and otherwise after it.
func Beside(n *Node) Place {
	switch {
	case n.HasRoom() || n.Parent == nil && len(n.Children) == 0:
		return Place{n, len(n.Children)}
	case n.Parent == nil:
		return Beside(n.Children[0])
	}
	return Place{n.Parent, n.Place() + 1}
}
