package script

import (
	"encoding"
	"fmt"
	"reflect"
)

// Kind is what a script can do with a value.
type Kind uint8

// The kinds.
const (
	Unknown Kind = iota // Not yet worked out, or already reported as faulty.
	Integer
	Real
	Text
	Opaque // It can only be copied, and compared with its like.
	mixed  // Of what can only be a statement, such as a choice between unlike kinds.
)

// IsNumber is true of Integer and Real.
func (k Kind) IsNumber() bool { return k == Integer || k == Real }

// Number is for a pointer to a type that is not stored as the number that it stands for.
type Number interface {
	Number() float64
	SetNumber(float64) error
}

// textual is for a pointer to a type that has a text form.
type textual interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

// Type is how scripts see a Go type.
type Type struct {
	Kind Kind
	Go   reflect.Type // Nil for the result of an operator.
	// ByMethod is true if values pass through the type's methods, and are not its memory as it is.
	ByMethod bool
	// Members, if not nil, is the only values that an enum may be given.
	Members map[float64]bool
}

// TypeOf takes the members of an enum, and otherwise nil.
func TypeOf(t reflect.Type, members map[float64]bool) Type {
	pointer, zero := reflect.PointerTo(t), reflect.Zero(t)
	switch {
	case pointer.Implements(reflect.TypeFor[Number]()):
		return Type{Kind: Real, Go: t, ByMethod: true}
	case pointer.Implements(reflect.TypeFor[textual]()) && members == nil:
		return Type{Kind: Text, Go: t, ByMethod: true}
	case zero.CanInt() || zero.CanUint():
		return Type{Kind: Integer, Go: t, Members: members}
	case zero.CanFloat() || t.Kind() == reflect.Bool:
		return Type{Kind: Real, Go: t}
	case t.Kind() == reflect.String:
		return Type{Kind: Text, Go: t}
	}
	return Type{Kind: Opaque, Go: t}
}

func (t Type) String() string {
	switch t.Kind {
	case Integer, Real:
		return "a number"
	case Text:
		return "text"
	case Opaque:
		return "a " + t.Go.String()
	}
	return "a statement with no one value"
}

// Symbol is what a name means.
type Symbol struct {
	Type
	// Variable may be nil if the script will not be run.
	Variable Variable
	ReadOnly bool
	// NeedsCreating makes = an error while the variable has no value.
	NeedsCreating bool
	// Accumulates is true if Variable is an [Accumulator].
	Accumulates bool
}

// Evidence is how surely a script shows the type of a name.
type Evidence uint8

// From the surest to the least sure.
const (
	Fraction Evidence = iota // It is created as a number, such as 0.5, that only a real can hold.
	Created                  // By :=, from values of known types.
	Assigned                 // In any other way.
	Used                     // As an operand.
)

// Scope gives meaning to a script's names.
type Scope interface {
	// Enum returns the value of a name that is a constant.
	Enum(name string) (value float64, ok bool)
	Lookup(name string) Symbol
	// Learn is told what the script shows of a name whose Kind is Unknown.
	Learn(name string, t Type, evidence Evidence)
}
