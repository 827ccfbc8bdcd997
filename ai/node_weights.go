package ai

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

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
