package script

import (
	"fmt"
	"strconv"
	"strings"
)

// Script is a parsed script. It never changes.
type Script struct {
	statements []*expr
	// Mentions lists each place that has a name, in order.
	Mentions []Mention
}

// Mention is one use of a name.
type Mention struct {
	Name string
	At   int // The offset in the text.
	// Creates is true of the target of :=, and Assigns of that of any assignment.
	Creates, Assigns bool
}

// Len is the number of statements.
func (s *Script) Len() int { return len(s.statements) }

// Statement is a script of one of them.
func (s *Script) Statement(index int) *Script { return &Script{statements: s.statements[index:][:1]} }

// String spells the script out with every operation in parentheses.
func (s *Script) String() string {
	var out strings.Builder
	for i, e := range s.statements {
		if i > 0 {
			out.WriteString("; ")
		}
		e.write(&out)
	}
	return out.String()
}

type form uint8

const (
	integerLiteral form = iota
	realLiteral
	textLiteral
	name
	prefix     // One operand.
	infix      // Two operands.
	comparison // Two or more, with an operator between each pair.
	choice     // c ? a : b.
	assignment // A name and a value.
)

type expr struct {
	form      form
	at        int
	number    float64
	text      string // Of a literal or a name.
	operators []token
	operands  []*expr
}

func (e *expr) operator() string { return e.operators[0].text }

func (e *expr) write(out *strings.Builder) {
	switch e.form {
	case integerLiteral:
		fmt.Fprint(out, int64(e.number))
	case realLiteral:
		fmt.Fprintf(out, "%gr", e.number)
	case textLiteral:
		out.WriteString(strconv.Quote(e.text))
	case name:
		out.WriteString(e.text)
	case prefix:
		out.WriteString(e.operator())
		e.operands[0].write(out)
	default:
		out.WriteByte('(')
		e.operands[0].write(out)
		for i, operator := range e.operators {
			fmt.Fprintf(out, " %s ", operator.text)
			e.operands[i+1].write(out)
		}
		out.WriteByte(')')
	}
}

// Error is a fault at some place in a script. Its message is worded only if it is read.
type Error struct {
	At     int // The offset in the text.
	format string
	args   []any
}

func errorAt(at int, format string, args ...any) *Error { return &Error{at, format, args} }

func (e *Error) Error() string { return fmt.Sprintf(e.format, e.args...) }
