package ai

// StandIn is a control or decorator whose code you do not have. It takes any ports, and runs as a [Sequence].
func StandIn(id string) Node {
	return control(id, "", nil, func(s *Setup) rule {
		s.AcceptAnyPorts()
		return sequenceRule(s, s.node.children, Success)
	})
}

// Modelled is a node of which only a description is known, so that trees which use it can be checked.
// Its ports take keys of any type. Their literals are checked if the port's Type is bool, int, uint or float64.
// It runs as a [Sequence], which with no children succeeds.
func Modelled(id string, category Category, ports []Port) Node {
	least, most := 0, 0
	switch category {
	case DecoratorNode:
		least, most = 1, 1
	case ControlNode:
		least, most = 1, anyNumber
	}
	literalTypes := map[string]valueType{
		"bool": typeOf[bool]{}, "int": typeOf[int]{}, "uint": typeOf[uint]{}, "float64": typeOf[float64]{},
	}
	return define(category, id, "", least, most, func(s *Setup) rule {
		for _, p := range ports {
			s.add(port{Port: p, role: described, literalType: literalTypes[p.Type]})
		}
		return sequenceRule(s, s.node.children, Success)
	})
}
