package btxml

import (
	"slices"
	"strings"

	"github.com/porta/porta/ai"
)

// IsReserved is true of the basic nodes of BehaviorTree.CPP. Any other built-in node gives way to
// one of yours that has its ID.
func IsReserved(id string) bool {
	switch id {
	case "Sequence", "ReactiveSequence", "SequenceWithMemory", "Fallback", "ReactiveFallback",
		"Parallel", "ParallelAll", "IfThenElse", "WhileDoElse", "Switch2", "Switch3", "Switch4", "Switch5", "Switch6",
		"Inverter", "ForceSuccess", "ForceFailure", "KeepRunningUntilFailure", "Repeat", "RetryUntilSuccessful",
		"Timeout", "Delay", "AlwaysSuccess", "AlwaysFailure", "Sleep", "SetBlackboard":
		return true
	}
	return false
}

// scriptAttribute returns the one that a name spells, or "". It ignores capitals, lest a misspelt
// one pass for an editor's note.
func scriptAttribute(name string) string {
	for _, known := range ai.ScriptAttributes() {
		if strings.EqualFold(name, known) {
			return known
		}
	}
	return ""
}

func isScriptPort(name string) bool {
	return name == "code" || name == "if" || name == "scores" || scriptAttribute(name) != ""
}

// isStandard is true of the built-in nodes that Groot2 knows already.
func isStandard(n ai.Node) bool {
	return !slices.Contains([]string{
		"Selector", "ReactiveSelector", "RandomFallback", "RandomSequence", "UtilitySelector",
		"Cooldown", "Chance", "Throttle", "SendSignal", "OnSignal", "WaitForSignal",
	}, n.ID)
}
