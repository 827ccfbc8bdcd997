package btxml

import (
	"slices"
	"strconv"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

const autoremap = "_autoremap"

// call builds a <SubTree>.
func (b *builder) call(e *element, in *body) ai.Node {
	id := e.attr("ID").Value
	if len(e.children) > 0 {
		b.problems.Add(e.pos, "SubTree takes no children, and has %d; put them in the tree that it calls",
			len(e.children))
	}
	if name := e.attr("name"); in.callNames[name.Value] {
		b.problems.Add(name.Pos, "two SubTrees of this tree are named %q; rename one", name.Value)
	} else if name.Value != "" {
		in.callNames[name.Value] = true
	}
	n := ai.SubTree(id, ai.Node{})
	ports := b.portsOf(e, n, "ID")
	if stub, ok := b.missingTree(e, id); ok {
		stub.Attrs = slices.DeleteFunc(ports, func(a ai.Attr) bool { return a.Port == autoremap })
		return stub
	}
	if callee := b.callee(e, id); callee != nil {
		n, ports = n.Over(callee.node), b.withDefaults(e, id, ports)
		in.nodes = min(in.nodes+callee.nodes, MaxParts+1)
		in.parts = min(in.parts+callee.parts, MaxParts+1)
	} else {
		n = placeholder(id)
	}
	n.Attrs = ports
	return n
}

// missingTree returns a leaf to stand for a tree that is nowhere to be found, if a model describes
// it or stubs may be assumed.
func (b *builder) missingTree(e *element, id string) (stub ai.Node, ok bool) {
	if d, _, _ := b.resolve(id); d != nil || id == "" {
		return stub, false
	}
	if described, ok := b.describedTrees[id]; ok {
		return described, true
	}
	if !b.stubs.Assume {
		return stub, false
	}
	stub, err := b.stubs.Leaf(id)
	b.assume(e, id, "the tree %s is nowhere to be found, so it is a stub", id)
	return stub, err == nil
}

// callee builds the tree that a <SubTree> calls, or reports why not and returns nil.
func (b *builder) callee(e *element, id string) *body {
	d, rival, from := b.resolve(id)
	loop := slices.Index(b.chain, d)
	switch {
	case id == "":
		b.problems.Add(e.pos, `SubTree needs a tree to call: add ID="..."`)
	case d == nil && b.view.broken: // It may be in the file that could not be read.
	case d == nil:
		b.problems.Add(e.attr("ID").Pos, "unknown tree %q: define it, or include its file%s", id,
			b.problems.SuggestOrList(id, b.ids(), "the trees here are"))
	case rival != nil:
		b.problems.Add(b.view.pos, "this file includes two replacements of the tree %s, at %v and %v; "+
			"include only one, or replace it here too", id, rival.pos, d.pos)
	case loop >= 0:
		var ids []string
		for _, link := range b.chain[loop:] {
			ids = append(ids, link.id)
		}
		b.problems.Add(e.pos, "subtree cycle: %s -> %s; a tree cannot call itself, so loop with Repeat",
			strings.Join(ids, " -> "), id)
		b.spend(&b.partsBuilt, len(ids), e.pos) // Or long chains could fill memory with messages.
	case len(b.chain) >= ai.MaxDepth:
		b.exceed(e.pos, "the tree is more than %d nodes deep with its subtrees expanded, which is the limit; "+
			"flatten it", ai.MaxDepth)
	default:
		d.isCalled = true
		return from.build(d)
	}
	return nil
}

// withDefaults gives each port the model's default, and adds those that the call leaves out.
func (b *builder) withDefaults(e *element, id string, ports []ai.Attr) []ai.Attr {
	declared, given := b.portsOfTree(id), map[string]bool{}
	for i, a := range ports {
		given[a.Port] = true
		if at, ok := slices.BinarySearchFunc(declared, a, byPort); ok && !isKey(a) {
			ports[i].Default = declared[at].Value
		}
	}
	b.catchMisspelt(id, ports, given)
	autoremaps, _ := strconv.ParseBool(e.attr(autoremap).Value)
	for _, port := range declared {
		switch {
		case given[port.Port]:
		case autoremaps: // The caller's key is meant, but it may have none.
			if port.Value != "" && !isKey(port) && !isNote(port.Port) {
				ports = append(ports, ai.Attr{Port: port.Port, Value: "{=}", Default: port.Value, Pos: port.Pos})
			}
		case port.Value != "":
			if !isKey(port) {
				port.Default = port.Value
			}
			ports = append(ports, port)
		default:
			b.problems.Add(e.pos, `SubTree %s needs the port %s, which has no default in the %s: add %[2]s="..."`,
				id, port.Port, modelTag)
			b.spend(&b.partsBuilt, 1, e.pos)
		}
	}
	return ports
}

func isKey(a ai.Attr) bool {
	_, ok := a.Key()
	return ok
}

// catchMisspelt reports a port that is nearly one which the model declares and the
// call leaves out. A SubTree accepts any port, so the default would quietly apply.
func (b *builder) catchMisspelt(id string, ports []ai.Attr, given map[string]bool) {
	const mostPorts = 64 // Keeps the work for each call small.
	if len(b.portsOfTree(id)) > mostPorts || len(ports) > mostPorts {
		return
	}
	declared, left := map[string]bool{}, []string(nil)
	for _, port := range b.portsOfTree(id) {
		declared[port.Port] = true
		if !given[port.Port] {
			left = append(left, port.Port)
		}
	}
	for _, a := range ports {
		if !declared[a.Port] && !isNote(a.Port) {
			if hint := diag.Suggest(a.Port, left); hint != "" {
				b.problems.Add(a.Pos, "the %s gives SubTree %s no port %q%s", modelTag, id, a.Port, hint)
			}
		}
	}
}
