package btxml

import (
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

// refusal says why a node of BehaviorTree.CPP is not to be had, or is "" for any other ID.
func refusal(id string) string {
	const lacking, old = " is a BehaviorTree.CPP built-in that is not supported; ", " is a BehaviorTree.CPP v3 name; "
	switch id {
	case "ManualSelector":
		return id + lacking + "use a Switch"
	case "SequenceStar":
		return id + old + "use SequenceWithMemory"
	case "FallbackStar":
		return id + old + "use Fallback"
	case "RetryUntilSuccesful":
		return id + old + "use RetryUntilSuccessful"
	case "SubTreePlus":
		return id + old + "use SubTree"
	case "BlackboardCheckInt", "BlackboardCheckDouble", "BlackboardCheckString", "BlackboardCheckBool":
		return id + old + "use Precondition"
	}
	return ""
}

// modernPort is the v4 name for a v3 port of a built-in node, or "".
func modernPort(n ai.Node, port string) string {
	switch {
	case n.Category() == ai.SubTreeNode && (port == "__shared_blackboard" || port == "__autoremap"):
		return autoremap
	case n.ID == "Parallel" && (port == "success_threshold" || port == "threshold"):
		return "success_count"
	case n.ID == "Parallel" && port == "failure_threshold":
		return "failure_count"
	}
	return ""
}
