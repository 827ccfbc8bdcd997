package ai

import (
	"reflect"
	"slices"

	"github.com/porta/porta/ai/save"
)

// These are a column's part in snapshots and saves.

func (c *cells[T]) emptyLike() column { return &cells[T]{initial: c.initial} }

func (c *cells[T]) copyFrom(copier *save.Copier, other column) {
	copier.CopySlice(&c.values, other.(*cells[T]).values)
	copier.CopySlice(&c.isSet, other.(*cells[T]).isSet)
}

func (c *cells[T]) encode(e *save.Encoder) savedCells {
	return savedCells{e.Column(save.Slice(c.values)), e.Column(save.Slice(c.isSet))}
}

func (c *cells[T]) fits(saved savedCells) bool { return saved.Values.Holds(reflect.TypeFor[T]()) }

func (c *cells[T]) decode(d *save.Decoder, saved savedCells, agents int) {
	c.values, c.isSet = d.Decode[T](saved.Values, agents), d.Decode[mask](saved.IsSet, blocksFor(agents))
}

func (c *cells[T]) findInitial(spelt string) bool {
	i := slices.IndexFunc(c.values, func(value T) bool { return spell(value) == spelt })
	if i >= 0 {
		c.initial = &c.values[i]
	}
	return i >= 0
}
