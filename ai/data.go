package ai

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"unsafe"

	"github.com/porta/porta/ai/internal/script"
)

// A declaration tells trees of some of the game's data. It travels as a [Node] of
// the category [Declaration], so that it can be given wherever leaves are.
type declaration struct {
	what    declares
	typ     valueType
	initial column // Of a Key.
	text    string // Of an UntypedKey.

	bind     func(*machine) script.Variable // Of a Field or a Property.
	readOnly bool
	promise

	members map[string]float64                      // Of an Enum.
	groupOf func(block *script.Block, lane int) int // Of GroupBy.
}

type declares uint8

const (
	declaresKey declares = iota
	declaresUntypedKey
	declaresField
	declaresEnum
	declaresShared
	declaresGroups
	declaresAnyKey
)

func declare(id string, agent reflect.Type, d declaration) Node {
	n := define(Declaration, id, "", 0, 0, func(*Setup) rule { return alwaysFail })
	n.kind.agent, n.kind.declaration = agent, &d
	return n
}

// Key declares a key of the root scope that every agent starts with. Subtrees reach it as {@name},
// and the game with [Crowd.SetKey] and [KeyOf]. Each agent would get the very same map or slice,
// so [Compile] refuses an initial value that holds one, other than behind a pointer.
func Key[T any](name string, initial T) Node {
	column := &cells[T]{values: []T{initial}}
	return declare(name, nil, declaration{what: declaresKey, typ: typeOf[T]{}, initial: column})
}

// UntypedKey is [Key] for a value that is written as in XML. The key takes the type that the tree uses it as.
func UntypedKey(name, initial string) Node {
	return declare(name, nil, declaration{what: declaresUntypedKey, text: initial})
}

// AnyKey declares that the game may set any key, so that one which the tree reads
// and never writes is a warning rather than a fault. It is for the trees of other games.
func AnyKey() Node { return declare("any key", nil, declaration{what: declaresAnyKey}) }

// Field lets scripts and ports, in any scope, read and write a field of the agent by a name.
// Scripts then work on the agents' own memory. field is called once, on a zero agent, to find
// where it is; Field panics if that is not inside the agent.
//
//	ai.Field("health", func(g *Guard) *int { return &g.Health })
func Field[A, T any](name string, field func(agent *A) *T) Node {
	sample := new(A)
	offset := uintptr(unsafe.Pointer(field(sample))) - uintptr(unsafe.Pointer(sample))
	if size := unsafe.Sizeof(*sample); offset > size || offset+reflect.TypeFor[T]().Size() > size {
		panic(fmt.Sprintf("ai: the field %s is not inside the agent; expose it with Property", name))
	}
	variable := fieldVariable{offset, unsafe.Sizeof(*sample)}
	return declare(name, reflect.TypeFor[A](), declaration{
		what: declaresField, typ: typeOf[T]{}, bind: func(*machine) script.Variable { return variable },
	})
}

// Property is [Field] for a value that is worked out, or kept outside the agent. Its functions are
// called as leaves are, and keep the same rule. With a nil set, trees can only read it.
func Property[A, T any](name string, get func(agent *A) T, set func(agent *A, value T)) Node {
	return declare(name, reflect.TypeFor[A](), declaration{
		what: declaresField, typ: typeOf[T]{}, readOnly: set == nil,
		bind: func(m *machine) script.Variable {
			return &propertyVariable[A, T]{get, set, newPerWorker[[blockSize]T](m)}
		},
	})
}

// Enum names some constants for scripts, and for the literals of ports and Switch cases.
// A script can give a variable of type T only these values, unless T is a plain integer type.
//
//	ai.Enum(map[string]Mood{"CALM": Calm, "ANGRY": Angry})
func Enum[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64](
	members map[string]T,
) Node {
	d := declaration{what: declaresEnum, typ: typeOf[T]{}, members: map[string]float64{}}
	for name, value := range members {
		d.members[name] = float64(value)
	}
	return declare(fmt.Sprint("enum ", slices.Sorted(maps.Keys(members))), nil, d)
}

// GroupBy says which agents share keys and signals: those with the same number, from 0 to
// [MaxGroups]-1. Without it, all agents that have the same [Shared] are in group 0.
func GroupBy[A any](group func(agent *A) int) Node {
	groupOf := func(b *script.Block, lane int) int { return group(agentAt[A](b, lane)) }
	return declare("agent groups", reflect.TypeFor[A](), declaration{what: declaresGroups, groupOf: groupOf})
}

// Number is for a pointer to a type that is not stored as the number that it stands
// for, such as a fixed-point one. Scripts read and write it by these methods.
type Number = script.Number
