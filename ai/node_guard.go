package ai

import (
	"slices"
	"strings"
)

// The scripts that any node can have, in the order in which they are run.
const (
	failureIf = "_failureIf"
	successIf = "_successIf"
	skipIf    = "_skipIf"
	while     = "_while"
	onSuccess = "_onSuccess"
	onFailure = "_onFailure"
	post      = "_post"
	onHalted  = "_onHalted"
)

// ScriptAttributes lists the scripts that any node takes, as in With("_skipIf", "health > 50").
func ScriptAttributes() []string {
	return []string{failureIf, successIf, skipIf, while, onSuccess, onFailure, post, onHalted}
}

func isScriptAttribute(a Attr) bool { return slices.Contains(ScriptAttributes(), a.Port) }

// HasScriptAttribute reports whether the node has a script in any of the [ScriptAttributes].
func (n NodeInfo) HasScriptAttribute() bool { return hasScript(n.Attrs, ScriptAttributes()...) }

// hasScript is false of an empty one, as Groot2 saves.
func hasScript(attrs []Attr, names ...string) bool {
	return slices.ContainsFunc(attrs, func(a Attr) bool {
		return slices.Contains(names, a.Port) && strings.TrimSpace(a.Value) != ""
	})
}

// guards are a node's scripts. Any may be nil.
type guards struct {
	failureIf, successIf, skipIf, while *code
	onSuccess, onFailure, post          *code
}

// guard puts a node's scripts around its rule. With none, it returns the rule as it is.
func (s *Setup) guard(inner rule, attrs []Attr) rule {
	if !hasScript(attrs, ScriptAttributes()...) {
		return inner
	}
	given := func(name string, wanted purpose) *code {
		if !hasScript(attrs, name) {
			return nil
		}
		return s.script(name, "", wanted)
	}
	n, g := s.node, guards{
		given(failureIf, forTruth), given(successIf, forTruth), given(skipIf, forTruth), given(while, forTruth),
		given(onSuccess, forEffect), given(onFailure, forEffect), given(post, forEffect),
	}
	if halted := given(onHalted, forEffect); halted != nil {
		n.afterHalt(func(f *frame, m mask) { halted.run(f, m) })
	}
	// A guard may be what keeps a port from reading an unset key, so inputs are checked after the guards.
	inputs := n.inputs
	n.inputs = nil
	return func(f *frame, m mask) (success, running mask) {
		going, success, skipped := g.before(f, n, m)
		going = n.admit(f, going, inputs)
		if going != 0 {
			succeeded, unfinished := inner(f, going)
			success, running = success|succeeded, unfinished
		}
		finished := m &^ (running | skipped)
		g.onSuccess.run(f, finished&success)
		g.onFailure.run(f, finished&^success)
		g.post.run(f, finished)
		return success | skipped, running | skipped
	}
}

// before returns the agents that go on to the node's own rule, and those that succeed or skip instead.
func (g *guards) before(f *frame, n *node, m mask) (going, success, skipped mask) {
	fresh := n.fresh(f, m)
	resuming := m &^ fresh
	answers := func(c *code) mask {
		passed, failed := c.test(f, fresh)
		fresh &^= passed | failed
		return passed
	}
	answers(g.failureIf)
	success = answers(g.successIf)
	skipped = answers(g.skipIf)
	going = fresh | resuming
	if g.while == nil {
		return going, success, skipped
	}
	holds, failed := g.while.test(f, going)
	n.halt(f, going&^holds)
	return holds, success, skipped | going&^(holds|failed)
}

// afterHalt adds something to do when the node is halted, after what it does already.
func (n *node) afterHalt(then func(f *frame, m mask)) {
	first := n.onHalt
	n.onHalt = func(f *frame, m mask) (success, running mask) {
		if first != nil {
			first(f, m)
		}
		then(f, m)
		return m, 0
	}
}
