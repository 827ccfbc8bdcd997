package ai

import (
	"errors"
	"fmt"
)

// Chance runs its child with the given probability, and otherwise fails.
// It rolls once on entry, not while the child is running.
func Chance(probability float64, child Node) Node {
	const doc = "Runs the child with some probability, and otherwise fails."
	return decorator("Chance", doc, child, func(s *Setup) rule {
		n, odds := s.node, Input(s, "probability", "From 0 (never) to 1 (always).", checkProbability)
		return func(f *frame, m mask) (success, running mask) {
			for fresh := n.fresh(f, m); fresh != 0; fresh = fresh.rest() {
				t := f.turn(fresh)
				m &^= fresh.lowest().when(t.Rand() >= odds.Get(t))
			}
			return n.children[0].tick(f, m)
		}
	}).With("probability", fmt.Sprint(probability))
}

func checkProbability(p float64) error {
	if !(p >= 0 && p <= 1) {
		return errors.New("it must be between 0 and 1")
	}
	return nil
}

// RandomFallback is a [Fallback] that tries its children in a random order,
// drawn by their weights. Nil weights are all equal.
func RandomFallback(weights Weights, children ...Node) Node {
	const doc = "Tries children in a weighted random order until one succeeds."
	return control("RandomFallback", doc, children, inRandomOrder(Failure)).With("weights", weights.String())
}

// RandomSequence is to [Sequence] what [RandomFallback] is to Fallback.
func RandomSequence(weights Weights, children ...Node) Node {
	const doc = "Runs children in a weighted random order until one fails."
	return control("RandomSequence", doc, children, inRandomOrder(Success)).With("weights", weights.String())
}

func inRandomOrder(goOn Status) func(*Setup) rule {
	return func(s *Setup) rule {
		n, count := s.node, len(s.node.children)
		odds := InputOr(
			s,
			"weights",
			Weights(nil),
			"One for each child, as in 3;1;1. A child of weight 0 is never tried. Empty means equal.",
			func(w Weights) error { return w.check(count) },
		)
		choices, memory := newChoices(s), newActedMemory(s)
		return func(f *frame, m mask) (success, running mask) {
			tried, picked := choices.open(f)
			fresh := n.fresh(f, m)
			forget(tried, fresh)
			for i, child := range n.children {
				picked[i] = m & child.running(f)
			}
			var through, acted mask
			for choosing := fresh; ; {
				for ; choosing != 0; choosing = choosing.rest() {
					t, bit := f.turn(choosing), choosing.lowest()
					if i := odds.Get(t).draw(t, tried, bit); i >= 0 {
						picked[i] |= bit
					} else {
						through |= bit
					}
				}
				ticked, succeeded, unfinished := choices.tick(f)
				clear(picked)
				acted, running = acted|ticked&^unfinished, running|unfinished&^succeeded
				choosing = leadsOn(goOn, ticked, succeeded, unfinished)
				if choosing == 0 {
					return conclude(goOn, m, through, memory.add(f, fresh, acted), running)
				}
			}
		}
	}
}
