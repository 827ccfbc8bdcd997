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
		n, r := s.node, newRace(s)
		toWin := s.threshold("success_count", -1, "Successes needed; -1 is all, -2 all but one.")
		toLose := s.threshold("failure_count", 1, "Failures that fail the node; -1 is all.")
		return func(f *frame, m mask) (success, running mask) {
			finished, wins, losses := r.open(f, m)
			var winGoal, lossGoal goal
			for lanes := range sameInputs(m, toWin, toLose) {
				t := f.turn(lanes)
				needed := n.outOfChildren(toWin.Get(t))
				winGoal.set(lanes, needed)
				lossGoal.set(lanes, min(n.outOfChildren(toLose.Get(t)), len(n.children)-needed+1))
			}
			running = m
			for i, child := range n.children {
				due := running &^ finished[i]
				won, busy := child.tick(f, due)
				finished[i] |= due &^ busy
				wins.add(won)
				losses.add(due &^ (won | busy))
				success |= running & wins.reached(&winGoal)
				running &^= success | losses.reached(&lossGoal)
			}
			n.haltChildren(f, m&^running)
			return success, running
		}
	}).With("success_count", strconv.Itoa(successCount)).With("failure_count", strconv.Itoa(failureCount))
}

// ParallelAll ticks all its children until every one has finished, then fails
// if maxFailures or more of them failed.
func ParallelAll(maxFailures int, children ...Node) Node {
	const doc = "Runs all children at once, each to its end, then fails if too many failed."
	return control("ParallelAll", doc, children, func(s *Setup) rule {
		n, r := s.node, newRace(s)
		toLose := s.threshold("max_failures", 1, "Failures that fail the node; -1 is all.")
		return func(f *frame, m mask) (success, running mask) {
			finished, _, losses := r.open(f, m)
			var lossGoal goal
			for lanes := range sameInputs(m, toLose, toLose) {
				lossGoal.set(lanes, n.outOfChildren(toLose.Get(f.turn(lanes))))
			}
			for i, child := range n.children {
				due := m &^ finished[i]
				won, busy := child.tick(f, due)
				finished[i] |= due &^ busy
				losses.add(due &^ (won | busy))
				running |= busy
			}
			return m &^ (running | losses.reached(&lossGoal)), running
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

// sameInputs splits m into sets of agents known to share both values: all of m
// for literals, else one agent at a time.
func sameInputs(m mask, a, b In[int]) func(yield func(mask) bool) {
	return func(yield func(mask) bool) {
		if a.spread|b.spread == 0 {
			yield(m)
			return
		}
		for ; m != 0 && yield(m.lowest()); m = m.rest() {
		}
	}
}

// A race is the memory of a parallel node: who has finished each child, and how.
type race struct {
	node              *node
	at, digits, words int
}

func newRace(s *Setup) race {
	children := len(s.node.children)
	digits := bits.Len(uint(children))
	return race{node: s.node, at: s.words(children + 2*digits), digits: digits, words: children + 2*digits}
}

// open returns the block's memory, cleared for those of m that enter afresh.
func (r race) open(f *frame, m mask) (finished []mask, wins, losses tally) {
	words := f.words[r.at:][:r.words]
	forget(words, r.node.fresh(f, m))
	return words[2*r.digits:], words[:r.digits], words[r.digits : 2*r.digits]
}
