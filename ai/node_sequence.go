package ai

import "github.com/porta/porta/ai/internal/meter"

// A sequence goes on while its children succeed and a fallback while they fail.
// Each rule here serves both: goOn is the result that leads to the next child.
// Both go on past a skipped child, and are skipped if all their children are.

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
	const doc = "Tries children in order until one succeeds. Also called Fallback."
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
	const doc = "Tries children from the first in every tick. Also called ReactiveFallback."
	return control("ReactiveSelector", doc, children, reactive(Failure)).relaying(meter.Fallback)
}

// AsyncSequence is a [Sequence] that returns Running after each child that starts and
// succeeds in one tick, so that a parent can step in.
func AsyncSequence(children ...Node) Node {
	const doc = "A Sequence that waits for the next tick after each instant child."
	return control("AsyncSequence", doc, children, yielding(Success, false))
}

// AsyncFallback is to [Fallback] what [AsyncSequence] is to Sequence.
func AsyncFallback(children ...Node) Node {
	const doc = "A Fallback that waits for the next tick after each instant child."
	return control("AsyncFallback", doc, children, yielding(Failure, false))
}

// SequenceWithMemory is an [AsyncSequence] that keeps its place when a child fails or
// it is halted, and never repeats a child that succeeded until all have.
func SequenceWithMemory(children ...Node) Node {
	const doc = "A Sequence that keeps its place through failures and halts."
	return control("SequenceWithMemory", doc, children, yielding(Success, true))
}

// gave picks from m the agents whose result was want: Success or Failure. None may have been skipped.
func gave(want Status, m, success, running mask) mask {
	if want == Success {
		return success
	}
	return m &^ (success | running)
}

// conclude gives the results of a node for which the agents in through got goOn or a skip
// from every child, and the rest of the finished ones got the opposite. Those of
// through for which no child acted are skipped.
func conclude(goOn Status, m, through, acted, running mask) (success, stillRunning mask) {
	skipped := through &^ acted
	return gave(goOn, m, through, running) | skipped, running | skipped
}

// An actedMemory keeps, from tick to tick, the agents for which some child has not been skipped.
// A node that cannot be skipped needs none.
type actedMemory struct{ word int }

func newActedMemory(s *Setup) actedMemory {
	if !s.node.canSkip {
		return actedMemory{}
	}
	return actedMemory{s.words(1)}
}

// add takes those that have acted in this tick, and returns all that have since they were fresh.
func (a actedMemory) add(f *frame, fresh, acted mask) mask {
	if a.word == 0 {
		return ^mask(0)
	}
	f.words[a.word] = f.words[a.word]&^fresh | acted
	return f.words[a.word]
}

func inOrder(goOn Status) func(*Setup) rule {
	return func(s *Setup) rule { return sequenceRule(s, s.node.children, goOn) }
}

//go:noinline
func sequenceRule(s *Setup, children []*node, goOn Status) rule {
	n, memory := s.node, newActedMemory(s)
	return func(f *frame, m mask) (success, running mask) {
		fresh := n.fresh(f, m)
		going, resuming, acted := fresh, m&^fresh, mask(0)
		for _, child := range children {
			going |= resuming & child.running(f)
			if going == 0 {
				continue
			}
			resuming &^= going
			succeeded, unfinished := child.tick(f, going)
			acted, running = acted|going&^unfinished, running|unfinished&^succeeded
			going = leadsOn(goOn, going, succeeded, unfinished)
			if going|resuming == 0 {
				break
			}
		}
		return conclude(goOn, m, going, memory.add(f, fresh, acted), running)
	}
}

// leadsOn picks from m the agents whose result was goOn, or a skip. A failure is in neither
// mask and a skip in both, so for a fallback those are the ones whose two bits agree.
func leadsOn(goOn Status, m, success, running mask) mask {
	isFallback := mask(goOn) - mask(Success) // All ones for Failure, and no branch.
	return success ^ (m^running)&isFallback
}

// reactive is the hottest rule of most trees, so its loop never sees a skip; see hidingSkips.
//
//go:noinline
func reactive(goOn Status) func(*Setup) rule {
	return func(s *Setup) rule {
		n := s.node
		return s.hidingSkips(goOn, func(f *frame, m mask) (success, running mask) {
			going := m
			for _, child := range n.children {
				child.halt(f, m&^going) // An earlier child has answered for these.
				if going != 0 {
					succeeded, unfinished := child.tick(f, going)
					running |= unfinished
					going = gave(goOn, going, succeeded, unfinished)
				}
			}
			return gave(goOn, m, going, running), running
		})
	}
}

// hidingSkips has a node's children note their skips, and give its rule goOn for them instead.
// The node is skipped if all of them were.
func (s *Setup) hidingSkips(goOn Status, inner rule) rule {
	n := s.node
	if !n.canSkip {
		return inner
	}
	n.childSkips, n.skipMeans = s.words(len(n.children)), goOn
	return func(f *frame, m mask) (success, running mask) {
		success, running = inner(f, m)
		skips, allSkipped := f.words[n.childSkips:][:len(n.children)], m
		for _, skipped := range skips {
			allSkipped &= skipped
		}
		clear(skips)
		return success | allSkipped, running | allSkipped
	}
}

func yielding(goOn Status, keepsPlace bool) func(*Setup) rule {
	return func(s *Setup) rule {
		n, passedAt, memory := s.node, s.words(len(s.node.children)), newActedMemory(s)
		return func(f *frame, m mask) (success, running mask) {
			passed, fresh := f.words[passedAt:][:len(n.children)], n.fresh(f, m)
			forget(passed, fresh.when(!keepsPlace))
			going, acted := m, fresh&passed[0] // A run that starts partway has not skipped them all.
			for i, child := range n.children {
				due := going &^ passed[i]
				instant := child.fresh(f, due).when(i < len(n.children)-1)
				succeeded, unfinished, skipped := child.tickApart(f, due)
				onward := gave(goOn, due&^skipped, succeeded, unfinished)
				passed[i] |= onward | skipped
				acted, running = acted|onward, running|unfinished|onward&instant
				going = going&^due | onward&^instant | skipped
			}
			forget(passed, going)
			return conclude(goOn, m, going, memory.add(f, fresh, acted), running)
		}
	}
}

// forget clears the agents of m from each of words.
func forget(words []mask, m mask) {
	for i := range words {
		words[i] &^= m
	}
}
