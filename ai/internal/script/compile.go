package script

// The shapes of compiled expressions. Each works for the agents of m, and may leave anything in the other lanes.
type (
	// Action is a script that is run for its effects.
	Action func(b *Block, m Mask)
	// Test returns the agents for whom a script is true. Those in Block.Failed may be among them.
	Test func(b *Block, m Mask) Mask
	// Formula is a script that gives a number.
	Formula     func(b *Block, m Mask, out *Numbers)
	textFormula func(b *Block, m Mask, out *Texts)
	locator     func(b *Block, m Mask) (values View, known Mask)
)

// CompileAction checks and compiles a script. Like its siblings, it returns every fault.
func CompileAction(s *Script, scope Scope) (Action, []*Error) {
	c := &compiler{scope: scope}
	return c.actions(s.statements), c.errors
}

// CompileTest is for a script, not empty, whose last statement is a condition.
func CompileTest(s *Script, scope Scope) (Test, []*Error) {
	c, last := &compiler{scope: scope}, len(s.statements)-1
	before, test := c.actions(s.statements[:last]), c.truth(c.value(s.statements[last]))
	if last == 0 {
		return test, c.errors
	}
	return func(b *Block, m Mask) Mask {
		before(b, m)
		return test(b, m)
	}, c.errors
}

// CompileFormula is for a script of one statement, which is a number.
func CompileFormula(s *Script, scope Scope) (Formula, []*Error) {
	c := &compiler{scope: scope}
	formula := c.number(c.value(s.statements[0]), "a score")
	return formula, c.errors
}

type compiler struct {
	scope    Scope
	errors   []*Error
	unknowns int // How many names of Unknown kind have been met.
}

// A value is a compiled expression. It has the function that goes with its Kind:
// number, text or, if it is Opaque, locate.
type value struct {
	Type
	source *expr
	number Formula
	text   textFormula
	locate locator // Of any variable.

	// Short cuts, for those that have them.
	test       Test   // It is 1 for these agents and 0 for the others.
	effect     Action // All that it does, when its value is not wanted.
	isConstant bool
	constant   float64
}

// reject reports a fault, and returns a value that causes no more.
func (c *compiler) reject(at int, format string, args ...any) value {
	c.errors = append(c.errors, errorAt(at, format, args...))
	return value{}
}

func (c *compiler) value(e *expr) (v value) {
	switch e.form {
	case integerLiteral:
		v = constant(Integer, e.number)
	case realLiteral:
		v = constant(Real, e.number)
	case textLiteral:
		v = textConstant(e.text)
	case name:
		v = c.name(e)
	case prefix:
		v = c.prefix(e)
	case infix:
		v = c.infix(e)
	case comparison:
		v = c.comparison(e)
	case choice:
		v = c.choice(e)
	case assignment:
		v = c.assignment(e)
	}
	v.source = e
	return v
}

// describe names a value in a message.
func (v value) describe() string {
	switch v.source.form {
	case name:
		return v.source.text
	case textLiteral:
		return "'" + v.source.text + "'"
	}
	return "this"
}

// expect passes on what a use shows of a name whose type is not known.
func (c *compiler) expect(v value, t Type) {
	if v.Kind == Unknown && t.Kind != Unknown && v.source.form == name {
		c.scope.Learn(v.source.text, t, Used)
	}
}

func (c *compiler) actions(statements []*expr) Action {
	var actions []Action
	for _, e := range statements {
		actions = append(actions, c.value(e).discarded())
	}
	if len(actions) == 1 {
		return actions[0]
	}
	return func(b *Block, m Mask) {
		for _, action := range actions {
			action(b, m)
		}
	}
}

// discarded works a value out only for its effects and faults.
func (v value) discarded() Action {
	switch {
	case v.effect != nil:
		return v.effect
	case v.Kind == Text:
		return func(b *Block, m Mask) {
			v.text(b, m, b.texts.push())
			b.texts.pop(1)
		}
	case v.Kind == Opaque:
		return func(b *Block, m Mask) { v.locate(b, m) }
	}
	return func(b *Block, m Mask) {
		v.number(b, m, b.numbers.push())
		b.numbers.pop(1)
	}
}

func (c *compiler) choice(e *expr) value {
	isZero := c.isZero(c.value(e.operands[0]), `the condition of "?"`)
	yes, no := c.value(e.operands[1]), c.value(e.operands[2])
	c.expect(yes, no.Type)
	c.expect(no, yes.Type)
	doYes, doNo := yes.discarded(), no.discarded()
	v := value{Kind: mixed, effect: func(b *Block, m Mask) {
		zero := isZero(b, m)
		doYes(b, m&^zero)
		doNo(b, zero)
	}}
	switch {
	case yes.Kind == Unknown || no.Kind == Unknown:
		v.Kind = Unknown
	case yes.Kind.IsNumber() && no.Kind.IsNumber():
		v.Kind, v.number = max(yes.Kind, no.Kind), choose(isZero, yes.number, no.number, numberStack)
	case yes.Kind == Text && no.Kind == Text:
		v.Kind, v.text = Text, choose(isZero, yes.text, no.text, textStack)
	}
	return v
}

func numberStack(b *Block) *stack[Numbers] { return &b.numbers }
func textStack(b *Block) *stack[Texts]     { return &b.texts }

func choose[T any, Lanes ~[BlockSize]T](
	isZero Test, yes, no func(*Block, Mask, *Lanes), room func(*Block) *stack[Lanes],
) func(*Block, Mask, *Lanes) {
	return func(b *Block, m Mask, out *Lanes) {
		zero, other := isZero(b, m), room(b).push()
		yes(b, m&^zero, out)
		no(b, zero, other)
		for lane := range zero.Lanes {
			(*out)[lane] = (*other)[lane]
		}
		room(b).pop(1)
	}
}
