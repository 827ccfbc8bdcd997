package ai

import "fmt"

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

// alike splits m into sets of agents known to have one value for a port: all of m for a literal,
// else one agent at a time.
func alike(m mask, indexMask int) func(yield func(mask) bool) {
	return func(yield func(mask) bool) {
		if indexMask == 0 && m != 0 {
			yield(m)
			return
		}
		for ; m != 0 && yield(m.lowest()); m = m.rest() {
		}
	}
}

// whereTrue is the agents of m for whom a port is.
func whereTrue(f *frame, m mask, port In[bool]) (agents mask) {
	for some := range alike(m, port.indexMask) {
		agents |= some.when(port.Get(f.turn(some)))
	}
	return agents
}

// statusMasks gives each agent of m the result that a port has for it.
func statusMasks(f *frame, m mask, port In[Status]) (success, running mask) {
	for some := range alike(m, port.indexMask) {
		succeeded, unfinished := port.Get(f.turn(some)).masks(some)
		success, running = success|succeeded, running|unfinished
	}
	return success, running
}
