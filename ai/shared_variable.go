package ai

import (
	"slices"

	"github.com/porta/porta/ai/internal/script"
)

// A sharer is one crowd's way to a shared key or a signal. It holds back what agents write until the step ends.
type sharer interface {
	settle()
	entry(group int) (Entry, bool)
}

// sharedStep is the step by the count of the crowds that began to share first.
func (m *machine) sharedStep() int { return m.step + m.sharedLead }

func (m *machine) settle() {
	if m.sharedStep() > m.shared.step {
		m.shared.step = m.sharedStep()
		m.shared.news.endStep()
	}
	for _, s := range m.sharers {
		s.settle()
	}
}

// eachInGroup calls a function with each agent's group. Agents whose group cannot be had are failed.
func (m *machine) eachInGroup(b *script.Block, agents script.Mask, call func(lane, group int)) {
	groupOf := m.program.groupOf
	b.Each(agents, func(lane int) {
		group := 0
		if groupOf != nil {
			group = groupOf(b, lane)
		}
		if uint(group) >= MaxGroups {
			panic(checkGroup(group))
		}
		call(lane, group)
	})
}

func (m *machine) appendShared(entries []Entry, agent int) []Entry {
	if len(m.sharers) == 0 {
		return entries
	}
	f := &m.frames[0]
	block, bit := locate(agent)
	f.focus(block)
	m.agents.fetch(f, bit)
	m.eachInGroup(f.scriptBlock(), script.Mask(bit), func(_, group int) {
		for _, s := range m.sharers {
			if entry, ok := s.entry(group); ok {
				entries = append(entries, entry)
			}
		}
	})
	f.script.Failed = 0
	m.agents.putBack(f)
	return entries
}

type sharedVariable[T any] struct {
	key     *sharedKey
	machine *machine
	rooms   *perWorker[sharedRoom[T]]
	runs    [][]sharedWrite[T] // Room for settle.
}

type sharedRoom[T any] struct {
	copies [blockSize]T
	writes []sharedWrite[T]
}

type sharedWrite[T any] struct {
	agent, group int32
	operator     byte // '=', or the arithmetic to do.
	value        T
}

func (typ typeOf[T]) share(m *machine, name string) script.Variable {
	v := &sharedVariable[T]{key: m.shared.key(name, typ), machine: m, rooms: newPerWorker[sharedRoom[T]](m)}
	v.key.enums = &m.program.enums
	m.sharers = append(m.sharers, v)
	return v
}

func (v *sharedVariable[T]) values() []T { return v.key.values.(*cells[T]).values }

func (v *sharedVariable[T]) Read(b *script.Block, m script.Mask) (script.View, script.Mask) {
	copies, values := &v.rooms.of(b.Worker).copies, v.values()
	v.machine.eachInGroup(b, m, func(lane, group int) {
		var value T
		if group < len(values) {
			value = values[group]
		}
		copies[lane] = value
	})
	return viewOf(copies[:]), m &^ b.Failed
}

func (v *sharedVariable[T]) Room(b *script.Block) script.View {
	return viewOf(v.rooms.of(b.Worker).copies[:])
}

func (v *sharedVariable[T]) Wrote(b *script.Block, m script.Mask) { v.note(b, m, '=') }

// Accumulate is only for numbers, which are shared as float64.
func (v *sharedVariable[T]) Accumulate(b *script.Block, m script.Mask, operator byte, operands *script.Numbers) {
	*(*script.Numbers)(v.Room(b).First) = *operands
	v.note(b, m, operator)
}

func (v *sharedVariable[T]) note(b *script.Block, m script.Mask, operator byte) {
	room := v.rooms.of(b.Worker)
	v.machine.eachInGroup(b, m, func(lane, group int) {
		write := sharedWrite[T]{int32(b.First + lane), int32(group), operator, room.copies[lane]}
		room.writes = append(room.writes, write)
	})
}

// settle applies the writes in the order of their agents. One worker has all of a block's, side by
// side and in the order that they were made, so it sorts blocks and seldom has to sort writes.
func (v *sharedVariable[T]) settle() {
	for _, room := range v.rooms.items {
		for rest := room.writes; len(rest) > 0; {
			block, end := rest[0].agent/blockSize, 1
			for end < len(rest) && rest[end].agent/blockSize == block {
				end++
			}
			v.runs = append(v.runs, rest[:end])
			rest = rest[end:]
		}
	}
	byAgent := func(a, b sharedWrite[T]) int { return int(a.agent - b.agent) }
	slices.SortFunc(v.runs, func(a, b []sharedWrite[T]) int { return byAgent(a[0], b[0]) })
	for _, run := range v.runs {
		if !slices.IsSortedFunc(run, byAgent) {
			slices.SortStableFunc(run, byAgent)
		}
		v.apply(run)
	}
	v.runs = resized(v.runs, 0)
	for _, room := range v.rooms.items {
		room.writes = resized(room.writes, 0)
	}
}

func (v *sharedVariable[T]) apply(writes []sharedWrite[T]) {
	values := v.key.values.(*cells[T])
	numbers, _ := v.key.values.(*cells[float64])
	for i := range writes {
		write := &writes[i]
		v.key.reach(int(write.group))
		v.machine.shared.news.add(write.group, v.key.topics)
		if write.operator == '=' {
			values.values[write.group] = write.value
			continue
		}
		total := &numbers.values[write.group]
		*total = script.Apply(write.operator, *total, *any(&write.value).(*float64))
	}
}

func (v *sharedVariable[T]) entry(group int) (Entry, bool) {
	return Entry{v.key.name, v.key.value(group)}, true
}
