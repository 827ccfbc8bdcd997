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
