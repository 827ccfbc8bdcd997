package script

import (
	"math"
	"reflect"
	"strings"
)

func (c *compiler) compare(operator token, left, right value) Test {
	c.expect(left, loosened(right.Type))
	c.expect(right, loosened(left.Type))
	switch {
	case left.Kind == Unknown || right.Kind == Unknown:
		return nil
	case left.Kind > Text || right.Kind > Text:
		return c.compareOpaque(operator, left, right)
	case left.Kind == Text && right.Kind == Text:
		return compareTexts(operator.text, left.text, right.text)
	case left.Kind.IsNumber() && right.isConstant:
		return left.against(operator.text, right.constant)
	case right.Kind.IsNumber() && left.isConstant:
		return right.against(strings.NewReplacer("<", ">", ">", "<").Replace(operator.text), left.constant)
	}
	neededBy := "a comparison with a number"
	return compareNumbers(operator.text, c.asNumber(left, neededBy), c.asNumber(right, neededBy))
}

// loosened is the type to guess for what is compared with a t: 3 does not rule out 2.5.
func loosened(t Type) Type {
	if t.Kind.IsNumber() {
		return Type{Kind: Real}
	}
	return t
}

// verdict picks the agents that pass an operator, from how their operands are ordered.
func verdict(operator string, m, below, equal, above Mask) Mask {
	switch operator {
	case "<":
		return below
	case "<=":
		return below | equal
	case ">":
		return above
	case ">=":
		return above | equal
	case "==":
		return equal
	}
	return m &^ equal
}

//go:noinline
func compareNumbers(operator string, left, right Formula) Test {
	slack := 0.0
	if operator == "==" || operator == "!=" {
		slack = tolerance
	}
	return func(b *Block, m Mask) Mask {
		xs, ys := b.numbers.push(), b.numbers.push()
		left(b, m, xs)
		right(b, m, ys)
		var below, equal, above Mask
		for lane := range m.Lanes {
			x, y := xs[lane], ys[lane]
			below |= onlyIf(x < y, lane)
			above |= onlyIf(x > y, lane)
			equal |= onlyIf(x == y, lane) | onlyIf(math.Abs(x-y) <= slack, lane)
		}
		b.numbers.pop(2)
		return verdict(operator, m, below, equal, above)
	}
}

//go:noinline
func compareTexts(operator string, left, right textFormula) Test {
	return func(b *Block, m Mask) Mask {
		xs, ys := b.texts.push(), b.texts.push()
		left(b, m, xs)
		right(b, m, ys)
		var byOrder [3]Mask
		for lane := range m.Lanes {
			byOrder[strings.Compare(xs[lane], ys[lane])+1] |= only(lane)
		}
		b.texts.pop(2)
		return verdict(operator, m, byOrder[0], byOrder[1], byOrder[2])
	}
}

func (c *compiler) compareOpaque(operator token, left, right value) Test {
	switch {
	case left.Kind != Opaque || left.Go != right.Go:
		c.reject(operator.at, "%s is %v and %s is %v, which cannot be compared",
			left.describe(), left.Type, right.describe(), right.Type)
	case operator.text != "==" && operator.text != "!=":
		c.reject(operator.at, "%v has no order; use == or !=", left.Type)
	case !left.Go.Comparable() || left.Go.Kind() == reflect.Interface:
		c.reject(operator.at, "%v cannot be compared", left.Type)
	}
	return func(b *Block, m Mask) (equal Mask) {
		xs, known := left.locate(b, m)
		ys, known := right.locate(b, known)
		b.Each(known, func(lane int) { equal |= onlyIf(left.equal(xs.At(lane), ys.At(lane)), lane) })
		return verdict(operator.text, m, 0, equal, 0)
	}
}

// against compares a number with a constant.
func (v value) against(operator string, x float64) Test {
	infinity := math.Inf(1)
	switch operator {
	case "<":
		return v.within(-infinity, math.Nextafter(x, -infinity))
	case "<=":
		return v.within(-infinity, x)
	case ">":
		return v.within(math.Nextafter(x, infinity), infinity)
	case ">=":
		return v.within(x, infinity)
	case "==":
		return v.within(x-tolerance, x+tolerance)
	}
	return not(v.within(x-tolerance, x+tolerance))
}
