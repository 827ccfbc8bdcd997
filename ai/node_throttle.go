package ai

import "time"

// Throttle asks its child only once in each period, and repeats its answer in between.
// A running child is ticked as usual. Each agent's periods begin at a random moment of
// its own, so a crowd's asking is spread evenly, and the first period is shorter.
func Throttle(period time.Duration, child Node) Node {
	const doc = "Asks the child only once in each period, and repeats its answer in between. Staggers agents."
	n := decorator("Throttle", doc, child, func(s *Setup) rule {
		n, memory := s.node, newAnswer(s)
		timer := newTimer(s, "msec", "The period, in milliseconds.")
		return func(f *frame, m mask) (success, running mask) {
			child := n.children[0]
			answered := child.fresh(f, m) & memory.has(f)
			waiting := answered &^ timer.expired(f, answered)
			success, running = memory.recall(f, waiting)
			succeeded, unfinished := child.tick(f, m&^waiting)
			finished := m &^ (waiting | unfinished&^succeeded)
			timer.repeat(f, finished, memory.has(f))
			memory.keep(f, finished, succeeded, unfinished)
			return success | succeeded, running | unfinished
		}
	}).With("msec", msec(period))
	n.kind.remembersChild = true
	return n
}
