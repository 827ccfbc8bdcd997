package ai

import "fmt"

const minCases, maxCases = 2, 6

// Switch ticks the child of the first case that equals variable, usually a
// "{key}", or else its last child. It takes two to six cases and one child more.
func Switch(variable string, cases []string, children ...Node) Node {
	doc := fmt.Sprintf("Runs the child of the first of %d cases that equals the variable, or else the last child.",
		len(cases))
	n := define(ControlNode, fmt.Sprint("Switch", len(cases)), doc, len(cases)+1, len(cases)+1, func(s *Setup) rule {
		if len(cases) < minCases || len(cases) > maxCases {
			s.invalid = fmt.Sprintf("a switch takes %d to %d cases", minCases, maxCases)
		}
		subject := s.untyped("variable", "The value to compare; if unset, the last child runs.", compared)
		values := make([]operand, len(cases))
		for i := range values {
			values[i] = s.untyped(casePort(i), fmt.Sprintf("The value that picks child %d.", i+1), compared)
		}
		return switchRule(s.node, subject, values)
	}).Over(children...).With("variable", variable)
	for i, value := range cases {
		n = n.With(casePort(i), value)
	}
	return n
}

func casePort(i int) string { return fmt.Sprint("case_", i+1) }

func switchRule(n *node, subject operand, values []operand) rule {
	return func(f *frame, m mask) (success, running mask) {
		var picked [maxCases + 1]mask
		unmatched := m
		for i, value := range values {
			if subject.column == nil || value.column == nil {
				continue
			}
			picked[i] = subject.column.matches(f, unmatched&subject.known(f)&value.known(f), subject, value)
			unmatched &^= picked[i]
		}
		picked[len(values)] = unmatched
		for i, child := range n.children {
			child.halt(f, m&^picked[i])
		}
		for i, child := range n.children {
			succeeded, unfinished := child.tick(f, picked[i])
			success, running = success|succeeded, running|unfinished
		}
		return success, running
	}
}
