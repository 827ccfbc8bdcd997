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

// NewDecorator returns a decorator of your own; see [Setup]. Give it its child
// with [Node.Over].
func NewDecorator[A any](id string, setup func(*Setup) DecoratorHooks[A]) Node {
	n := define(DecoratorNode, id, "", 1, 1, func(s *Setup) rule {
		n, hooks := s.node, setup(s)
		n.onHalt = eventLoop(s, hooks.Halt)
		// Hook loops return only a status, so the rest goes through words, which are left empty.
		passWord, resultWords := s.words(1), s.words(2)
		start := eventLoop(s, hooks.Start)
		before := beforeLoop(s, passWord, hooks.Before)
		after := afterLoop(s, resultWords, hooks.After)
		return func(f *frame, m mask) (success, running mask) {
			pass := m
			if start != nil {
				pass = n.start(f, m, start)
			}
			if before != nil {
				success, running = before(f, pass)
				pass, f.words[passWord] = f.words[passWord], 0
			}
			succeeded, unfinished := n.children[0].tick(f, pass)
			if after != nil {
				f.words[resultWords], f.words[resultWords+1] = succeeded, unfinished
				succeeded, unfinished = after(f, pass)
				clear(f.words[resultWords:][:2])
			}
			success, running = success|succeeded, running|unfinished
			n.children[0].halt(f, m&^(running&^success))
			return success, running
		}
	}).skipping()
	n.kind.agent = reflect.TypeFor[A]()
	return n
}

// beforeLoop notes in the word at passWord the agents whose child is to be ticked.
func beforeLoop[A any](s *Setup, passWord int, before func(*A, Turn) (Status, bool)) hookLoop {
	if before == nil {
		return nil
	}
	return statusLoop(s, func(a *A, t Turn) Status {
		if result, skip := before(a, t); skip {
			return result
		}
		t.frame.words[passWord] |= t.bit()
		return Failure
	})
}

// afterLoop reads the child's two result masks from the words at resultWords.
func afterLoop[A any](s *Setup, resultWords int, after func(*A, Turn, Status) Status) hookLoop {
	if after == nil {
		return nil
	}
	return statusLoop(s, func(a *A, t Turn) Status {
		return after(a, t, statusOf(t.bit(), t.frame.words[resultWords], t.frame.words[resultWords+1]))
	})
}
