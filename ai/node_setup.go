package ai

import (
	"errors"
)

// Setup is handed to the setup function of a leaf, decorator or composite, which asks it
// for ports ([Input], [InputOr], [Output], [InOut]) and [State], and returns
// hooks that use them.
//
// A setup function runs once for each place the node has in each crowd, and
// also whenever the node is checked or listed. It must ask for the same things
// every time, and have no other effect unless [Setup.IsLive].
type Setup struct {
	node    *node
	machine *machine // Nil while the node is only being checked or listed.
	// bind gives a port its values. A crowd has columns for them; the compiler,
	// which only wants to hear what the ports are, has none.
	bind func(index int, p port) operand

	ports      []port
	anyPorts   bool
	stateBytes int
	invalid    string // Why the definition cannot run, if so.
}

// Index is the node's place in [Tree.Nodes]. It tells two uses of a leaf apart.
func (s *Setup) Index() int { return s.node.index }

// IsLive reports whether the node is being set up for a crowd, rather than checked or listed.
func (s *Setup) IsLive() bool { return s.machine != nil }

// WasRunning reports, from one of the node's hooks, whether the agent is resuming
// a run rather than starting one.
func (s *Setup) WasRunning(t Turn) bool {
	return s.node.running(t.frame)&t.bit() != 0
}

// AcceptAnyPorts lets the node be given ports that it did not declare, and
// ignore them. Keys named there count as written. It is meant for stubs.
func (s *Setup) AcceptAnyPorts() { s.anyPorts = true }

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

// add declares a port and returns what it is bound to.
func (s *Setup) add(p port) operand {
	s.ports = append(s.ports, p)
	return s.bind(len(s.ports)-1, p)
}

func (s *Setup) untyped(name, doc string, r role) operand {
	p := port{Port: Port{Name: name, Direction: InputPort, Required: true, Doc: doc}, role: r}
	if r == assigned || r == erased {
		p.Direction = InOutPort
	}
	return s.add(p)
}

// words reserves n one-bit memories for each agent, and returns where they start.
func (s *Setup) words(n int) int {
	s.node.words += n
	return s.node.firstWord + s.node.words - n
}

func newPort[T any](name string, direction Direction, doc string, checks []func(T) error) port {
	typ := typeOf[T]{}
	p := port{Port: Port{Name: name, Direction: direction, Type: typ.String(), Doc: doc}, typ: typ}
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
