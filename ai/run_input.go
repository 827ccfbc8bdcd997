package ai

import "fmt"

// An input is a port that reads the blackboard, whose value may be missing or
// bad for some agents.
type input struct {
	column column
	// refresh, if not nil, fills the column, and returns the agents that it could not.
	refresh func(f *frame, m mask) (failed mask)
	check   func(c column, i int) error
	unset   error // Nil if it may be unset.
	port    string
}

func newInput(p port, key string, values column) input {
	in := input{column: values, port: p.Name}
	if p.Direction == InputPort && p.role != compared {
		in.unset = fmt.Errorf("port %s reads {%s}, which has not been set yet", p.Name, key)
	}
	if in.unset != nil && !p.checksOnlyLiterals {
		in.check = p.check
	}
	return in
}

// usable returns the agents of m whose value is usable, and reports the others.
func (in *input) usable(f *frame, n *node, m mask) mask {
	if in.refresh != nil {
		m &^= in.refresh(f, m)
		if in.unset == nil {
			return m
		}
	}
	usable := m & *in.column.written(f.block)
	if usable != m {
		f.fault(n, m&^usable, in.unset)
	}
	if in.check == nil {
		return usable
	}
	for todo := usable; todo != 0; todo = todo.rest() {
		agent := f.turn(todo).agent
		if err := in.check(in.column, agent); err != nil {
			f.fault(n, todo.lowest(), badValue{in.port, in.column.value(agent), err})
			usable &^= todo.lowest()
		}
	}
	return usable
}

type badValue struct {
	port  string
	value any
	cause error
}

func (b badValue) Error() string {
	return fmt.Sprintf("port %s got %q: %v", b.port, fmt.Sprint(b.value), b.cause)
}
