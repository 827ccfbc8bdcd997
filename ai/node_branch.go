package ai

import "errors"

// IfThenElse takes two or three children. The first picks the second by
// succeeding, or the third by failing, and the choice holds until that one finishes.
func IfThenElse(children ...Node) Node {
	const doc = "The first child picks the second (success) or third (failure), which then runs to its end."
	return define(ControlNode, "IfThenElse", doc, 2, 3, func(s *Setup) rule {
		n := s.node
		return func(f *frame, m mask) (success, running mask) {
			then, otherwise := m&n.children[1].running(f), mask(0)
			if len(n.children) == 3 {
				otherwise = m & n.children[2].running(f)
			}
			asking := m &^ (then | otherwise)
			yes, no, undecided := n.ask(f, asking)
			success, running = n.tickBranches(f, then|yes, otherwise|no)
			return success, running | undecided
		}
	}).Over(children...)
}

// WhileDoElse is [IfThenElse] with the first child asked again every tick.
func WhileDoElse(children ...Node) Node {
	const doc = "Like IfThenElse, but asks the first child every tick and halts the branch that it no longer picks."
	return define(ControlNode, "WhileDoElse", doc, 2, 3, func(s *Setup) rule {
		n := s.node
		return func(f *frame, m mask) (success, running mask) {
			yes, no, undecided := n.ask(f, m)
			success, running = n.tickBranches(f, yes, no)
			return success, running | undecided
		}
	}).Over(children...)
}

// ask ticks the first child. An agent for which that is skipped has a fault, and is in none of the masks.
func (n *node) ask(f *frame, m mask) (yes, no, undecided mask) {
	yes, undecided, skipped := n.children[0].tickApart(f, m)
	if skipped != 0 {
		f.fault(n, skipped, errors.New("its first child was skipped, which picks neither branch"))
		n.haltChildren(f, skipped)
	}
	return yes, m &^ (yes | undecided | skipped), undecided
}

// tickBranches sends each agent down its branch, first halting the other one.
// With no third child, the agents in otherwise fail.
func (n *node) tickBranches(f *frame, then, otherwise mask) (success, running mask) {
	n.children[1].halt(f, otherwise)
	if len(n.children) == 3 {
		n.children[2].halt(f, then)
		success, running = n.children[2].tick(f, otherwise)
	}
	succeeded, unfinished := n.children[1].tick(f, then)
	return success | succeeded, running | unfinished
}
