package ai

import "reflect"

// DecoratorHooks are the parts of a decorator. All are optional. If the
// decorator finishes while its child is running, the child is halted.
type DecoratorHooks[A any] struct {
	// Start comes first in each run.
	Start func(agent *A, t Turn)
	// Before may answer in the child's place: with skip true, the child is not
	// ticked and result is the decorator's.
	Before func(agent *A, t Turn) (result Status, skip bool)
	// After turns the child's result into the decorator's.
	After func(agent *A, t Turn, child Status) Status
	// Halt is called once if a run is interrupted, after the child is halted.
	Halt func(agent *A, t Turn)
}

// passOn is a Before hook's "tick the child", carried through a hook loop as
// both results at once.
const passOn = Success | Running

// NewDecorator returns a decorator of your own; see [Setup]. Give it its child
// with [Node.Over].
func NewDecorator[A any](id string, setup func(*Setup) DecoratorHooks[A]) Node {
	n := define(DecoratorNode, id, "", 1, 1, func(s *Setup) rule {
		n, hooks := s.node, setup(s)
		n.onHalt = eventLoop(s, hooks.Halt)
		start, before := eventLoop(s, hooks.Start), beforeLoop(s, hooks.Before)
		successWord := s.words(1)
		after := afterLoop(s, successWord, hooks.After)
		return func(f *frame, m mask) (success, running mask) {
			pass := m
			if start != nil {
				pass = n.start(f, m, start)
			}
			if before != nil {
				success, running = before(f, pass)
				pass = success & running
			}
			succeeded, unfinished := n.children[0].tick(f, pass)
			if after != nil {
				f.words[successWord] = succeeded
				succeeded, unfinished = after(f, pass)
			}
			success.assign(pass, succeeded&^unfinished)
			running.assign(pass, unfinished)
			n.children[0].halt(f, m&^running)
			return success, running
		}
	})
	n.kind.agent = reflect.TypeFor[A]()
	return n
}

func beforeLoop[A any](s *Setup, before func(*A, Turn) (Status, bool)) hookLoop {
	if before == nil {
		return nil
	}
	return statusLoop(s, func(a *A, t Turn) Status {
		if result, skip := before(a, t); skip {
			return result
		}
		return passOn
	})
}

// afterLoop reads the child's successes from the word at successWord.
func afterLoop[A any](s *Setup, successWord int, after func(*A, Turn, Status) Status) hookLoop {
	if after == nil {
		return nil
	}
	return statusLoop(s, func(a *A, t Turn) Status {
		block, bit := locate(t.agent)
		words := t.machine.blockWords(block)
		return after(a, t, statusOf(bit, words[successWord], words[s.node.children[0].word]))
	})
}
