package btxml

import (
	"maps"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// A builder turns trees into nodes, as seen from one file. A subtree is built
// once and shared by its callers, so nothing is expanded here.
type builder struct {
	*loader
	viewpoint
	replaces bool // Some tree is replaced here, or by a caller.
	bodies   map[*definition]*body
	ports    map[string][]ai.Attr // By tree, as far as they have been asked for.
}

// A viewpoint is a file, and the builder whose tree has called into it from outside.
// That one's replacements go on applying.
type viewpoint struct {
	view   *file
	caller *builder
}

// A body is a built tree, and the size that it would expand to.
type body struct {
	node         ai.Node
	nodes, parts int
	callNames    map[string]bool
}

func (l *loader) builderFor(view *file) *builder { return l.builderAt(viewpoint{view: view}) }

func (l *loader) builderAt(at viewpoint) *builder {
	if l.builders[at] == nil {
		l.builders[at] = &builder{
			loader: l, viewpoint: at, replaces: at.caller != nil || at.view.seesReplacement(),
			bodies: map[*definition]*body{}, ports: map[string][]ai.Attr{},
		}
		l.needed[at.view] = true
		maps.Copy(l.needed, at.view.reaches)
	}
	return l.builders[at]
}

func (b *builder) portsOfTree(id string) []ai.Attr {
	ports, known := b.ports[id]
	if !known {
		found, _ := b.find(id, b.view)
		ports = b.declaredPorts(id, b.view, found == nil)
		b.ports[id] = ports
	}
	return ports
}

// placeholder stands for what has been reported as faulty.
func placeholder(id string) ai.Node { return ai.Node{ID: id} }

func (b *builder) build(d *definition) *body {
	if built := b.bodies[d]; built != nil {
		return built
	}
	built := &body{callNames: map[string]bool{}}
	b.chain = append(b.chain, d)
	tops := b.children(d.element, built)
	b.chain = b.chain[:len(b.chain)-1]

	built.node = placeholder(d.id).Over(tops...)
	if len(tops) == 1 {
		built.node = tops[0]
	}
	if built.nodes > ai.MaxNodes {
		b.exceed(d.pos, "the tree %s has more than %d nodes with its subtrees expanded, which is the limit; "+
			"call large subtrees from fewer places", d.id, ai.MaxNodes)
	}
	b.bodies[d] = built
	return built
}

func (b *builder) children(e *element, in *body) (nodes []ai.Node) {
	for _, child := range e.children {
		if !b.overLimit {
			nodes = append(nodes, b.node(child, in))
		}
	}
	return nodes
}

func (b *builder) node(e *element, in *body) (n ai.Node) {
	switch ai.Category(e.tag) {
	case ai.SubTreeNode:
		n = b.call(e, in)
	case ai.ActionNode, ai.ConditionNode, ai.ControlNode, ai.DecoratorNode:
		n = b.lookUp(e, e.attr("ID").Value)
		n.Attrs, n.Children = b.portsOf(e, n, "ID"), b.children(e, in)
	default:
		n = b.lookUp(e, e.tag)
		n.Attrs, n.Children = b.portsOf(e, n, ""), b.children(e, in)
	}
	n.Name, n.Pos = e.attr("name").Value, e.pos
	parts := partsOf(n)
	in.nodes, in.parts = in.nodes+1, in.parts+parts
	b.spend(&b.partsBuilt, parts, e.pos)
	return n
}

// partsOf is what a node counts for against MaxParts. A script counts by its length, as its compiling does.
func partsOf(n ai.Node) int {
	const scriptBytesInPart = 4
	parts := 1 + len(n.Attrs)
	for _, a := range n.Attrs {
		if isScriptPort(a.Port) {
			parts += len(a.Value) / scriptBytesInPart
		}
	}
	return parts
}

// lookUp returns the node of that ID, or reports why not and returns a placeholder.
func (b *builder) lookUp(e *element, id string) ai.Node {
	if n, ok := b.nodes[id]; ok && !b.isNamesake(e, n) {
		return n
	}
	switch {
	case id == "":
		b.problems.Add(e.pos, `<%s> needs the name of a node: add ID="..."`, e.tag)
	case id == treeTag || id == includeTag || id == modelTag:
		b.problems.Add(e.pos, "<%s> is not a node; move it out of this tree, directly under <root>", id)
	case b.definitions[id] != nil:
		b.problems.Add(e.pos, "%s is a tree, not a node; call it with <SubTree ID=%q/>", id, id)
	case refusal(id) != "":
		b.problems.Add(e.pos, "%s", refusal(id))
	case b.stubs.Leaf == nil:
		b.problems.Add(e.pos, "unknown node %q%s", id, b.problems.Suggest(id, b.nodeIDs))
	default:
		n, err := b.standIn(e, id)
		if err == nil {
			return n
		}
		b.problems.Add(e.pos, "unknown node %q: %v%s", id, err, b.problems.Suggest(id, b.nodeIDs))
	}
	return placeholder(id)
}

// portsOf picks out the attributes of e that are for the compiler. idAttr is
// the one that named the node, if any did.
func (b *builder) portsOf(e *element, n ai.Node, idAttr string) (ports []ai.Attr) {
	isCall := n.Category() == ai.SubTreeNode
	for _, a := range e.attrs {
		modern := modernPort(n, a.Port)
		switch {
		case a.Port == "name" || a.Port == idAttr:
		case scriptAttribute(a.Port) == a.Port:
			ports = append(ports, a)
		case scriptAttribute(a.Port) != "":
			b.problems.Add(a.Pos, "there is no attribute %s; did you mean %q?", a.Port, scriptAttribute(a.Port))
		case modern != "":
			b.problems.Add(a.Pos, "%s is a BehaviorTree.CPP v3 name; use %s", a.Port, modern)
			a.Port = modern
			ports = append(ports, a)
		case isCall && diag.Suggest(a.Port, []string{autoremap}) != "":
			b.problems.Add(a.Pos, "SubTree has no attribute %q; did you mean %q?", a.Port, autoremap)
		case !isNote(a.Port) || isCall && a.Port == autoremap:
			ports = append(ports, a)
		}
	}
	return ports
}
