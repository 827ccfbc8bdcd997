package script

import (
	"fmt"
	"math/bits"
	"reflect"
	"unsafe"
)

// BlockSize agents are worked on together.
const BlockSize = 64

// Mask is a set of agents within a block. An agent's bit number is its lane.
type Mask uint64

// Lanes yields the lanes in m, lowest first.
func (m Mask) Lanes(yield func(lane int) bool) {
	for ; m != 0 && yield(m.lowestLane()); m &= m - 1 {
	}
}

func (m Mask) lowestLane() int { return bits.TrailingZeros64(uint64(m)) & (BlockSize - 1) }

func only(lane int) Mask { return 1 << (uint(lane) % BlockSize) }

func onlyIf(ok bool, lane int) (bit Mask) {
	if ok {
		bit = 1
	}
	return bit << (uint(lane) % BlockSize)
}

// Numbers and Texts hold a value for each lane.
type (
	Numbers [BlockSize]float64
	Texts   [BlockSize]string
)

// Block is the agents that a script is running for, and one worker's room to do so.
type Block struct {
	Agents unsafe.Pointer // To the agent in lane 0.
	First  int            // That agent's index.
	Worker int

	// Failed is the agents for whom something has gone wrong, which stops the script
	// for them. Err is what went wrong for the lowest. The caller clears both.
	Failed Mask
	Err    error

	numbers stack[Numbers]
	texts   stack[Texts]
	held    heldAt
	blanks  map[reflect.Type]reflect.Value
	bytes   []byte
}

// Fail stops the script for the agents of m.
func (b *Block) Fail(m Mask, err error) {
	if m == 0 {
		return
	}
	if b.Failed == 0 || m&-m < b.Failed&-b.Failed {
		b.Err = err
	}
	b.Failed |= m
}

// Each calls the game's code for each agent of m that has not failed, and fails those for which that panics.
func (b *Block) Each(m Mask, call func(lane int)) {
	for todo := m &^ b.Failed; todo != 0; {
		b.untilPanic(&todo, call)
	}
}

func (b *Block) untilPanic(todo *Mask, call func(lane int)) {
	defer func() {
		if *todo != 0 {
			b.Fail(only(todo.lowestLane()), fmt.Errorf("panic: %v", recover()))
			*todo &= *todo - 1
		}
	}()
	for ; *todo != 0; *todo &= *todo - 1 {
		call(todo.lowestLane())
	}
}

// blank points at a zero value of a type, which is good until the next call.
func (b *Block) blank(t reflect.Type) reflect.Value {
	if b.blanks == nil {
		b.blanks = map[reflect.Type]reflect.Value{}
	}
	if !b.blanks[t].IsValid() {
		b.blanks[t] = reflect.New(t)
	}
	b.blanks[t].Elem().SetZero()
	return b.blanks[t]
}

// A stack lends room for operands, and allocates only when it is deeper than ever before.
type stack[T any] struct {
	items []*T
	used  int
}

func (s *stack[T]) push() *T {
	if s.used == len(s.items) {
		s.items = append(s.items, new(T))
	}
	s.used++
	return s.items[s.used-1]
}

func (s *stack[T]) pop(count int) { s.used -= count }

// View is where the values of a block's agents lie in memory.
type View struct {
	First  unsafe.Pointer
	Stride uintptr // Zero if all have the same.
}

// At points at the value of a lane.
func (v View) At(lane int) unsafe.Pointer { return unsafe.Add(v.First, uintptr(lane)*v.Stride) }

// Variable is what a name stands for at run time.
type Variable interface {
	// Read returns the values of the agents of m, and which of those have one.
	// The view is good until the next Read or Room of this variable.
	Read(b *Block, m Mask) (values View, known Mask)
	// Room is where to put new values. Wrote must follow, with the agents that have one there.
	Room(b *Block) View
	Wrote(b *Block, m Mask)
}

// Accumulator is a Variable that many agents write at once. It is given the operand
// of +=, -=, *= and /= rather than the result, so that each agent's counts.
type Accumulator interface {
	Accumulate(b *Block, m Mask, operator byte, operands *Numbers)
}
