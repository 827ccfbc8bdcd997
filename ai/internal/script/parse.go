package script

import (
	"math"
	"strconv"
	"strings"
)

// Parse reads a script, which may be empty. It stops at the first fault.
func Parse(text string) (*Script, *Error) {
	if len(text) > MaxBytes {
		return nil, errorAt(0, "the script is longer than %d bytes, which is the limit; split it", MaxBytes)
	}
	tokens, err := scan(text)
	if err != nil {
		return nil, err
	}
	p := &parser{tokens: tokens}
	for p.peek().kind != endToken {
		p.script.statements = append(p.script.statements, p.expression(assigning))
		p.refuseWordsForOperators()
		for p.peek().text == ";" {
			p.next()
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return &p.script, nil
}

// A level is how tightly an operator binds.
type level int

const (
	notAnOperator level = iota
	assigning
	choosing
	either
	both
	comparing
	bitOr
	bitAnd
	adding
	multiplying
	prefixing
)

func levelOf(t token) level {
	switch t.text {
	case ":=", "=", "+=", "-=", "*=", "/=":
		return assigning
	case "?":
		return choosing
	case "||":
		return either
	case "&&":
		return both
	case "==", "!=", "<", "<=", ">", ">=":
		return comparing
	case "|", "^":
		return bitOr
	case "&":
		return bitAnd
	case "+", "-", "..":
		return adding
	case "*", "/":
		return multiplying
	}
	return notAnOperator
}

type parser struct {
	tokens []token // Those not yet read.
	depth  int
	script Script
	err    *Error
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	t := p.peek()
	if t.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

// fail keeps the first fault, and skips to the end so that every loop stops.
func (p *parser) fail(at int, format string, args ...any) {
	if p.err == nil {
		p.err = errorAt(at, format, args...)
	}
	p.tokens = p.tokens[len(p.tokens)-1:]
}

func (p *parser) expect(symbol, why string) token {
	t := p.next()
	if t.text != symbol {
		p.fail(t.at, "expected %q %s, and found %v", symbol, why, t)
	}
	return t
}

// refuseWordsForOperators is needed because statements need no semicolon between
// them, so "a and b" would be three.
func (p *parser) refuseWordsForOperators() {
	switch t := p.peek(); strings.ToLower(t.text) {
	case "and":
		p.fail(t.at, "write && for %v", t)
	case "or":
		p.fail(t.at, "write || for %v", t)
	}
}

// expression reads operators of a level and all that bind more tightly.
func (p *parser) expression(loosest level) *expr {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > MaxDepth {
		p.fail(p.peek().at, "the script nests more than %d deep, which is the limit; split it", MaxDepth)
		return &expr{}
	}
	left := p.operand()
	for levelOf(p.peek()) >= loosest {
		left = p.operation(left, p.next())
	}
	return left
}

// operation reads what follows an operator.
func (p *parser) operation(left *expr, operator token) *expr {
	e := &expr{form: infix, at: operator.at, operators: []token{operator}, operands: []*expr{left}}
	switch tightness := levelOf(operator); tightness {
	case assigning:
		p.noteTarget(left, operator)
		e.form, e.operands = assignment, append(e.operands, p.expression(assigning))
	case choosing:
		e.form, e.operands = choice, append(e.operands, p.expression(assigning))
		e.operators = append(e.operators, p.expect(":", `to go with the "?"`))
		e.operands = append(e.operands, p.expression(choosing))
	case comparing:
		e.form, e.operands = comparison, append(e.operands, p.expression(comparing+1))
		for levelOf(p.peek()) == comparing {
			e.operators = append(e.operators, p.next())
			e.operands = append(e.operands, p.expression(comparing+1))
		}
	default:
		e.operands = append(e.operands, p.expression(tightness+1))
	}
	return e
}

func (p *parser) noteTarget(target *expr, operator token) {
	if target.form != name {
		p.fail(operator.at, "only a name can be assigned to; to compare, write ==")
		return
	}
	mention := &p.script.Mentions[len(p.script.Mentions)-1]
	mention.Assigns, mention.Creates = true, operator.text == ":="
}

func (p *parser) operand() *expr {
	t := p.next()
	switch {
	case t.kind == numberToken:
		return p.number(t)
	case t.kind == textToken:
		return &expr{form: textLiteral, at: t.at, text: t.text[1 : len(t.text)-1]}
	case t.text == "true":
		return &expr{form: realLiteral, at: t.at, number: 1}
	case t.text == "false":
		return &expr{form: realLiteral, at: t.at}
	case t.kind == nameToken && p.peek().text == "(":
		p.fail(t.at, "scripts have no functions, so %s cannot be called; to begin a statement with (, put ; before it",
			t.text)
	case t.kind == nameToken:
		p.script.Mentions = append(p.script.Mentions, Mention{Name: t.text, At: t.at})
		return &expr{form: name, at: t.at, text: t.text}
	case t.text == "-" || t.text == "!" || t.text == "~":
		return &expr{form: prefix, at: t.at, operators: []token{t}, operands: []*expr{p.expression(prefixing)}}
	case t.text == "(":
		inner := p.expression(assigning)
		p.expect(")", `to close the "("`)
		return inner
	default:
		p.fail(t.at, "expected a number, a name or a text in quotes, and found %v", t)
	}
	return &expr{}
}

// largestInteger is the first that a real cannot tell from its neighbour.
const largestInteger = 1 << 53

func (p *parser) number(t token) *expr {
	e, text := &expr{form: integerLiteral, at: t.at}, strings.ToLower(t.text)
	if strings.HasPrefix(text, "0x") && !strings.Contains(text, "p") {
		text += "p0" // Which makes it a hexadecimal float.
	} else if strings.ContainsAny(text, ".e") {
		e.form = realLiteral
	}
	var err error
	e.number, err = strconv.ParseFloat(text, 64)
	switch {
	case math.IsInf(e.number, 0) || e.form == integerLiteral && e.number >= largestInteger:
		p.fail(t.at, "%v is too large; whole numbers go up to 2^53", t)
	case err != nil || strings.ContainsAny(t.text, "_pP"):
		p.fail(t.at, "%v is not a number; write one like 12, 1.5, 2e-3 or 0x1F", t)
	}
	return e
}
