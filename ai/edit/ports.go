package edit

import (
	"slices"
	"strings"

	"github.com/porta/porta/ai"
)

// Settable lists what [Workspace.Set] can give a node: its kind's ports, any others that it has,
// its name, and the scripts.
func (n *Node) Settable() []ai.Port {
	ports := slices.Clone(n.Kind.Ports)
	add := func(name, doc string) {
		port, _ := n.Kind.Port(name)
		port.Doc = doc
		if !slices.ContainsFunc(ports, func(p ai.Port) bool { return p.Name == name }) {
			ports = append(ports, port)
		}
	}
	isCall := n.Kind.Category == ai.SubTreeNode
	for _, a := range n.Attrs {
		switch {
		case strings.HasPrefix(a.Port, "_"): // A script, or another editor's note.
		case isCall:
			add(a.Port, "A key of the subtree.")
		default:
			add(a.Port, n.Kind.ID+" has no such port.")
		}
	}
	if isCall {
		add(autoremap, "If true, the subtree shares its caller's keys.")
	}
	add("name", "A label, shown in place of the node's kind.")
	for _, script := range ai.ScriptAttributes() {
		add(script, scriptDoc(script))
	}
	return ports
}

func scriptDoc(attribute string) string {
	return map[string]string{
		"_failureIf": "If this script is true, fail instead of starting.",
		"_successIf": "If this script is true, succeed instead of starting.",
		"_skipIf":    "If this script is true, skip the node.",
		"_while":     "Run only while this script is true.",
		"_onSuccess": "A script to run when the node succeeds.",
		"_onFailure": "A script to run when the node fails.",
		"_post":      "A script to run when the node finishes.",
		"_onHalted":  "A script to run when the node is halted.",
	}[attribute]
}
