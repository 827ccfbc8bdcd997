package script

import (
	"math"
	"reflect"
	"unsafe"
)

// tolerance is how near two numbers are to count as equal.
const tolerance = 1.0 / (1 << 23)

// truthValue is 1 for the agents that pass a test, and 0 for the others.
//
//go:noinline
func truthValue(test Test) value {
	return value{Kind: Real, test: test, number: func(b *Block, m Mask, out *Numbers) {
		passed := test(b, m)
		for lane := range m.Lanes {
			out[lane] = float64(passed >> lane & 1)
		}
	}}
}

func not(test Test) Test { return func(b *Block, m Mask) Mask { return m &^ test(b, m) } }

// logic works out both sides for all agents, as BehaviorTree.CPP does.
func logic(operator string, left, right Test) Test {
	if operator == "&&" {
		return func(b *Block, m Mask) Mask { return left(b, m) & right(b, m) }
	}
	return func(b *Block, m Mask) Mask { return left(b, m) | right(b, m) }
}

func (c *compiler) isZero(v value, neededBy string) Test {
	if v.test != nil {
		return not(v.test)
	}
	v.number = c.number(v, neededBy)
	return v.within(0, 0)
}

// truth is false of zero, and true of the integer 1 and of positive reals. The rest are faults.
func (c *compiler) truth(v value) Test {
	switch {
	case v.test != nil:
		return v.test
	case v.Go != nil && v.Go.Kind() == reflect.Bool:
		return v.within(1, 1)
	case v.Kind == Text:
		c.reject(v.source.at, "%s is text, which is neither true nor false; compare it, as with == true or != ''",
			v.describe())
		return nil
	}
	formula, most := c.number(v, "a condition"), math.Inf(1)
	if v.Kind == Integer {
		most = 1
	}
	neither := errorAt(v.source.at, "%s is neither true nor false; compare it, as with != 0", v.describe())
	if v.isConstant && (v.constant < 0 || v.constant > most) {
		c.errors = append(c.errors, neither)
	}
	return func(b *Block, m Mask) (passed Mask) {
		numbers, valid := b.numbers.push(), Mask(0)
		formula(b, m, numbers)
		for lane := range m.Lanes {
			x := numbers[lane]
			passed |= onlyIf(x > 0, lane)
			valid |= onlyIf(x >= 0, lane) & onlyIf(x <= most, lane)
		}
		b.Fail(m&^valid, neither)
		b.numbers.pop(1)
		return passed
	}
}

// within tests whether low ≤ v ≤ high. A variable is tested where it lies.
func (v value) within(low, high float64) Test {
	if v.locate != nil && v.Kind.IsNumber() && !v.ByMethod && layoutOf(v.Go.Kind()).within != nil {
		locate, test := v.locate, layoutOf(v.Go.Kind()).within(low, high)
		return func(b *Block, m Mask) Mask { return test(locate(b, m)) }
	}
	formula, test := v.number, realsWithin[float64](low, high)
	return func(b *Block, m Mask) Mask {
		numbers := b.numbers.push()
		formula(b, m, numbers)
		b.numbers.pop(1)
		return test(View{unsafe.Pointer(numbers), unsafe.Sizeof(numbers[0])}, m)
	}
}
