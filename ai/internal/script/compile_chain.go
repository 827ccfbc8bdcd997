package script

// comparison tests each neighbouring pair, for the agents that have passed all before it.
func (c *compiler) comparison(e *expr) value {
	operands := make([]value, len(e.operands))
	for i, operand := range e.operands {
		operands[i] = c.value(operand)
	}
	var pairs []Test
	holders := 0
	for i, operator := range e.operators {
		left, right := operands[i], operands[i+1]
		// A name or a constant is simply read again.
		if isInner := i+1 < len(e.operators); isInner && right.source.form > name && !right.isConstant {
			right, operands[i+1] = held{holders}.split(right)
			holders++
		}
		pairs = append(pairs, c.compare(operator, left, right))
	}
	if len(pairs) == 1 {
		return truthValue(pairs[0])
	}
	return truthValue(func(b *Block, m Mask) Mask {
		outer := b.held
		b.held = heldAt{b.numbers.used, b.texts.used}
		for range holders {
			b.numbers.push()
			b.texts.push()
		}
		for _, pair := range pairs {
			m = pair(b, m)
		}
		b.numbers.used, b.texts.used, b.held = b.held.numbers, b.held.texts, outer
		return m
	})
}

// heldAt is where on a block's stacks the innermost chain of comparisons keeps its operands.
type heldAt struct{ numbers, texts int }

// A held is an operand that two comparisons of a chain share, and that is worked out once.
type held struct{ index int }

// split returns the operand as it is first used, which keeps it, and as it is used again.
func (h held) split(v value) (first, again value) {
	first = value{Kind: v.Kind, source: v.source}
	again = value{Kind: v.Kind, source: v.source}
	if v.Kind == Opaque {
		first.Kind, again.Kind = mixed, mixed
	}
	first.number = func(b *Block, m Mask, out *Numbers) {
		v.number(b, m, out)
		*b.numbers.items[b.held.numbers+h.index] = *out
	}
	first.text = func(b *Block, m Mask, out *Texts) {
		v.text(b, m, out)
		*b.texts.items[b.held.texts+h.index] = *out
	}
	again.number = func(b *Block, _ Mask, out *Numbers) { *out = *b.numbers.items[b.held.numbers+h.index] }
	again.text = func(b *Block, _ Mask, out *Texts) { *out = *b.texts.items[b.held.texts+h.index] }
	return first, again
}
