package ai

import (
	"fmt"
	"strings"
)

// LoopInt runs its child once for each item of a queue such as "1;2;3", which it first writes
// to the key that With("value", "{k}") gives. It fails if the child does. With no item left,
// it returns its port if_empty: Success by default.
func LoopInt(queue string, child Node) Node { return loopOver[int]("LoopInt", queue, child) }

// LoopBool is [LoopInt] for true and false.
func LoopBool(queue string, child Node) Node { return loopOver[bool]("LoopBool", queue, child) }

// LoopDouble is [LoopInt] for reals.
func LoopDouble(queue string, child Node) Node { return loopOver[float64]("LoopDouble", queue, child) }

// LoopString is [LoopInt] for texts.
func LoopString(queue string, child Node) Node { return loopOver[string]("LoopString", queue, child) }

func loopOver[T any](id, queue string, child Node) Node {
	const doc = "Runs the child once for each item of a queue, one a tick. Fails if it fails."
	return decorator(id, doc, child, func(s *Setup) rule {
		p := newPort("queue", InputPort, "The items, as in a;b;c.", []func(string) error{checkQueue[T]})
		p.Required, p.checksOnlyLiterals = true, true
		n, queue, ifEmpty := s.node, bindInput[string](s, p), InputOr(s, "if_empty", Success, statusPortDoc)
		value, left, item := Output[T](s, "value", "The current item."), State[string](s), State[T](s)

		// next gives an agent its next item, and reports whether that is a valid one.
		next := func(f *frame, agent mask) bool {
			t := f.turn(agent)
			text, rest, _ := strings.Cut(*left.Of(t), ";")
			if err := parseInto(item.Of(t), text); err != nil {
				f.fault(n, agent, badValue{"queue", text, err})
				return false
			}
			*left.Of(t) = rest
			value.Set(t, *item.Of(t))
			return true
		}
		return func(f *frame, m mask) (success, running mask) {
			for fresh := n.fresh(f, m); fresh != 0; fresh = fresh.rest() {
				*left.Of(f.turn(fresh)) = queue.Get(f.turn(fresh))
			}
			going, empty := m, mask(0)
			for todo := n.children[0].fresh(f, m); todo != 0; todo = todo.rest() {
				if *left.Of(f.turn(todo)) == "" {
					empty |= todo.lowest()
				} else if !next(f, todo.lowest()) {
					going &^= todo.lowest()
				}
			}
			n.flush(f)
			success, running = statusMasks(f, empty, ifEmpty)
			succeeded, unfinished := n.children[0].tick(f, going&^empty)
			return success, running | succeeded | unfinished
		}
	}).skipping().With("queue", queue)
}

func checkQueue[T any](queue string) error {
	for queue != "" {
		var text string
		text, queue, _ = strings.Cut(queue, ";")
		if err := parseInto(new(T), text); err != nil {
			return fmt.Errorf("the item %q is wrong: %w", text, err)
		}
	}
	return nil
}
