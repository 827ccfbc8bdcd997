package ai

import "fmt"

// An input is a port that reads the blackboard, whose value may be missing or
// bad for some agents.
type input struct {
	column column
	check  func(c column, i int) error
	unset  error
	port   string
}

func newInput(p port, key string, values column) input {
	return input{values, p.check, fmt.Errorf("port %s reads {%s}, which has not been set yet", p.Name, key), p.Name}
}

// usable returns the agents of m whose value is usable, and reports the others.
func (in *input) usable(f *frame, n *node, m mask) mask {
	usable := m & in.column.written(f.block)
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
