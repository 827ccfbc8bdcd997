package ai

import (
	"reflect"
	"slices"

	"github.com/porta/porta/ai/digest"
	"github.com/porta/porta/ai/internal/script"
	"github.com/porta/porta/ai/save"
)

// A column holds one value for each agent of a crowd, or a single constant.
// The interface hides the value's type from the code that only moves it about.
type column interface {
	resize(agents int)
	reset(agent int)
	// move gives an agent the value of one in a column of this type, which may be this one.
	move(to int, source column, from int)
	// takeOver takes the values of another column of this type.
	takeOver(other column)
	// takeChanged takes the values of another that are not the one that its agents start with.
	takeChanged(other column)
	// findInitial takes a value that is spelt in some way for the one that agents start with, if any agent has it.
	findInitial(spelt string) bool
	addTo(d *digest.Digest)
	emptyLike() column
	copyFrom(copier *save.Copier, other column)
	encode(e *save.Encoder) savedCells
	fits(saved savedCells) bool
	decode(d *save.Decoder, saved savedCells, agents int)
	// written is the agents of a block that have a value.
	written(block int) *mask
	// view is where the values lie, from an agent on.
	view(first int) script.View
	// assign stores a value of the column's type, and leaves written as it is.
	assign(agent int, value any)
	// erase leaves the agents of m with no value.
	erase(f *frame, m mask)
	value(agent int) any
	// write copies source for the agents of m, and returns those it could convert.
	write(f *frame, n *node, m mask, source operand) mask
	// matches is the agents of m for whom a and b, both of this type, are equal.
	matches(f *frame, m mask, a, b operand) mask
}

type cells[T any] struct {
	values  []T
	isSet   []mask
	initial *T // What a new agent starts with, or nil for unset.
}

func (c *cells[T]) set(agent int, value T) {
	block, bit := locate(agent)
	c.values[agent] = value
	c.isSet[block] |= bit
}

func (c *cells[T]) written(block int) *mask { return &c.isSet[block] }
func (c *cells[T]) value(agent int) any     { return c.values[agent] }

func (c *cells[T]) view(first int) script.View { return viewOf(c.values[first:]) }

// assign takes a nil interface, which is no T, for the zero T.
func (c *cells[T]) assign(agent int, value any) { c.values[agent], _ = value.(T) }

func (c *cells[T]) erase(f *frame, m mask) {
	var zero T
	c.isSet[f.block] &^= m
	for ; m != 0; m = m.rest() {
		c.values[f.first+m.lane()] = zero
	}
}

func (c *cells[T]) resize(agents int) {
	old := len(c.values)
	c.values, c.isSet = resized(c.values, agents), resized(c.isSet, blocksFor(agents))
	if block, bit := locate(agents); block < len(c.isSet) {
		c.isSet[block] &= bit - 1
	}
	for i := old; i < agents && c.initial != nil; i++ {
		c.set(i, *c.initial)
	}
}

func (c *cells[T]) reset(agent int) {
	if c.initial != nil {
		c.set(agent, *c.initial)
		return
	}
	var zero T
	block, bit := locate(agent)
	c.values[agent] = zero
	c.isSet[block] &^= bit
}

func (c *cells[T]) move(to int, source column, from int) {
	other := source.(*cells[T])
	block, bit := locate(to)
	fromBlock, fromBit := locate(from)
	c.values[to] = other.values[from]
	c.isSet[block].assign(bit, bit.when(other.isSet[fromBlock]&fromBit != 0))
}

func (c *cells[T]) takeOver(other column) { *c = *other.(*cells[T]) }

func (c *cells[T]) takeChanged(other column) {
	old := other.(*cells[T])
	c.resize(len(old.values))
	for agent := range old.values {
		block, bit := locate(agent)
		if old.isSet[block]&bit != 0 && !reflect.DeepEqual(&old.values[agent], old.initial) {
			c.set(agent, old.values[agent])
		}
	}
}

func (c *cells[T]) addTo(d *digest.Digest) {
	d.Add(c.values)
	d.Add(c.isSet)
}

func (c *cells[T]) write(f *frame, n *node, m mask, source operand) mask {
	same, sameType := source.column.(*cells[T])
	for todo := m; todo != 0; todo = todo.rest() {
		agent := f.turn(todo).agent
		if sameType {
			c.values[agent] = same.values[agent&source.indexMask]
			continue
		}
		old, text := c.values[agent], source.column.(*cells[string]).values[agent&source.indexMask]
		if err := parseInto(&c.values[agent], text); err != nil {
			c.values[agent] = old
			f.fault(n, todo.lowest(), badValue{"value", text, err})
			m &^= todo.lowest()
		}
	}
	c.isSet[f.block] |= m
	return m
}

func (c *cells[T]) matches(f *frame, m mask, a, b operand) (same mask) {
	left, right := a.column.(*cells[T]).values, b.column.(*cells[T]).values
	for ; m != 0; m = m.rest() {
		agent := f.turn(m).agent
		same |= m.lowest().when(equal(&left[agent&a.indexMask], &right[agent&b.indexMask]))
	}
	return same
}

// resized returns s with length n. What is cut off is zeroed, so that growing
// again finds it blank.
func resized[T any](s []T, n int) []T {
	if n <= len(s) {
		clear(s[n:])
		return s[:n]
	}
	if len(s) == 0 && cap(s) < n {
		return make([]T, n) // Fresh pages are not touched until used; Grow would clear them.
	}
	return slices.Grow(s, n-len(s))[:n]
}
