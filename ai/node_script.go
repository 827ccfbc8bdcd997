package ai

// Script is a leaf that runs some statements, such as "n := 0; angry := false", and succeeds.
func Script(code string) Node {
	return leaf("Script", "Runs a script and succeeds.", func(s *Setup) rule {
		statements := s.script("code", "Statements, such as n += 1.", forEffect)
		return func(f *frame, m mask) (success, running mask) { return m &^ statements.run(f, m), 0 }
	}).With("code", code)
}

// ScriptCondition is a leaf that succeeds if a script, such as "health < 30", is true.
func ScriptCondition(code string) Node {
	const doc = "Succeeds if a script is true."
	return define(ConditionNode, "ScriptCondition", doc, 0, 0, scriptCondition).With("code", code)
}

//go:noinline
func scriptCondition(s *Setup) rule {
	condition := s.script("code", "A condition, such as health < 30.", forTruth)
	return func(f *frame, m mask) (success, running mask) {
		success, _ = condition.test(f, m)
		return success, 0
	}
}

// Precondition starts its child if a script is true, and otherwise returns a result of its own.
func Precondition(condition string, otherwise Status, child Node) Node {
	const doc = "Starts the child if a script is true, and otherwise returns else. Does not ask while the child runs."
	return decorator("Precondition", doc, child, func(s *Setup) rule {
		n, allows := s.node, s.script("if", "A condition.", forTruth)
		instead := InputOr(s, "else", Failure, statusPortDoc)
		return func(f *frame, m mask) (success, running mask) {
			asking := n.children[0].fresh(f, m)
			allowed, failed := allows.test(f, asking)
			success, running = statusMasks(f, asking&^(allowed|failed), instead)
			succeeded, unfinished := n.children[0].tick(f, m&^asking|allowed)
			return success | succeeded, running | unfinished
		}
	}).skipping().With("if", condition).With("else", otherwise.String())
}

const statusPortDoc = "SUCCESS, FAILURE, RUNNING or SKIPPED."
