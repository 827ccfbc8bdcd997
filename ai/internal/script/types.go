package script

import (
	"encoding"
	"fmt"
	"reflect"
	"unsafe"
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

	copy  func(to, from unsafe.Pointer)
	equal func(a, b unsafe.Pointer) bool
}

// TypeOf takes the members of an enum, and otherwise nil.
func TypeOf[T any](members map[float64]bool) Type {
	t := Type{Go: reflect.TypeFor[T]()}
	t.copy = func(to, from unsafe.Pointer) { *(*T)(to) = *(*T)(from) }
	t.equal = func(a, b unsafe.Pointer) bool { return any(*(*T)(a)) == any(*(*T)(b)) }
	_, isNumber := any((*T)(nil)).(Number)
	_, isTextual := any((*T)(nil)).(textual)
	switch zero := reflect.Zero(t.Go); {
	case isNumber:
		t.Kind, t.ByMethod = Real, true
	case isTextual && members == nil:
		t.Kind, t.ByMethod = Text, true
	case zero.CanInt() || zero.CanUint():
		t.Kind, t.Members = Integer, members
	case zero.CanFloat() || zero.Kind() == reflect.Bool:
		t.Kind = Real
	case zero.Kind() == reflect.String:
		t.Kind = Text
	default:
		t.Kind = Opaque
	}
	return t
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
	return "a statement with no value, as is a write to a shared key or a choice between unlike types"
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
	Created  Evidence = iota // By :=, from values of known types.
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
