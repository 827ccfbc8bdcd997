package btxml

import (
	"regexp"
	"strings"

	"github.com/porta/porta/ai"
)

const insteadOfScripts = "use a condition leaf, Switch or SetBlackboard"

func isScriptNode(id string) bool {
	return id == "Script" || id == "ScriptCondition" || id == "Precondition"
}

// isScriptAttribute ignores case, lest a misspelt script pass for an editor's note.
func isScriptAttribute(name string) bool {
	switch strings.ToLower(name) {
	case "_failureif", "_successif", "_skipif", "_while", "_onsuccess", "_onfailure", "_onhalted", "_post":
		return true
	}
	return false
}

func scriptRefusal(attribute string) string {
	return attribute + " is a script, and scripts are not supported; " + insteadOfScripts
}

// refusal says why a node of BehaviorTree.CPP is not to be had, or is "" for any other ID.
func refusal(id string) string {
	if isScriptNode(id) {
		return id + " runs a script, and scripts are not supported; " + insteadOfScripts
	}
	const lacking, old = " is a BehaviorTree.CPP built-in that is not supported; ", " is a BehaviorTree.CPP v3 name; "
	switch id {
	case "AsyncSequence", "AsyncFallback":
		return id + lacking + "use " + strings.TrimPrefix(id, "Async")
	case "TryCatch":
		return id + lacking + "use a Fallback"
	case "RunOnce":
		return id + lacking + "put the child in a Sequence, before a Repeat of the rest"
	case "LoopInt", "LoopBool", "LoopDouble", "LoopString":
		return id + lacking + "use Repeat"
	case "UnsetBlackboard", "WasEntryUpdated", "SkipUnlessUpdated", "WaitValueUpdate":
		return id + lacking + "keep a flag with SetBlackboard and test it with Switch2"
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
		return id + old + "use Switch2"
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

var assignmentPattern = regexp.MustCompile(`(@?\w+)\s*:=`)

// scriptOutputs are ports for the keys that a refused script would have made,
// so that their readers are not blamed too.
func scriptOutputs(e *element) (ports []ai.Attr) {
	for _, match := range assignmentPattern.FindAllStringSubmatch(e.attr("code").Value, -1) {
		ports = append(ports, ai.Attr{Port: match[1], Value: "{=}"})
	}
	return ports
}
