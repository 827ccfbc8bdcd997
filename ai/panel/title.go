package panel

import (
	"fmt"
	"strings"

	"github.com/porta/porta/ai"
)

func gist(n ai.NodeInfo) string {
	var port, format string
	switch n.ID {
	case "Script":
		port, format = "code", "%s"
	case "ScriptCondition":
		port, format = "code", "%s ?"
	case "Precondition":
		port, format = "if", "if %s"
	case "SendSignal":
		port, format = "signal", "send %s"
	case "OnSignal":
		port, format = "signal", "heard %s ?"
	case "WaitForSignal":
		port, format = "signal", "wait for %s"
	}
	for _, a := range n.Attrs {
		if a.Port == port && strings.TrimSpace(a.Value) != "" {
			return fmt.Sprintf(format, strings.Join(strings.Fields(a.Value), " "))
		}
	}
	return ""
}

// title is a node's label. A named composite keeps the usual sign of its kind,
// and a node that is all script or signal shows that.
func title(n ai.NodeInfo) string {
	if words := gist(n); words != "" && n.Name == "" {
		return words
	}
	switch {
	case n.Name == "":
		return n.ID
	case strings.Contains(n.ID, "Sequence"):
		return "→ " + n.Name
	case strings.Contains(n.ID, "Fallback") || strings.Contains(n.ID, "Selector"):
		return "? " + n.Name
	}
	return n.Name
}
