package puzzle

import (
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// OwnSubtrees, among a palette's nodes, lets a solution define subtrees of its own.
const OwnSubtrees = string(ai.SubTreeNode)

const maxSubtrees = 32

// Palette is what a solution may be made of, in the order to offer it in.
type Palette struct {
	Nodes    []string // IDs.
	Subtrees []string // IDs of trees that the starting tree's file includes.
}

// Allows reports whether a node may be used. A Selector is a Fallback by another name.
func (p Palette) Allows(id string) bool {
	plain := func(id string) string { return strings.Replace(id, "Selector", "Fallback", 1) }
	return slices.ContainsFunc(p.Nodes, func(offered string) bool { return plain(offered) == plain(id) })
}

// AllowsPort reports whether a node's port or attribute may be set. A mind cannot make
// its body quicker or sharper, and script attributes come with the Script node.
func (p Palette) AllowsPort(id, port string) bool {
	switch port {
	case "pace", "sight":
		return false
	case "msec":
		return !slices.Contains([]string{"OpenDoor", "ShutDoor", "UnlockDoor"}, id)
	}
	return p.Allows("Script") || !slices.Contains(ai.ScriptAttributes(), port)
}

// check looks at the nodes that are written in the same file as the root.
func (p Palette) check(nodes []ai.NodeInfo, leaves []ai.Node) (problems diag.Problems) {
	own, offered := nodes[0].Pos.File, strings.Join(slices.Concat(p.Nodes, p.Subtrees), ", ")
	for _, n := range nodes {
		if n.Pos.File != own {
			continue
		}
		isSubtree := n.Category == ai.SubTreeNode
		isOwnSubtree := isSubtree && nodes[n.Children[0]].Pos.File == own
		switch {
		case isOwnSubtree && !p.Allows(OwnSubtrees):
			problems.Add(n.Pos, "this puzzle has no subtrees of your own; put the nodes of %s here instead", n.ID)
		case isOwnSubtree:
		case isSubtree && !slices.Contains(p.Subtrees, n.ID), !isSubtree && !p.Allows(n.ID):
			problems.Add(n.Pos, "%s is not in this puzzle's palette; use %s", n.ID, offered)
		}
		for _, a := range n.Attrs {
			if !p.AllowsPort(n.ID, a.Port) && !isDefault(leaves, n.ID, a) {
				problems.Add(n.Pos, "this puzzle does not let you set %s on %s; remove it", a.Port, n.ID)
			}
		}
	}
	return problems
}

// isDefault is for editors that write every port out.
func isDefault(leaves []ai.Node, id string, a ai.Attr) bool {
	i := slices.IndexFunc(leaves, func(n ai.Node) bool { return n.ID == id && n.Category() != ai.Declaration })
	return a.Value == "" || i >= 0 && slices.ContainsFunc(leaves[i].Ports(), func(port ai.Port) bool {
		return port.Name == a.Port && port.Default == a.Value
	})
}
