package ai

import (
	"fmt"
	"math/bits"
	"strconv"
)

// Parallel ticks all its unfinished children. It succeeds once successCount have
// succeeded, and fails once failureCount have failed or success is out of reach,
// halting the rest. A negative count is from the top: -1 means all.
func Parallel(successCount, failureCount int, children ...Node) Node {
	const doc = "Runs all children at once until enough have succeeded or failed, then halts the rest."
	return control("Parallel", doc, children, func(s *Setup) rule {
		n, r := s.node, newParallelState(s)
		successCount := s.threshold("success_count", -1, "Successes needed; -1 is all, -2 all but one.")
		failureCount := s.threshold("failure_count", 1, "Failures that fail the node; -1 is all.")
		return func(f *frame, m mask) (success, running mask) {
			finished, successes, failures := r.open(f, m)
			var successGoal, failureGoal, room goal
			// Under a negative count, this tick's skips count as successes too.
			counted, lenient := counter(room[:len(successes)]), mask(0)
			copy(counted, successes)
			for lanes := range alike(m, successCount.indexMask|failureCount.indexMask) {
				t := f.turn(lanes)
				needed := n.outOfChildren(successCount.Get(t))
				lenient |= lanes.when(successCount.Get(t) < 0)
				successGoal.set(lanes, needed)
				failureGoal.set(lanes, min(n.outOfChildren(failureCount.Get(t)), len(n.children)-needed+1))
			}
			running = m
			allSkipped := m
			for i, child := range n.children {
				due := running &^ finished[i]
				succeeded, unfinished, skipped := child.tickApart(f, due)
				finished[i] |= due &^ (unfinished | skipped)
				allSkipped &= skipped
				successes.add(succeeded)
				counted.add(succeeded | skipped&lenient)
				failures.add(due &^ (succeeded | unfinished | skipped))
				success |= running & counted.reached(&successGoal)
				running &^= success | failures.reached(&failureGoal)
			}
			n.haltChildren(f, m&^running)
			return success | running&allSkipped, running
		}
	}).With("success_count", strconv.Itoa(successCount)).With("failure_count", strconv.Itoa(failureCount))
}

// ParallelAll ticks all its children until every one has finished, then fails
// if maxFailures or more of them failed.
func ParallelAll(maxFailures int, children ...Node) Node {
	const doc = "Runs all children at once, each to its end, then fails if too many failed."
	return control("ParallelAll", doc, children, func(s *Setup) rule {
		n, r := s.node, newParallelState(s)
		failureCount := s.threshold("max_failures", 1, "Failures that fail the node; -1 is all.")
		return func(f *frame, m mask) (success, running mask) {
			finished, _, failures := r.open(f, m)
			var failureGoal goal
			for lanes := range alike(m, failureCount.indexMask) {
				failureGoal.set(lanes, n.outOfChildren(failureCount.Get(f.turn(lanes))))
			}
			allSkipped := m
			for i, child := range n.children {
				due := m &^ finished[i]
				succeeded, unfinished, skipped := child.tickApart(f, due)
				finished[i] |= due &^ (unfinished | skipped)
				allSkipped &= skipped
				failures.add(due &^ (succeeded | unfinished | skipped))
				running |= unfinished
			}
			return m&^(running|failures.reached(&failureGoal)) | allSkipped, running | allSkipped
		}
	}).With("max_failures", strconv.Itoa(maxFailures))
}

// threshold declares a port that counts children.
func (s *Setup) threshold(name string, fallback int, doc string) In[int] {
	n := s.node
	return InputOr(s, name, fallback, doc, func(count int) error {
		if total, got := len(n.children), n.outOfChildren(count); total > 0 && (got < 1 || got > total) {
			return fmt.Errorf("with %d children it must be 1 to %d, or -1 (all) to -%d", total, total, total)
		}
		return nil
	})
}

func (n *node) outOfChildren(count int) int {
	if count < 0 {
		return len(n.children) + count + 1
	}
	return count
}

// A parallelState is the memory of a parallel node: who has finished each child, and how.
type parallelState struct {
	node              *node
	at, digits, words int
}

func newParallelState(s *Setup) parallelState {
	children := len(s.node.children)
	digits := bits.Len(uint(children))
	return parallelState{node: s.node, at: s.words(children + 2*digits), digits: digits, words: children + 2*digits}
}

// open returns the block's memory, cleared for those of m that enter afresh.
func (r parallelState) open(f *frame, m mask) (finished []mask, successes, failures counter) {
	words := f.words[r.at:][:r.words]
	forget(words, r.node.fresh(f, m))
	return words[2*r.digits:], words[:r.digits], words[r.digits : 2*r.digits]
}
