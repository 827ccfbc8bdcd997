package script

import (
	"regexp"
	"strconv"
	"strings"
)

//go:noinline
func textConstant(text string) value {
	return value{Kind: Text, text: func(_ *Block, m Mask, out *Texts) {
		for lane := range m.Lanes {
			out[lane] = text
		}
	}}
}

func (c *compiler) join(e *expr, left, right value) value {
	if left.Kind.IsNumber() && right.Kind.IsNumber() {
		return c.reject(e.at, `".." needs text on one side; to join two numbers, begin with '' ..`)
	}
	c.expect(left, Type{Kind: Text})
	c.expect(right, Type{Kind: Text})
	first, second := c.spelt(left), c.spelt(right)
	joined := joiner(e)
	return value{Kind: Text, text: func(b *Block, m Mask, out *Texts) {
		ends := b.texts.push()
		first(b, m, out)
		second(b, m, ends)
		joined(b, m, out, ends)
		b.texts.pop(1)
	}}
}

// joiner returns a function that adds to some texts, up to the limit.
func joiner(e *expr) func(b *Block, m Mask, texts, ends *Texts) {
	tooLong := errorAt(e.at, "the text would be longer than %d bytes, which is the limit", MaxText)
	return func(b *Block, m Mask, texts, ends *Texts) {
		for lane := range (m &^ b.Failed).Lanes {
			if len(texts[lane])+len(ends[lane]) > MaxText {
				b.Fail(only(lane), tooLong)
			} else {
				texts[lane] += ends[lane]
			}
		}
	}
}

// spelt is a text as it is, or a number as BehaviorTree.CPP prints it: 3, or 3.000000.
func (c *compiler) spelt(v value) textFormula {
	if v.Kind > Text {
		c.reject(v.source.at, "only texts and numbers can be joined, and %s is %v", v.describe(), v.Type)
	}
	if !v.Kind.IsNumber() {
		return v.text
	}
	decimals := 6
	if v.Kind == Integer {
		decimals = 0
	}
	return func(b *Block, m Mask, out *Texts) {
		numbers := b.numbers.push()
		v.number(b, m, numbers)
		for lane := range m.Lanes {
			out[lane] = strconv.FormatFloat(numbers[lane], 'f', decimals, 64)
		}
		b.numbers.pop(1)
	}
}

// asNumber returns a value's formula, reading it as a number if it is text.
func (c *compiler) asNumber(v value, neededBy string) Formula {
	if v.Kind != Text {
		return c.number(v, neededBy)
	}
	const problem = "%s needs a number, and %s is text that is no number, true, false or enum"
	if v.source.form == textLiteral {
		x, ok := numberIn(v.source.text, c.scope)
		if !ok {
			c.reject(v.source.at, problem, neededBy, v.describe())
		}
		return constant(Real, x).number
	}
	notANumber, scope := errorAt(v.source.at, problem, neededBy, v.describe()), c.scope
	return func(b *Block, m Mask, out *Numbers) {
		texts := b.texts.push()
		v.text(b, m, texts)
		for lane := range m.Lanes {
			x, ok := numberIn(texts[lane], scope)
			out[lane] = x
			b.Fail(onlyIf(!ok, lane), notANumber)
		}
		b.texts.pop(1)
	}
}

// numberIn reads true, false, an enum, or the decimal number that a text begins with.
func numberIn(text string, scope Scope) (x float64, ok bool) {
	switch text {
	case "true":
		return 1, true
	case "false":
		return 0, true
	}
	if x, ok := scope.Enum(text); ok {
		return x, true
	}
	leading := decimalPattern.FindString(strings.TrimSpace(text))
	if leading == "" {
		return 0, false
	}
	x, err := strconv.ParseFloat(leading, 64)
	return x, err == nil
}

var decimalPattern = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
