package edit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/porta/porta/ai"
)

// A key's type is found from the text, since the tree may be unfinished and not compile.

// Offer is something that fits a port: a whole value, or a name for a script.
type Offer struct{ Text, Doc string }

var (
	assignmentPattern = regexp.MustCompile(`([@$]?[\pL_][\pL\d_]*)\s*:=\s*(['"]|-?[\d.]|true\b|false\b)?`)
	numberPattern     = regexp.MustCompile(`^(u?int|float)\d*$`)
)

// namesKey is true of a port that takes a key's name with no braces.
func namesKey(p ai.Port) bool { return p.Type == "" && p.Direction == ai.InOutPort }

// keyList has each key once, with its type if anything tells it.
type keyList []ai.Declared

func (l *keyList) add(key ai.Declared) {
	i := slices.IndexFunc(*l, func(k ai.Declared) bool { return k.Name == key.Name })
	if i < 0 {
		*l = append(*l, key)
	} else if (*l)[i].Type == "" {
		(*l)[i].Type = key.Type
	}
}

func (l keyList) typeOf(name string) string {
	for _, key := range l {
		if key.Name == name {
			return key.Type
		}
	}
	return ""
}

// keysIn lists the keys that a branch uses, as its top node would name them.
func keysIn(n *Node) (keys keyList) {
	inner := keysUnder(n)
	isCall := n.Kind.Category == ai.SubTreeNode
	for _, a := range n.Attrs {
		port, _ := n.Kind.Port(a.Port)
		if isCall && port.Type == "" {
			port.Type = inner.typeOf(a.Port)
		}
		for _, key := range keysOfPort(port, a.Value) {
			keys.add(key)
		}
	}
	for _, key := range inner {
		isAutoremapped := n.sharesKeys() && n.Value(key.Name) == "" && key.Name[0] != '_'
		if !isCall || strings.ContainsAny(key.Name[:1], "@$") || isAutoremapped {
			keys.add(key)
		}
	}
	return keys
}

func keysUnder(n *Node) (keys keyList) {
	for _, child := range n.Children {
		for _, key := range keysIn(child) {
			keys.add(key)
		}
	}
	return keys
}

func (n *Node) sharesKeys() bool {
	shares, _ := strconv.ParseBool(strings.TrimSpace(n.Value(autoremap)))
	return shares
}

func keysOfPort(port ai.Port, value string) (keys []ai.Declared) {
	key, isKey := ai.Attr{Port: port.Name, Value: value}.Key()
	switch {
	case port.Type == ScriptType:
		for _, assignment := range assignmentPattern.FindAllStringSubmatch(value, -1) {
			keys = append(keys, ai.Declared{Name: assignment[1], Type: typeOfLiteral(assignment[2])})
		}
	case isKey && key != "":
		keys = append(keys, ai.Declared{Name: key, Type: port.Type})
	case namesKey(port) && strings.TrimSpace(value) != "":
		keys = append(keys, ai.Declared{Name: strings.TrimSpace(value)})
	}
	return keys
}

func typeOfLiteral(start string) string {
	switch start {
	case "":
		return ""
	case `"`, "'":
		return "string"
	case "true", "false":
		return "bool"
	}
	return "float64"
}

// keysAt lists what a node can name: the keys of its scope, the root's, the shared ones, and the game's declarations.
func (w *Workspace) keysAt(n *Node) (keys keyList) {
	scope := n.Parent
	for scope.Parent != nil && (scope.Kind.Category != ai.SubTreeNode || scope.sharesKeys()) {
		scope = scope.Parent
	}
	top, rootPrefix := scope, ""
	for ; top.Parent != nil; top = top.Parent {
		rootPrefix = "@"
	}
	keys = keysUnder(scope)
	for _, port := range scope.Kind.Ports {
		keys.add(ai.Declared{Name: port.Name})
	}
	for _, a := range scope.Attrs {
		if !strings.HasPrefix(a.Port, "_") {
			keys.add(ai.Declared{Name: a.Port})
		}
	}
	for _, key := range keysUnder(top) {
		if !strings.ContainsAny(key.Name[:1], "@$") {
			key.Name = rootPrefix + key.Name
		}
		keys.add(key)
	}
	for _, leaf := range w.game.Leaves() {
		for _, key := range leaf.Declares() {
			if key.IsRootKey {
				key.Name = rootPrefix + strings.TrimPrefix(key.Name, "@")
			}
			keys.add(key)
		}
	}
	return keys
}

func fits(keyType, portType string) bool {
	return keyType == portType || portType == "" || portType == ScriptType || keyType == "" ||
		IsNumber(keyType) && IsNumber(portType)
}

// IsNumber is true of the port types that are Go's own numbers.
func IsNumber(portType string) bool { return numberPattern.MatchString(portType) }

// Offers lists the keys and constants that fit a port of a node.
func (w *Workspace) Offers(n *Node, portName string) (offers []Offer) {
	port, _ := n.Kind.Port(portName)
	if port.Type == "" && n.Kind.Category == ai.SubTreeNode {
		port.Type = keysUnder(n).typeOf(portName)
	}
	var literals []string
	switch {
	case port.Type == "bool" && port.Direction == ai.InputPort || portName == autoremap:
		literals = []string{"true", "false"}
	case strings.HasSuffix(port.Type, "Status") && port.Direction == ai.InputPort:
		literals = []string{"SUCCESS", "FAILURE", "RUNNING", "SKIPPED"}
	}
	for _, literal := range literals {
		offers = append(offers, Offer{literal, "a constant"})
	}
	if n.Parent == nil || portName == autoremap || portName == "name" {
		return offers
	}
	for _, key := range w.keysAt(n) {
		isBare := port.Type == ScriptType || namesKey(port)
		switch {
		case !fits(key.Type, port.Type) || key.ReadOnly && port.Direction != ai.InputPort:
		case key.IsConstant && (isBare || port.Type != ""):
			offers = append(offers, Offer{key.Name, "a constant"})
		case key.IsConstant:
		case isBare:
			offers = append(offers, Offer{key.Name, describeKey(key)})
		default:
			offers = append(offers, Offer{"{" + key.Name + "}", describeKey(key)})
		}
	}
	return offers
}

func describeKey(key ai.Declared) string {
	what := "a key"
	switch key.Name[0] {
	case '@':
		what = "a key of the agent's root tree"
	case '$':
		what = "a shared key"
	}
	if key.Type == "" {
		return what
	}
	return what + ", of type " + key.Type
}
