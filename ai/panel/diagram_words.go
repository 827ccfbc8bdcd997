package panel

import (
	"fmt"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/panel/paint"
)

// gist is the script or signal of a node that has nothing else to it, or "".
func gist(n ai.NodeInfo) string {
	var port, format string
	switch n.ID {
	case "Script":
		port, format = "code", "%s"
	case "ScriptCondition":
		port, format = "code", "%s"
	case "Precondition":
		port, format = "if", "if %s"
	case "SendSignal":
		port, format = "signal", "send %s"
	case "OnSignal":
		port, format = "signal", "heard %s?"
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

// title is a node's label. A node that is all script or signal shows that.
func title(n ai.NodeInfo) string {
	if words := gist(n); words != "" && n.Name == "" {
		return words
	}
	return n.Label()
}

func isSequence(n ai.NodeInfo) bool {
	return n.Category == ai.ControlNode && strings.Contains(n.ID, "Sequence")
}

func isFallback(n ai.NodeInfo) bool {
	return n.Category == ai.ControlNode && (strings.Contains(n.ID, "Fallback") || strings.Contains(n.ID, "Selector"))
}

// standsForTree is true of the top of an outline, which is written nowhere.
func standsForTree(n ai.NodeInfo) bool {
	return n.Category == ai.SubTreeNode && n.Parent < 0 && n.Pos.Line == 0
}

// kindLine goes above the title, and says in plain words what part a node plays, and with which ports.
func kindLine(n ai.NodeInfo) string {
	kind := strings.ToLower(string(n.Category))
	switch {
	case n.Category == "":
		kind = "unknown"
	case standsForTree(n):
		kind = "tree"
	case n.Name != "" || gist(n) != "":
		kind = n.ID
	case isSequence(n):
		kind = manner(n, "runs") + " until one fails"
	case isFallback(n):
		kind = manner(n, "tries") + " until one succeeds"
	}
	for _, a := range n.Attrs {
		if a.Value != "" && a.Value != a.Default && gist(n) == "" && !strings.HasPrefix(a.Port, "_") {
			kind += " · " + portText(a)
		}
	}
	return kind
}

// manner tells the kinds of a sequence or a fallback apart from the plain one.
func manner(n ai.NodeInfo, plain string) string {
	switch {
	case strings.HasPrefix(n.ID, "Reactive"):
		return "rechecks"
	case strings.HasSuffix(n.ID, "WithMemory"):
		return "resumes"
	}
	return plain
}

func portText(a ai.Attr) string {
	value := strings.Join(strings.Fields(a.Value), " ")
	if value == "{"+a.Port+"}" {
		return value
	}
	return a.Port + " " + value
}

func kindFont(zoom float64, color paint.Color) paint.Style { return paint.Font(10.5*zoom, color) }

const faultColor paint.Color = 0xffa9b4ff

// captionColor is that of the kindLine: pale enough to be read on any fill.
func captionColor(n ai.NodeInfo) paint.Color { return kindColor(n).Mix(paint.White, 0.65) }

func kindColor(n ai.NodeInfo) paint.Color {
	switch {
	case isFallback(n):
		return paint.Orange
	case n.Category == ai.ControlNode:
		return paint.Blue
	case n.Category == ai.DecoratorNode:
		return paint.Pink
	case n.Category == ai.ConditionNode:
		return paint.Yellow
	case n.Category == ai.ActionNode:
		return paint.Mint
	}
	return paint.Violet
}
