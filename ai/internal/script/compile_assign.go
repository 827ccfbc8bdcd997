package script

func (c *compiler) assignment(e *expr) value {
	target := e.operands[0]
	operator := e.operator()
	unknowns := c.unknowns
	source := c.value(e.operands[1])
	if _, isEnum := c.scope.Enum(target.text); isEnum {
		return c.reject(target.at, "%s is an enum, and cannot be assigned to; use another name", target.text)
	}
	symbol := c.learnTarget(e, source, c.unknowns == unknowns)
	switch {
	case symbol.Kind == Unknown:
		return value{}
	case symbol.ReadOnly:
		return c.reject(target.at, "the game lets %s be read, and not assigned to; use another name", target.text)
	}
	c.expect(source, symbol.Type)
	isCompound := operator != "=" && operator != ":="
	switch {
	case symbol.Accumulates && isCompound:
		return c.accumulation(e, symbol, source)
	case isCompound:
		source = c.compound(e, read(target, symbol), source)
	}
	effect := c.store(target, symbol, source, operator == "=" && symbol.NeedsCreating)
	if symbol.Accumulates { // What is written is not there to read until the next step.
		return value{Kind: mixed, effect: effect}
	}
	return after(effect, read(target, symbol))
}

// learnTarget returns the target's symbol, after telling the scope what the assignment shows of it.
func (c *compiler) learnTarget(e *expr, source value, isSure bool) Symbol {
	target := e.operands[0].text
	if c.scope.Lookup(target).Kind == Unknown && source.Kind != Unknown && source.Kind != mixed {
		evidence := Assigned
		if isSure && e.operator() == ":=" {
			evidence = Created
		}
		c.scope.Learn(target, source.Type, evidence)
	}
	return c.scope.Lookup(target)
}

func (c *compiler) store(target *expr, symbol Symbol, source value, mustExist bool) Action {
	write, variable := c.writer(target, symbol.Type, source), symbol.Variable
	missing := errorAt(target.at, "%s has not been set yet; create it with :=", target.text)
	return func(b *Block, m Mask) {
		if mustExist {
			_, known := variable.Read(b, m)
			b.Fail(m&^known, missing)
		}
		write(b, m, variable)
		variable.Wrote(b, m&^b.Failed)
	}
}

// after is a stored value, once the effect that stores it has been had.
func after(effect Action, stored value) value {
	v := value{Type: stored.Type, effect: effect}
	v.number = func(b *Block, m Mask, out *Numbers) {
		effect(b, m)
		stored.number(b, m, out)
	}
	v.text = func(b *Block, m Mask, out *Texts) {
		effect(b, m)
		stored.text(b, m, out)
	}
	v.locate = func(b *Block, m Mask) (View, Mask) {
		effect(b, m)
		return stored.locate(b, m)
	}
	return v
}

// compound is the value that += and its like store. The operand comes first, since it may assign to the target.
func (c *compiler) compound(e *expr, old, operand value) value {
	if old.Kind == Text && operand.Kind == Text && e.operator() == "+=" {
		joined := joiner(e)
		return value{Kind: Text, source: e, text: func(b *Block, m Mask, out *Texts) {
			ends := b.texts.push()
			operand.text(b, m, ends)
			old.text(b, m, out)
			joined(b, m, out, ends)
			b.texts.pop(1)
		}}
	}
	operator := e.operator()
	left, right := c.number(old, quoted(operator)), c.number(operand, quoted(operator))
	return value{Kind: Real, source: e, number: func(b *Block, m Mask, out *Numbers) {
		other := b.numbers.push()
		right(b, m, other)
		left(b, m, out)
		apply(operator[0], m, out, other)
		b.numbers.pop(1)
	}}
}

func (c *compiler) accumulation(e *expr, symbol Symbol, operand value) value {
	operator := e.operator()
	c.number(read(e.operands[0], symbol), quoted(operator)+" on a shared key")
	formula := c.number(operand, quoted(operator))
	accumulator, _ := symbol.Variable.(Accumulator)
	return value{Kind: mixed, effect: func(b *Block, m Mask) {
		operands := b.numbers.push()
		formula(b, m, operands)
		accumulator.Accumulate(b, m&^b.Failed, operator[0], operands)
		b.numbers.pop(1)
	}}
}

// CompileCopy returns an action that gives one variable the value of another, converting
// it as an assignment would. The names are for messages.
func CompileCopy(toName string, to Symbol, fromName string, from Symbol, scope Scope) (Action, []*Error) {
	c, target := &compiler{scope: scope}, &expr{form: name, text: toName}
	source := read(&expr{form: name, text: fromName}, from)
	if to.Go == from.Go { // Exactly, and not by way of a real.
		to.Kind = Opaque
	}
	return c.store(target, to, source, false), c.errors
}
