package ai

import "github.com/porta/porta/ai/internal/meter"

// autoremapPort, set to true on a subtree, shares its caller's keys with it.
const autoremapPort = "_autoremap"

// SubTree calls body with a blackboard scope of its own. On the result,
// With("p", "{k}") makes the body's p the caller's k, With("p", "5") gives it a
// value, and With("_autoremap", "true") shares all other keys that do not
// start with an underscore.
func SubTree(id string, body Node) Node {
	return define(SubTreeNode, id, "Runs another tree with a blackboard scope of its own.", 1, 1, func(s *Setup) rule {
		n := s.node
		return func(f *frame, m mask) (success, running mask) { return n.children[0].tick(f, m) }
	}).Over(body).relaying(meter.Sequence)
}

// SetBlackboard is a leaf that writes value, a literal or a "{key}" to copy,
// to the blackboard entry named key.
func SetBlackboard(key, value string) Node {
	return leaf("SetBlackboard", "Writes a value to the blackboard and succeeds.", func(s *Setup) rule {
		n := s.node
		target := s.untyped("output_key", "The key to write, without braces.", assigned)
		source := s.untyped("value", "A literal, or a {key} to copy.", copied)
		return func(f *frame, m mask) (success, running mask) {
			return target.column.write(f, n, m, source), 0
		}
	}).With("output_key", key).With("value", value)
}
