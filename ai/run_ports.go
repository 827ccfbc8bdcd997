package ai

import (
	"slices"

	"github.com/porta/porta/ai/internal/script"
)

// bindPort gives a port of a node its values.
func (m *machine) bindPort(n *node, p port, b binding) operand {
	switch {
	case b.source != nil:
		c, _ := b.source.compile(scriptScope{enums: &m.program.enums, machine: m}) // Compile has found no fault.
		c.node, c.dependence = n, b.source.dependence()
		for s, written := range b.source.eachUse {
			m.noteUse(n, s, written)
		}
		return operand{code: &c}
	case b.slot == nil:
		return operand{column: b.constant}
	}
	m.noteUse(n, b.slot, p.Direction != InputPort)
	if b.via != nil {
		return m.bindIndirectly(n, p, b)
	}
	key := m.variable(b.slot).(*keyVariable)
	if in := newInput(p, b.slot.key, key.column); in.unset != nil && p.role != watched {
		n.inputs = append(n.inputs, in)
	}
	return operand{column: key.column, indexMask: -1, key: key}
}

func (m *machine) noteUse(n *node, s *slot, written bool) {
	if written && s.isOwnKey() && !slices.Contains(n.writes, m.blackboard[s.index]) {
		n.writes = append(n.writes, m.blackboard[s.index])
	}
}

// bindIndirectly is for a port that cannot work on its key's own column: the key is a field, is shared, has
// another type or is watched for writes. The port gets a column of its own, which is filled before each
// of the node's hooks and emptied after it. So ports stay as quick as they are in the trees that have none of that.
func (m *machine) bindIndirectly(n *node, p port, b binding) operand {
	own := b.via.newColumn(nil)
	n.state = append(n.state, own)
	scope := scriptScope{enums: &m.program.enums, machine: m}
	key := scope.symbol(b.slot)
	port := script.Symbol{Type: scope.scriptType(b.via), Variable: &keyVariable{column: own}}
	portName := "the port " + p.Name

	if p.Direction != OutputPort && p.role != assigned {
		action, _ := script.CompileCopy(portName, port, b.slot.key, key, scope)
		fill, in := &code{node: n, action: action}, newInput(p, b.slot.key, own)
		fill.add(b.slot, false)
		plain, _ := key.Variable.(*keyVariable)
		in.refresh = func(f *frame, agents mask) mask {
			own.erase(f, agents)
			if plain != nil {
				agents &= *plain.column.written(f.block)
			}
			failed := fill.run(f, agents)
			if p.Direction == InOutPort {
				*own.written(f.block) = 0 // So that only the hook's own writes go back.
			}
			return failed
		}
		n.inputs, n.refreshes = append(n.inputs, in), append(n.refreshes, in.refresh)
	}
	if p.Direction != InputPort {
		action, _ := script.CompileCopy(b.slot.key, key, portName, port, scope)
		empty := &code{node: n, action: action}
		empty.add(b.slot, true)
		n.outputs = append(n.outputs, func(f *frame) mask {
			written := own.written(f.block)
			refused := empty.run(f, *written)
			*written = 0
			return refused
		})
	}
	return operand{column: own, indexMask: -1}
}

// flushing has a rule followed by [node.flush], if that has anything to do. An agent whose write was refused fails.
func (s *Setup) flushing(inner rule) rule {
	n := s.node
	if n.outputs == nil {
		return inner
	}
	n.refused = s.words(1)
	return func(f *frame, m mask) (success, running mask) {
		f.words[n.refused] &^= m
		success, running = inner(f, m)
		n.flush(f)
		refused := f.words[n.refused] & m
		if refused != 0 {
			f.words[n.word].assign(refused, running&^success) // So that a run which has only just begun is halted too.
			n.halt(f, refused)
		}
		return success &^ refused, running &^ refused
	}
}

// inStep has a hook's loop see its indirect ports as they are now, and pass on what it writes.
func (n *node) inStep(loop hookLoop) hookLoop {
	if n.refreshes == nil && n.outputs == nil {
		return loop
	}
	return func(f *frame, m mask) (success, running mask) {
		n.refresh(f, m)
		success, running = loop(f, m)
		n.flush(f)
		return success, running
	}
}

func (n *node) refresh(f *frame, m mask) {
	for _, refresh := range n.refreshes {
		refresh(f, m)
	}
}

// flush passes on what the node has written indirectly. A node calls it before it ticks a child.
func (n *node) flush(f *frame) {
	for _, output := range n.outputs {
		refused := output(f)
		f.words[n.refused] |= refused
	}
}
