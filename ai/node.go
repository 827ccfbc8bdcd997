package ai

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/meter"
)

// Node defines a tree or a part of one. It is a value with no running state:
// use it in any number of places and trees.
type Node struct {
	ID       string // What kind of node it is, and its tag in XML. For a subtree, the tree's ID.
	Name     string // An optional label.
	Doc      string // What this kind of node does, for listings and editors.
	Attrs    []Attr
	Children []Node
	Pos      diag.Pos

	kind *kind
}

// Attr gives a port its value as XML would: a literal, or a blackboard key
// written {key}, {@key} for the agent's root scope, or {=} for the port's name.
type Attr struct {
	Port, Value string
	// Default, on a SubTree, stands in for an empty Value unless the key is text.
	// Groot2 saves a port that was left alone as empty. If Value is a key, Default
	// is for when nothing writes that.
	Default string
	Pos     diag.Pos
	// Written is all of the attribute as it stands in an XML file, from Pos on, so that a fault in
	// a script can be placed.
	Written string
}

// Key returns the blackboard key that the attribute names in braces, if it does. JSON is text.
func (a Attr) Key() (key string, ok bool) {
	value := strings.TrimSpace(a.Value)
	if value == "=" {
		return a.Port, true
	}
	isJSON := strings.Contains(value, `"`) || strings.Contains(value, ": ") || strings.HasPrefix(value, "{'")
	if !strings.HasPrefix(value, "{") || !strings.HasSuffix(value, "}") || isJSON {
		return "", false
	}
	key = strings.TrimSpace(value[1 : len(value)-1])
	if key == "=" {
		return a.Port, true
	}
	return key, true
}

// Category is the part a node plays in a tree.
type Category string

// The categories, named as in BehaviorTree.CPP.
const (
	ActionNode    Category = "Action"
	ConditionNode Category = "Condition"
	ControlNode   Category = "Control"
	DecoratorNode Category = "Decorator"
	SubTreeNode   Category = "SubTree"

	// Declaration is of what [Field], [Key] and their like return. It goes with the leaves that
	// a loader is given, or to [Compile], and never in a tree.
	Declaration Category = "Declaration"
)

// A kind is what all nodes of one ID share.
type kind struct {
	category                 Category
	minChildren, maxChildren int
	agent                    reflect.Type // Nil if the node works for any agent.
	setup                    func(*Setup) rule
	relay                    meter.Relay
	skips                    bool // It can be skipped though no child is.
	remembersChild           bool // What it keeps is of no use once a reload changes its child.
	declaration              *declaration
	promise
}

// build makes the whole rule of a node that has some attributes.
func (k *kind) build(s *Setup, attrs []Attr) rule {
	inner := k.setup(s)
	if k.keepsAwake() && s.IsLive() && s.machine.sleep.on {
		inner = keepingAwake(s.node, inner)
	}
	return s.guard(s.flushing(inner), attrs)
}

const anyNumber = math.MaxInt

func define(category Category, id, doc string, minChildren, maxChildren int, setup func(*Setup) rule) Node {
	k := &kind{category: category, minChildren: minChildren, maxChildren: maxChildren, setup: setup}
	return Node{ID: id, Doc: doc, kind: k}
}

func leaf(id, doc string, setup func(*Setup) rule) Node {
	return define(ActionNode, id, doc, 0, 0, setup)
}

func decorator(id, doc string, child Node, setup func(*Setup) rule) Node {
	return define(DecoratorNode, id, doc, 1, 1, setup).Over(child)
}

func control(id, doc string, children []Node, setup func(*Setup) rule) Node {
	return define(ControlNode, id, doc, 1, anyNumber, setup).Over(children...)
}

// relaying marks a node whose counts the profiler can work out from its children's.
func (n Node) relaying(relay meter.Relay) Node {
	n.kind.relay = relay
	return n
}

func (n Node) skipping() Node {
	n.kind.skips = true
	return n
}

// With returns n with a port set; see [Attr]. It replaces an earlier value.
func (n Node) With(port, value string) Node {
	others := slices.DeleteFunc(slices.Clone(n.Attrs), func(a Attr) bool { return a.Port == port })
	n.Attrs = append(others, Attr{Port: port, Value: value})
	return n
}

// Over returns n with the given children.
func (n Node) Over(children ...Node) Node {
	n.Children = children
	return n
}

// Named returns n with a label.
func (n Node) Named(name string) Node {
	n.Name = name
	return n
}

// Described returns n with its Doc set.
func (n Node) Described(doc string) Node {
	n.Doc = doc
	return n
}

// Category tells what part n plays.
func (n Node) Category() Category {
	if n.kind == nil {
		return ""
	}
	return n.kind.category
}

// Ports lists the ports that n's kind declares.
func (n Node) Ports() []Port {
	var ports []Port
	for _, p := range n.declare(nil).ports {
		if p.implicitKey == "" {
			ports = append(ports, p.Port)
		}
	}
	return ports
}

// declare runs n's setup only to learn what it asks for.
func (n Node) declare(attrs []Attr) *Setup {
	unbound := func(int, port) operand { return operand{} }
	s := &Setup{node: &node{children: make([]*node, len(n.Children))}, bind: unbound}
	n.kind.build(s, attrs)
	return s
}
