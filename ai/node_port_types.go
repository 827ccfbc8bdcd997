package ai

import (
	"errors"
)

// Direction says which way a port's data flows.
type Direction string

// The directions, named as in BehaviorTree.CPP's node models.
const (
	InputPort  Direction = "input"
	OutputPort Direction = "output"
	InOutPort  Direction = "inout"
)

// Port describes a port for listings and editors.
type Port struct {
	Name      string
	Direction Direction
	Type      string // Empty if the port takes the type of its key.
	Required  bool
	Default   string
	Doc       string
}

type port struct {
	Port
	typ      valueType // Nil if untyped.
	role     role      // For untyped ports.
	fallback column    // The default, as a constant.
	// check checks one value of a column. It may be nil.
	check              func(c column, i int) error
	checksOnlyLiterals bool
	fixed              bool      // It takes a literal, and no key that can change.
	implicitKey        string    // What it is given, if it is not a port that trees can set.
	purpose            purpose   // Of a script.
	literalType        valueType // Of a described port. Nil takes any literal.
}

// A role says what a port takes. A node's compared, assigned and copied ports all have one type,
// which is that of the first of them to be given a key.
type role uint8

const (
	typed     role = iota
	compared       // A value to compare. It may be unset.
	assigned       // A bare key name, written.
	copied         // A value to copy, or text to convert.
	erased         // A bare key name, unset.
	watched        // A key name, with or without braces, whose writes are looked for.
	scripted       // A script.
	described      // Anything: the node is only a model.
)

func (r role) followsKey() bool { return r == compared || r == assigned || r == copied }

// A binding is what a port was resolved to: a slot, a constant, a script or none.
type binding struct {
	slot     *slot
	via      valueType // If not nil, the port has a column of its own of this type; see bindIndirectly.
	source   *source
	constant column
}

// An operand is a bound port. An agent's value is at its index & indexMask:
// indexMask is all ones for a blackboard column and zero for a constant.
type operand struct {
	column    column
	indexMask int
	key       *keyVariable // Of that column, if it is a key's own.
	code      *code
}

// known is the agents of the block for whom the operand has a value.
func (o operand) known(f *frame) mask {
	if o.indexMask == 0 {
		return ^mask(0)
	}
	return *o.column.written(f.block)
}

func newPort[T any](name string, direction Direction, doc string, checks []func(T) error) port {
	typ := typeOf[T]{}
	p := port{Name: name, Direction: direction, Type: typ.String(), Doc: doc, typ: typ}
	if len(checks) > 0 {
		p.check = func(c column, i int) (err error) {
			for _, check := range checks {
				err = errors.Join(err, check(c.(*cells[T]).values[i]))
			}
			return err
		}
	}
	return p
}
