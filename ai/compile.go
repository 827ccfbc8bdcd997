package ai

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/cause"
	"github.com/porta/porta/ai/internal/script"
)

// Limits on a tree with its subtrees expanded. The largest trees in shipped
// games have a few thousand nodes and are a few dozen deep.
const (
	MaxNodes = 20_000
	MaxDepth = 200
)

// Compile checks a tree and readies it for crowds. The declarations tell it of the game's
// data: see [Field], [Key] and [Enum]. The error is a [diag.Problems] that lists every fault.
func Compile[A any](root Node, declarations ...Node) (*Tree[A], error) {
	c := newCompiler(reflect.TypeFor[A]())
	budget := MaxNodes
	if !c.withinLimits(root, root, 1, &budget) {
		return nil, c.problems
	}
	rootScope := c.newScope(nil, "")
	for _, d := range declarations {
		c.declare(d, rootScope)
	}
	c.checkEnumNames(rootScope)
	c.add(root, -1, rootScope)
	c.inferTypes()
	c.settleSlots()
	c.bindPorts()
	c.checkScripts()
	if err := c.problems.Err(); err != nil {
		return nil, err
	}
	c.stateBytes += len(c.nodes)/8 + 8 // A running bit a node, and the generator.
	if c.letsAgentsSleep() {
		c.stateBytes += sleepBytes
	}
	return &Tree[A]{&c.program}, nil
}

type compiler struct {
	program
	agent       reflect.Type
	problems    diag.Problems
	wirings     [][]wiring                 // By node, then port.
	keys        []*slot                    // Every slot, constants too.
	global      map[string]*slot           // Fields and shared keys.
	opaque      map[reflect.Type]valueType // The types that keys have, for a key that a script copies one to.
	anyKey      bool
	sharedTypes map[string]valueType // As other trees have them.
	sortedNames []string             // See gameNames.

	sources         []*source
	parsed          map[string]*script.Script // A subtree's scripts come once for each call.
	hasBrokenScript bool                      // It may be what would have written a key.
}

func newCompiler(agent reflect.Type) *compiler {
	return &compiler{
		program: program{
			scopes:   map[int]*scope{},
			rootKeys: map[string]*slot{},
			enums:    enums{values: map[string]float64{}, members: map[reflect.Type]map[float64]bool{}},
		},
		agent:       agent,
		global:      map[string]*slot{},
		opaque:      map[reflect.Type]valueType{},
		sharedTypes: map[string]valueType{},
		parsed:      map[string]*script.Script{},
	}
}

// withinLimits counts without copying and stops at the limit, so a subtree bomb
// costs no more than the largest tree allowed.
func (c *compiler) withinLimits(root, n Node, depth int, budget *int) bool {
	*budget--
	if *budget < 0 {
		c.problems.Add(
			root.Pos,
			"the tree has more than %d nodes with its subtrees expanded, which is the limit; "+
				"call large subtrees from fewer places",
			MaxNodes,
		)
		return false
	}
	if depth > MaxDepth {
		c.problems.Add(n.Pos, "the tree is more than %d nodes deep with its subtrees expanded, which is the limit; "+
			"flatten it", MaxDepth)
		return false
	}
	for _, child := range n.Children {
		if !c.withinLimits(root, child, depth+1, budget) {
			return false
		}
	}
	return true
}

// add appends n and all below it to the program, and returns n's index.
func (c *compiler) add(n Node, parent int, sc *scope) int {
	if n.kind == nil {
		c.problems = append(c.problems, diag.Problem{Pos: n.Pos, Cause: cause.NoKind{},
			Message: "a zero Node is not a node; make one with a function such as Sequence or Action"})
		n.kind = placeholderKind()
	}
	index := len(c.nodes)
	c.nodes = append(c.nodes, NodeInfo{
		ID: n.ID, Name: n.Name, Category: n.Category(), Attrs: slices.Clone(n.Attrs), Pos: n.Pos, Parent: parent,
	})
	c.kinds = append(c.kinds, n.kind)
	c.canSkip = append(c.canSkip, n.kind.skips || hasScript(n.Attrs, skipIf, while))
	c.checkShape(n)
	if n.Category() == Declaration {
		c.problems.Add(n.Pos, "%s is a declaration, not a node; give it to Compile or to the loader instead", n.ID)
	}

	if n.Category() == SubTreeNode {
		own := n // Its scripts are in the caller's scope, and its other attributes make the callee's.
		own.Attrs = slices.DeleteFunc(slices.Clone(n.Attrs), func(a Attr) bool { return !isScriptAttribute(a) })
		n.Attrs = slices.DeleteFunc(slices.Clone(n.Attrs), isScriptAttribute)
		c.wirings = append(c.wirings, c.wire(own, sc))
		sc = c.enterSubtree(n, sc)
		c.scopes[index] = sc
	} else {
		c.wirings = append(c.wirings, c.wire(n, sc))
	}
	for _, child := range n.Children {
		childIndex := c.add(child, index, sc)
		c.nodes[index].Children = append(c.nodes[index].Children, childIndex)
		c.canSkip[index] = c.canSkip[index] || c.canSkip[childIndex]
	}
	if n.Category() == SubTreeNode {
		c.warnOfUnusedPorts(n, sc)
	}
	return index
}

// placeholderKind takes any ports and children, so that the tree's other faults can be found.
func placeholderKind() *kind {
	return &kind{category: ControlNode, maxChildren: anyNumber, setup: func(s *Setup) rule {
		s.AcceptAnyPorts()
		return alwaysFail
	}}
}

func (c *compiler) checkShape(n Node) {
	k, count := n.kind, len(n.Children)
	if k.agent != nil && k.agent != c.agent {
		c.problems.Add(n.Pos, "%s is written for agents of type %v, and this tree is for %v", n.ID, k.agent, c.agent)
	}
	if count >= k.minChildren && count <= k.maxChildren {
		return
	}
	var wanted string
	switch {
	case k.maxChildren == 0:
		wanted = "is a leaf and takes no children"
	case k.maxChildren == 1:
		wanted = "takes exactly one child"
	case k.maxChildren == anyNumber && k.minChildren > 1:
		wanted = fmt.Sprintf("needs at least %d children", k.minChildren)
	case k.maxChildren == anyNumber:
		wanted = "needs at least one child"
	case k.minChildren == k.maxChildren:
		wanted = fmt.Sprintf("takes exactly %d children", k.maxChildren)
	default:
		wanted = fmt.Sprintf("takes %d or %d children", k.minChildren, k.maxChildren)
	}
	cure := ""
	if k.maxChildren == 1 && count > 1 {
		cure = "; wrap them in a Sequence"
	}
	c.problems.Add(n.Pos, "%s %s, and has %d%s", n.ID, wanted, count, cure)
}
