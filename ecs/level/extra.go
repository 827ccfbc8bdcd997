package level

import "github.com/porta/porta/ai/diag"

// Extra is a setting of a format that builds on levels; see [LoadWith].
type Extra struct {
	// Read is called for each line that has the setting.
	Read func(Value)
	// Repeats lets the setting be given more than once.
	Repeats bool
}

// Value is what follows a setting's colon, or one word of that. Its methods add their faults to the load's.
type Value struct {
	span   span
	parser *parser
}

// String is the value as written.
func (v Value) String() string { return v.span.text }

// Pos is where the value starts.
func (v Value) Pos() diag.Pos { return v.span.pos }

// Text reads words for the player, under the limits of a hint.
func (v Value) Text() string { return v.parser.text(v.span) }

// Number reads a whole number from 1 to limit. A fault calls it what.
func (v Value) Number(what string, limit int) int { return v.parser.number(v.span, what, limit) }

// Words splits the value at spaces and commas.
func (v Value) Words() []Value {
	var words []Value
	for _, word := range v.span.words() {
		words = append(words, Value{word, v.parser})
	}
	return words
}

// Refuse reports a fault in the value.
func (v Value) Refuse(format string, args ...any) { v.parser.problems.Add(v.span.pos, format, args...) }
