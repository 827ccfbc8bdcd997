package ai

import "strconv"

// TryCatch is a [Sequence] of all its children but the last. If that fails, it runs the last,
// and then fails. With catchOnHalt, being halted before then also gives the last child one tick.
func TryCatch(catchOnHalt bool, children ...Node) Node {
	const doc = "Runs all children but the last in order. If one fails, runs the last and then fails."
	return define(ControlNode, "TryCatch", doc, 2, anyNumber, func(s *Setup) rule {
		n, last := s.node, max(0, len(s.node.children)-1)
		try, catchingAt := sequenceRule(s, n.children[:last], Success), s.words(1)
		onHalt := InputOr(s, "catch_on_halt", false, "True also ticks the last child once if the others are halted.")
		n.afterHalt(func(f *frame, m mask) {
			catching := whereTrue(f, m&^f.words[catchingAt], onHalt)
			n.children[last].tick(f, catching)
			n.children[last].halt(f, catching)
		})
		return func(f *frame, m mask) (success, running mask) {
			catch := n.children[last]
			if trying := catch.fresh(f, m); trying != 0 {
				success, running = try(f, trying)
			}
			_, catching, _ := catch.tickApart(f, m&^(success|running))
			f.words[catchingAt].assign(m, catching)
			return success, running | catching
		}
	}).Over(children...).With("catch_on_halt", strconv.FormatBool(catchOnHalt))
}
