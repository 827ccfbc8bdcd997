package ai

// Inverter swaps its child's success and failure.
func Inverter(child Node) Node {
	return rewrite("Inverter", "Swaps the child's success and failure.", child, Failure, Success)
}

// ForceSuccess succeeds when its child finishes, either way.
func ForceSuccess(child Node) Node {
	return rewrite("ForceSuccess", "Succeeds when the child finishes, either way.", child, Success, Success)
}

// ForceFailure fails when its child finishes, either way.
func ForceFailure(child Node) Node {
	return rewrite("ForceFailure", "Fails when the child finishes, either way.", child, Failure, Failure)
}

// KeepRunningUntilFailure starts its child again each step until it fails.
func KeepRunningUntilFailure(child Node) Node {
	const doc = "Runs the child again and again until it fails, then fails."
	return rewrite("KeepRunningUntilFailure", doc, child, Running, Failure)
}

// rewrite is a decorator that only changes its child's result.
//
//go:noinline
func rewrite(id, doc string, child Node, onSuccess, onFailure Status) Node {
	return decorator(id, doc, child, func(s *Setup) rule {
		n := s.node
		return func(f *frame, m mask) (success, running mask) {
			succeeded, unfinished, skipped := n.children[0].tickApart(f, m)
			lost := m &^ (succeeded | unfinished | skipped)
			success = succeeded.when(onSuccess == Success) | lost.when(onFailure == Success)
			if onSuccess == Running { // It goes round again after a skip too.
				return success, unfinished | succeeded | skipped
			}
			return success | skipped, unfinished | skipped
		}
	})
}
