package ai

import (
	"errors"
	"reflect"

	"github.com/porta/porta/ai/internal/script"
)

// A valueType is the type of a port or a blackboard slot. Two are the same type
// if they are ==.
type valueType interface {
	String() string
	goType() reflect.Type
	scriptType(members map[float64]bool) script.Type
	holds(value any) bool
	// share returns a crowd's way to a shared key of this type.
	share(m *machine, name string) script.Variable
	size() int
	comparable() bool
	hasLiterals() bool
	// constant parses a literal into a column of one value.
	constant(text string) (column, error)
	// newColumn makes an empty column whose agents start with the given constant, or unset.
	newColumn(initial column) column
}

type typeOf[T any] struct{}

func (typeOf[T]) String() string {
	t := reflect.TypeFor[T]()
	if t.Name() != "" {
		return t.Name()
	}
	return t.String()
}

func (typeOf[T]) goType() reflect.Type { return reflect.TypeFor[T]() }

func (typeOf[T]) scriptType(members map[float64]bool) script.Type { return script.TypeOf[T](members) }

func (typeOf[T]) holds(value any) bool {
	_, ok := value.(T)
	return ok
}

func (typeOf[T]) size() int { return int(reflect.TypeFor[T]().Size()) }

func (typeOf[T]) comparable() bool {
	t := reflect.TypeFor[T]()
	return t.Comparable() && t.Kind() != reflect.Interface
}

func (t typeOf[T]) hasLiterals() bool {
	_, err := t.constant("0")
	return !errors.As(err, &noLiterals{})
}

func (typeOf[T]) constant(text string) (column, error) {
	c := &cells[T]{values: make([]T, 1)}
	return c, parseInto(&c.values[0], text)
}

func (typeOf[T]) newColumn(initial column) column {
	if initial == nil {
		return &cells[T]{}
	}
	return &cells[T]{initial: &initial.(*cells[T]).values[0]}
}
