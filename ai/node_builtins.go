package ai

// Builtins returns one of each built-in node, with no children and no ports
// set, for a loader to fill in. SubTree is not among them: see [SubTree].
func Builtins() []Node {
	var none Node
	nodes := []Node{
		Sequence(), ReactiveSequence(), SequenceWithMemory(), AsyncSequence(), RandomSequence(nil),
		Fallback(), Selector(), ReactiveFallback(), ReactiveSelector(), AsyncFallback(), RandomFallback(nil),
		UtilitySelector("", 0), TryCatch(false),
		Parallel(0, 0), ParallelAll(0), IfThenElse(), WhileDoElse(),
	}
	for cases := minCases; cases <= maxCases; cases++ {
		nodes = append(nodes, Switch("", make([]string, cases)))
	}
	nodes = append(nodes,
		Inverter(none), ForceSuccess(none), ForceFailure(none), KeepRunningUntilFailure(none),
		Repeat(0, none), RetryUntilSuccessful(0, none),
		Timeout(0, none), Delay(0, none), Cooldown(0, none), Chance(0, none), Throttle(0, none),
		Precondition("", 0, none), RunOnce(false, none), SkipUnlessUpdated("", none), WaitValueUpdate("", none),
		LoopInt("", none), LoopBool("", none), LoopDouble("", none), LoopString("", none),
		AlwaysSuccess(), AlwaysFailure(), Sleep(0), SetBlackboard("", ""), UnsetBlackboard(""), WasEntryUpdated(""),
		Script(""), ScriptCondition(""), SendSignal(""), OnSignal("", 0), WaitForSignal(""),
	)
	for i := range nodes {
		nodes[i].Attrs, nodes[i].Children = nil, nil
	}
	return nodes
}
