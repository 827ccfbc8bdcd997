package ai

import (
	"strconv"
)

// RunOnce runs its child until that first succeeds or fails. Ever after, it is skipped,
// or gives the same result if thenSkip is false. A reload that changes the child lets it run again.
func RunOnce(thenSkip bool, child Node) Node {
	const doc = "Runs the child to its end once. Ever after it is skipped, or repeats the result."
	n := decorator("RunOnce", doc, child, func(s *Setup) rule {
		n, memory := s.node, newAnswer(s)
		skips := InputOr(s, "then_skip", true, "False repeats the child's result instead.")
		return func(f *frame, m mask) (success, running mask) {
			done := m & memory.has(f)
			success, _ = memory.recall(f, done)
			running = whereTrue(f, done, skips)
			succeeded, unfinished := n.children[0].tick(f, m&^done)
			memory.keep(f, m&^(done|unfinished), succeeded, 0)
			return success | running | succeeded, running | unfinished
		}
	}).skipping().With("then_skip", strconv.FormatBool(thenSkip))
	n.kind.remembersChild = true
	return n
}

// An answer is a child's last result, for each agent that has had one.
type answer struct{ at int }

func newAnswer(s *Setup) answer { return answer{s.words(3)} }

func (a answer) has(f *frame) mask { return f.words[a.at] }

func (a answer) recall(f *frame, m mask) (success, running mask) {
	return m & f.words[a.at+1], m & f.words[a.at+2]
}

func (a answer) keep(f *frame, m, success, running mask) {
	f.words[a.at] |= m
	f.words[a.at+1].assign(m, success)
	f.words[a.at+2].assign(m, running)
}
