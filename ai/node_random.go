package ai

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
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

// Weights are the odds of the children of a [RandomFallback] or [RandomSequence], written "3;1;1".
type Weights []float64

func (w Weights) String() string {
	parts := make([]string, len(w))
	for i, weight := range w {
		parts[i] = fmt.Sprint(weight)
	}
	return strings.Join(parts, ";")
}

// UnmarshalText reads numbers parted by semicolons, commas or spaces.
func (w *Weights) UnmarshalText(text []byte) error {
	separators := ";, "
	if slices.Contains(text, ';') {
		separators = "; " // Here a comma would be a decimal comma: refuse it.
	}
	*w = nil
	isSeparator := func(r rune) bool { return strings.ContainsRune(separators, r) }
	for _, part := range strings.FieldsFunc(string(text), isSeparator) {
		weight, err := strconv.ParseFloat(part, 64)
		if err != nil {
			return fmt.Errorf("%q is not a number; write weights like 3;1;0.5", part)
		}
		*w = append(*w, weight)
	}
	return nil
}

func (w Weights) check(children int) error {
	if len(w) == 0 {
		return nil
	}
	if len(w) != children {
		return fmt.Errorf("it needs one weight for each of the %d children, and has %d", children, len(w))
	}
	total := 0.0
	for _, weight := range w {
		total += weight
	}
	if slices.Min(w) < 0 || !(total > 0) || math.IsInf(total, 0) {
		return errors.New("weights must be finite, none negative and not all zero")
	}
	return nil
}

func (w Weights) of(child int) float64 {
	if len(w) == 0 {
		return 1
	}
	if child >= len(w) { // A child has rewritten the key since it was checked.
		return 0
	}
	return w[child]
}

// draw picks a child that the agent has not tried, or -1 if none is left.
func (w Weights) draw(t Turn, tried []mask, agent mask) int {
	total := 0.0
	for i := range tried {
		if tried[i]&agent == 0 {
			total += w.of(i)
		}
	}
	if total == 0 {
		return -1
	}
	// The conversion forbids a fused multiply-add, which would vary by processor.
	pick, roll := -1, float64(t.Rand()*total)
	for i := 0; i < len(tried) && roll >= 0; i++ {
		if tried[i]&agent == 0 && w.of(i) > 0 {
			pick, roll = i, roll-w.of(i)
		}
	}
	return pick
}
