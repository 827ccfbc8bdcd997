package ai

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

// add declares a port and returns what it is bound to.
func (s *Setup) add(p port) operand {
	s.ports = append(s.ports, p)
	return s.bind(len(s.ports)-1, p)
}

func (s *Setup) untyped(name, doc string, r role) operand {
	p := port{Name: name, Direction: InputPort, Required: true, Doc: doc, role: r}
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
