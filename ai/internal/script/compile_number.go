package script

import "math"

//go:noinline
func constant(kind Kind, x float64) value {
	return value{Kind: kind, isConstant: true, constant: x, number: func(_ *Block, m Mask, out *Numbers) {
		for lane := range m.Lanes {
			out[lane] = x
		}
	}}
}

func computed(formula Formula) value { return value{Kind: Real, number: formula} }

// number returns the formula of a value that something needs to be a number.
func (c *compiler) number(v value, neededBy string) Formula {
	c.expect(v, Type{Kind: Real})
	switch {
	case v.Kind == Text:
		c.reject(v.source.at, "%s needs a number, and %s is text; "+
			"join texts with .., or make a number with a script such as n := 3",
			neededBy, v.describe())
	case v.Kind != Unknown && !v.Kind.IsNumber():
		c.reject(v.source.at, "%s needs a number, and %s is %v", neededBy, v.describe(), v.Type)
	}
	return v.number
}

func quoted(operator string) string { return `"` + operator + `"` }

func (c *compiler) prefix(e *expr) value {
	operand := c.value(e.operands[0])
	if e.operator() == "!" {
		return truthValue(c.isZero(operand, `"!"`))
	}
	formula := c.number(operand, quoted(e.operator()))
	if e.operator() == "~" {
		truncated := func(b *Block, m Mask, out *Numbers) {
			formula(b, m, out)
			for lane := range m.Lanes {
				out[lane] = math.Trunc(out[lane])
			}
		}
		return computed(bitwise(e, '^', truncated, constant(Real, -1).number))
	}
	if operand.isConstant {
		return constant(Real, -operand.constant)
	}
	return computed(arithmetic('*', formula, constant(Real, -1).number))
}

func (c *compiler) infix(e *expr) value {
	left := c.value(e.operands[0])
	right := c.value(e.operands[1])
	operator := e.operator()
	switch {
	case operator == "&&" || operator == "||":
		return truthValue(logic(operator, c.truth(left), c.truth(right)))
	case operator == "..":
		return c.join(e, left, right)
	case operator == "+" && left.Kind == Unknown && right.Kind == Unknown:
		return value{}
	case operator == "+" && (left.Kind == Text || right.Kind == Text) &&
		!left.Kind.IsNumber() && !right.Kind.IsNumber():
		c.expect(left, right.Type)
		c.expect(right, left.Type)
		return c.join(e, left, right)
	}
	first, second := c.number(left, quoted(operator)), c.number(right, quoted(operator))
	if levelOf(e.operators[0]) < adding {
		return computed(bitwise(e, operator[0], first, second))
	}
	return computed(arithmetic(operator[0], first, second))
}

//go:noinline
func arithmetic(operator byte, left, right Formula) Formula {
	return func(b *Block, m Mask, out *Numbers) {
		other := b.numbers.push()
		left(b, m, out)
		right(b, m, other)
		apply(operator, m, out, other)
		b.numbers.pop(1)
	}
}

// apply does one of + - * / to each of xs, with the y of the same lane.
func apply(operator byte, m Mask, xs, ys *Numbers) {
	switch operator {
	case '+':
		for lane := range m.Lanes {
			xs[lane] += ys[lane]
		}
	case '-':
		for lane := range m.Lanes {
			xs[lane] -= ys[lane]
		}
	default:
		for lane := range m.Lanes {
			xs[lane] = Apply(operator, xs[lane], ys[lane])
		}
	}
}

// Apply does one of + - * /.
func Apply(operator byte, x, y float64) float64 {
	switch operator {
	case '+':
		return x + y
	case '-':
		return x - y
	case '*':
		return x * y
	}
	return x / y
}

//go:noinline
func bitwise(e *expr, operator byte, left, right Formula) Formula {
	notWhole := errorAt(e.at, "%q needs whole numbers under 2^53", e.operator())
	return func(b *Block, m Mask, out *Numbers) {
		other, faulty := b.numbers.push(), Mask(0)
		left(b, m, out)
		right(b, m, other)
		for lane := range m.Lanes {
			if !isWhole(out[lane]) || !isWhole(other[lane]) {
				faulty |= only(lane)
			}
			x, y := int64(out[lane]), int64(other[lane])
			switch operator {
			case '&':
				out[lane] = float64(x & y)
			case '|':
				out[lane] = float64(x | y)
			default:
				out[lane] = float64(x ^ y)
			}
		}
		b.Fail(faulty, notWhole)
		b.numbers.pop(1)
	}
}
