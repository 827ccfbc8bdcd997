package ai

import (
	"errors"
	"fmt"
)

// Setup is handed to the setup function of a leaf, decorator or composite, which asks it
// for ports ([Input], [InputOr], [Output], [InOut]) and [State], and returns
// hooks that use them.
//
// A setup function runs once for each place the node has in each crowd, and
// also whenever the node is checked or listed. It must ask for the same things
// every time and have no other effect.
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

// WasRunning reports, from one of the node's hooks, whether the agent is resuming
// a run rather than starting one.
func (s *Setup) WasRunning(t Turn) bool {
	block, bit := locate(t.agent)
	return t.machine.blockWords(block)[s.node.word]&bit != 0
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

// A role says what a port takes. The second to fourth get their type from the first of them that has a key.
type role uint8

const (
	typed     role = iota
	compared       // Of one type with it. May be unset.
	assigned       // A bare key name, written.
	copied         // Of its type, or text to convert.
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

// In is an input port.
type In[T any] struct {
	column    *cells[T]
	indexMask int
}

// Get returns the port's value for the agent whose turn it is.
func (p In[T]) Get(t Turn) T { return p.column.values[t.agent&p.indexMask] }

// Input declares an input port that must be given. A literal can be a string,
// bool or number, or any T that implements [encoding.TextUnmarshaler].
//
// The checks test a literal at compile time and a blackboard value before each
// tick. If one objects, or the key is unset, the node fails and reports a [Fault]
// without calling a hook other than Halt.
func Input[T any](s *Setup, name, doc string, checks ...func(T) error) In[T] {
	p := newPort(name, InputPort, doc, checks)
	p.Required = true
	return bindInput[T](s, p)
}

// InputOr is [Input] for a port with a default.
func InputOr[T any](s *Setup, name string, fallback T, doc string, checks ...func(T) error) In[T] {
	p := newPort(name, InputPort, doc, checks)
	p.Default, p.fallback = fmt.Sprint(fallback), &cells[T]{values: []T{fallback}}
	return bindInput[T](s, p)
}

func bindInput[T any](s *Setup, p port) In[T] {
	bound := s.add(p)
	column, _ := bound.column.(*cells[T])
	return In[T]{column, bound.indexMask}
}

// Out is an output port.
type Out[T any] struct{ column *cells[T] }

// Set writes the port's key for the agent whose turn it is.
func (p Out[T]) Set(t Turn, value T) {
	if p.column != nil {
		p.column.set(t.agent, value)
	}
}

// Output declares an output port. If a tree gives it no key, values are dropped.
func Output[T any](s *Setup, name, doc string) Out[T] {
	column, _ := s.add(newPort[T](name, OutputPort, doc, nil)).column.(*cells[T])
	return Out[T]{column}
}

// InOut declares a port that is both read and written, and must be given a key.
// Until that is set, it reads as T's zero value.
func InOut[T any](s *Setup, name, doc string) (In[T], Out[T]) {
	p := newPort[T](name, InOutPort, doc, nil)
	p.Required = true
	in := bindInput[T](s, p)
	return in, Out[T]{in.column}
}

// RootKey is [InOut] for a key of the root scope that the node always uses, and has no port for.
func RootKey[T any](s *Setup, name string) (In[T], Out[T]) {
	p := newPort[T]("@"+name, InOutPort, "", nil)
	p.implicitKey = "{@" + name + "}"
	in := bindInput[T](s, p)
	return in, Out[T]{in.column}
}

// Var is a value that a node keeps for each agent.
type Var[T any] struct{ column *cells[T] }

// Of points at the value of the agent whose turn it is, until the hook returns.
func (v Var[T]) Of(t Turn) *T { return &v.column.values[t.agent] }

// State gives the node a T for each agent. It starts as zero and lasts from run
// to run, until the agent is reset or a reload changes the node.
func State[T any](s *Setup) Var[T] {
	column := &cells[T]{}
	s.node.state = append(s.node.state, column)
	s.stateBytes += typeOf[T]{}.size()
	return Var[T]{column}
}
