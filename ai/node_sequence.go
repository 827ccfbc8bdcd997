package ai

import "github.com/porta/porta/ai/internal/meter"

// A sequence goes on while its children succeed and a fallback while they fail.
// Each rule here serves both: goOn is the result that leads to the next child.

// Sequence ticks its children in order until one fails. It resumes at a running child.
func Sequence(children ...Node) Node {
	const doc = "Runs children in order until one fails. Resumes at the running child."
	return control("Sequence", doc, children, inOrder(Success)).relaying(meter.Sequence)
}

// Fallback ticks its children in order until one succeeds. It resumes at a running child.
func Fallback(children ...Node) Node {
	const doc = "Tries children in order until one succeeds. Resumes at the running child."
	return control("Fallback", doc, children, inOrder(Failure)).relaying(meter.Fallback)
}

// Selector is the other common name for [Fallback].
func Selector(children ...Node) Node {
	const doc = "Another name for Fallback."
	return control("Selector", doc, children, inOrder(Failure)).relaying(meter.Fallback)
}

// ReactiveSequence is a [Sequence] that starts from its first child every tick,
// so an earlier child can interrupt a running one.
func ReactiveSequence(children ...Node) Node {
	const doc = "A Sequence that rechecks earlier children every tick and halts a later one that they overrule."
	return control("ReactiveSequence", doc, children, reactive(Success)).relaying(meter.Sequence)
}

// ReactiveFallback is a [Fallback] that starts from its first child every tick,
// so an earlier child can interrupt a running one.
func ReactiveFallback(children ...Node) Node {
	const doc = "A Fallback that retries earlier children every tick and halts a later one that they overrule."
	return control("ReactiveFallback", doc, children, reactive(Failure)).relaying(meter.Fallback)
}

// ReactiveSelector is the other common name for [ReactiveFallback].
func ReactiveSelector(children ...Node) Node {
	const doc = "Another name for ReactiveFallback."
	return control("ReactiveSelector", doc, children, reactive(Failure)).relaying(meter.Fallback)
}

// gave picks from m the agents whose result was want: Success or Failure.
func gave(want Status, m, success, running mask) mask {
	if want == Success {
		return success
	}
	return m &^ (success | running)
}

// conclude gives the successes of a node for which the agents in through got
// goOn from every child, and the rest of the finished ones got the opposite.
func conclude(goOn Status, m, through, running mask) (success, stillRunning mask) {
	return gave(goOn, m, through, running), running
}

//go:noinline
func inOrder(goOn Status) func(*Setup) rule {
	return func(s *Setup) rule {
		n := s.node
		return func(f *frame, m mask) (success, running mask) {
			going := n.fresh(f, m)
			resuming := m &^ going
			for _, child := range n.children {
				going |= resuming & child.running(f)
				if going == 0 {
					continue
				}
				resuming &^= going
				succeeded, unfinished := child.tick(f, going)
				running |= unfinished
				if going = gave(goOn, going, succeeded, unfinished); going|resuming == 0 {
					break
				}
			}
			return conclude(goOn, m, going, running)
		}
	}
}

//go:noinline
func reactive(goOn Status) func(*Setup) rule {
	return func(s *Setup) rule {
		n := s.node
		return func(f *frame, m mask) (success, running mask) {
			going := m
			for _, child := range n.children {
				child.halt(f, m&^going) // An earlier child has answered for these.
				if going != 0 {
					succeeded, unfinished := child.tick(f, going)
					running |= unfinished
					going = gave(goOn, going, succeeded, unfinished)
				}
			}
			return conclude(goOn, m, going, running)
		}
	}
}

// SequenceWithMemory is a [Sequence] that keeps its place when a child fails or
// it is halted, and never repeats a child that succeeded until all have.
func SequenceWithMemory(children ...Node) Node {
	const doc = "A Sequence that keeps its place through failures and halts."
	return control("SequenceWithMemory", doc, children, func(s *Setup) rule {
		n, passedAt := s.node, s.words(len(s.node.children))
		return func(f *frame, m mask) (success, running mask) {
			passed, going := f.words[passedAt:][:len(n.children)], m
			for i, child := range n.children {
				due := going &^ passed[i]
				fresh := child.fresh(f, due)
				succeeded, unfinished := child.tick(f, due)
				passed[i] |= succeeded
				// As in BehaviorTree.CPP, an instant success yields, so that a parent can step in.
				yielding := (succeeded & fresh).when(i < len(n.children)-1)
				running |= unfinished | yielding
				going = going&^due | succeeded&^yielding
			}
			forget(passed, going)
			return going, running
		}
	})
}

// forget clears the agents of m from each of words.
func forget(words []mask, m mask) {
	for i := range words {
		words[i] &^= m
	}
}
