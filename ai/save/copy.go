package save

import (
	"bytes"
	"cmp"
	"errors"
	"reflect"
	"unsafe"
)

// Copier makes deep copies for snapshots. It allocates nothing for values that
// are plain, or whose slices have kept their length. The zero value is ready.
type Copier struct {
	// Bytes is about how much has been copied since Begin.
	Bytes int

	shapes shapes
	copies map[referent]reflect.Value
	// reused is the slices that have become copies in the memory that they had. Two may have shared it.
	reused       map[unsafe.Pointer]bool
	spans        spans
	intoSnapshot bool
	depth        int
	err          error
}

// deepest bounds the stack that a long chain of pointers, slices or maps can take.
const deepest = 100_000

// Begin starts a snapshot, or the restoring of one. Only a snapshot's slices are overwritten
// in place, since a game's may be shared with something else.
func (c *Copier) Begin(intoSnapshot bool) { c.Bytes, c.intoSnapshot, c.err = 0, intoSnapshot, nil }

// End returns the first thing that could not be copied, as an error.
func (c *Copier) End() error {
	err := cmp.Or(c.err, c.spans.check())
	clear(c.copies)
	clear(c.reused)
	c.spans.reset()
	return err
}

// CopySlice makes *to a copy of from, in the memory that it has if that is enough.
func (c *Copier) CopySlice[T any](to *[]T, from []T) {
	if cap(*to) < len(from) {
		*to = make([]T, len(from))
	}
	clear((*to)[min(len(from), len(*to)):])
	*to = (*to)[:len(from)]
	c.Copy(Slice(*to), Slice(from))
}

// Copy copies as many values of one type.
func (c *Copier) Copy(to, from Values) {
	c.spans.add(from, nil)
	c.copyCounted(to, from)
}

func (c *Copier) copyCounted(to, from Values) {
	if err := c.shapes.check(from.Type); err != nil {
		c.err = cmp.Or(c.err, err)
		return
	}
	c.Bytes += from.Count * int(from.Type.Size())
	c.copyAll(to, from)
}

func (c *Copier) copyAll(to, from Values) {
	s := c.shapes.of(from.Type)
	switch {
	case from.Count == 0:
	case s.isPlain && from.stride == 0:
		copy(to.bytes(), from.bytes())
	case s.isFlat:
		assign(to, from)
	case from.Type.Kind() == reflect.Struct && !s.marshals:
		for _, field := range s.fields {
			c.copyAll(to.field(field), from.field(field))
		}
		for _, field := range s.leftOut {
			assign(to.field(field), from.field(field))
		}
	case c.depth == deepest:
		c.err = cmp.Or(c.err, cannotSave(from.Type, errors.New("is nested too deeply")))
	default:
		c.depth++
		for i := range from.Count {
			c.copyOne(to, from, i)
		}
		c.depth--
	}
}

func assign(to, from Values) {
	for i := range from.Count {
		to.At(i).Set(from.At(i))
	}
}

// KeepLeftOut gives a struct that has been loaded the fields that files leave out, from the one that it is to replace.
func (c *Copier) KeepLeftOut(loaded, old Values) {
	s := c.shapes.of(old.Type)
	for _, field := range s.leftOut {
		assign(loaded.field(field), old.field(field))
	}
	for _, field := range s.fields {
		c.KeepLeftOut(loaded.field(field), old.field(field))
	}
}

// Redirect has every copy of one pointer be another, until End. It is for a value that is copied in place.
func (c *Copier) Redirect(from, to reflect.Value) {
	if c.copies == nil {
		c.copies = map[referent]reflect.Value{}
	}
	c.copies[referentOf(from)] = to
}

func (c *Copier) copyOne(tos, froms Values, i int) {
	to, from := tos.At(i), froms.At(i)
	switch kind := from.Kind(); {
	case c.shapes.of(froms.Type).marshals:
		data, err := from.Addr().Interface().(marshaler).MarshalBinary()
		to.SetZero()
		c.err = cmp.Or(c.err, err, to.Addr().Interface().(marshaler).UnmarshalBinary(data))
	case kind == reflect.Array:
		c.copyAll(tos.item(i), froms.item(i))
	case from.IsNil():
		to.SetZero()
	case kind == reflect.Interface:
		_, err := heldBy(from)
		c.err = cmp.Or(c.err, err)
		to.Set(from)
	default:
		c.copyReference(to, from)
	}
}

// copyReference copies what a pointer, a map or a slice refers to, once however many do.
func (c *Copier) copyReference(to, from reflect.Value) {
	made, known := c.copies[referentOf(from)]
	switch {
	case from.Kind() == reflect.Slice && from.Len() == 0:
		if to.IsNil() || to.Len() > 0 {
			to.Set(reflect.MakeSlice(from.Type(), 0, 0))
		}
	case known && made.Type() == to.Type():
		to.Set(made)
	case known:
		to.Set(made.Convert(to.Type()))
	case from.Kind() == reflect.Slice:
		c.copySlice(to, from)
	case from.Kind() == reflect.Map:
		c.copyMap(to, from)
	default:
		made = reflect.New(from.Type().Elem())
		to.Set(made)
		c.Redirect(from, made)
		c.spans.add(pointedAt(from), from.Type())
		c.copyCounted(pointedAt(made), pointedAt(from))
	}
}

func (c *Copier) copyMap(to, from reflect.Value) {
	made := reflect.MakeMapWithSize(from.Type(), from.Len())
	to.Set(made)
	c.Redirect(from, made)
	for key, value := range from.Seq2() {
		made.SetMapIndex(c.copyOf(key), c.copyOf(value))
	}
}

// copyOf is for a value that has no address.
func (c *Copier) copyOf(value reflect.Value) reflect.Value {
	made := reflect.New(value.Type())
	c.copyCounted(pointedAt(made), pointedAt(addressOf(value)))
	return made.Elem()
}

func (c *Copier) copySlice(to, from reflect.Value) {
	fits := to.Len() == from.Len() && !c.reused[to.UnsafePointer()]
	isUnchanged := fits && !c.intoSnapshot && c.areSame(Items(to), Items(from), deepestColumn)
	if isUnchanged || fits && c.intoSnapshot {
		if c.reused == nil {
			c.reused = map[unsafe.Pointer]bool{}
		}
		c.reused[to.UnsafePointer()] = true
	} else {
		to.Set(reflect.MakeSlice(from.Type(), from.Len(), from.Len()))
	}
	c.Redirect(from, to)
	c.spans.add(Items(from), from.Type())
	if !isUnchanged || !c.shapes.of(from.Type().Elem()).isFlat { // Equal slices within it may be shared otherwise.
		c.copyCounted(Items(to), Items(from))
	}
}

// areSame looks through so many levels of slices. It may be wrong in saying no.
func (c *Copier) areSame(a, b Values, levels int) bool {
	if c.shapes.of(a.Type).isFlat {
		return bytes.Equal(a.bytes(), b.bytes())
	}
	for i := range a.Count {
		x, y := a.At(i), b.At(i)
		if levels == 0 || x.Kind() != reflect.Slice || x.Len() != y.Len() || !c.areSame(Items(x), Items(y), levels-1) {
			return false
		}
	}
	return true
}
