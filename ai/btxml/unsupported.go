package btxml

import (
	"github.com/porta/porta/ai"
)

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
