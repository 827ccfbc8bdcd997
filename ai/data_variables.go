package ai

import (
	"unsafe"

	"github.com/porta/porta/ai/internal/script"
)

// This file has what a name can stand for in a crowd. Each is a [script.Variable].

// variable returns what a slot stands for, which is the same each time.
func (m *machine) variable(s *slot) script.Variable {
	if m.variables[s] != nil {
		return m.variables[s]
	}
	switch {
	case s.field != nil:
		m.variables[s] = s.field.bind(m)
	case s.isShared():
		m.variables[s] = s.typ.share(m, s.key)
	case s.isConstant():
		m.variables[s] = constantVariable{s.initial}
	default:
		m.variables[s] = &keyVariable{column: m.blackboard[s.index], machine: m}
	}
	return m.variables[s]
}

// A keyVariable is a column with a value for each agent.
type keyVariable struct {
	column  column
	machine *machine
	// seenWords belong to the nodes that look for updates of the key. A write clears them.
	seenWords []int
}

func (v *keyVariable) Read(b *script.Block, _ script.Mask) (script.View, script.Mask) {
	return v.column.view(b.First), script.Mask(*v.column.written(b.First / blockSize))
}

func (v *keyVariable) Room(b *script.Block) script.View { return v.column.view(b.First) }

func (v *keyVariable) Wrote(b *script.Block, m script.Mask) { v.noteWrites(b.First/blockSize, mask(m)) }

func (v *keyVariable) noteWrites(block int, m mask) {
	*v.column.written(block) |= m
	for _, word := range v.seenWords {
		v.machine.blockWords(block)[word] &^= m
	}
}

// A constantVariable is a SubTree's literal that nothing overwrites. Its column is nil if that was left empty.
type constantVariable struct{ column column }

func (v constantVariable) Read(_ *script.Block, m script.Mask) (script.View, script.Mask) {
	if v.column == nil {
		return script.View{}, 0
	}
	return script.View{First: v.column.view(0).First}, m
}

func (constantVariable) Room(*script.Block) script.View   { panic("ai: a constant was assigned to") }
func (constantVariable) Wrote(*script.Block, script.Mask) {}

type fieldVariable struct{ offset, agentSize uintptr }

func (v fieldVariable) Read(b *script.Block, m script.Mask) (script.View, script.Mask) {
	return v.Room(b), m
}

func (v fieldVariable) Room(b *script.Block) script.View {
	return script.View{First: unsafe.Add(b.Agents, v.offset), Stride: v.agentSize}
}

func (fieldVariable) Wrote(*script.Block, script.Mask) {}

type propertyVariable[A, T any] struct {
	get    func(*A) T
	set    func(*A, T)
	copies *perWorker[[blockSize]T]
}

func (v *propertyVariable[A, T]) Read(b *script.Block, m script.Mask) (script.View, script.Mask) {
	copies := v.copies.of(b.Worker)
	b.Each(m, func(lane int) { copies[lane] = v.get(agentAt[A](b, lane)) })
	return viewOf(copies[:]), m &^ b.Failed
}

func (v *propertyVariable[A, T]) Room(b *script.Block) script.View {
	return viewOf(v.copies.of(b.Worker)[:])
}

func (v *propertyVariable[A, T]) Wrote(b *script.Block, m script.Mask) {
	copies := v.copies.of(b.Worker)
	b.Each(m, func(lane int) { v.set(agentAt[A](b, lane), copies[lane]) })
}

func viewOf[T any](values []T) script.View {
	return script.View{First: unsafe.Pointer(&values[0]), Stride: unsafe.Sizeof(values[0])}
}

func agentAt[A any](b *script.Block, lane int) *A { return lowestAgent[A](b.Agents, 1<<lane) }
