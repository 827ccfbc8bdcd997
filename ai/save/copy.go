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

	shapes  shapes
	copies  map[pointee]reflect.Value
	isOwner bool
	depth   int
	err     error
}

type pointee struct {
	address unsafe.Pointer
	typ     reflect.Type
}

// deepest bounds the stack that a long chain of pointers, or a slice that holds itself, can take.
const deepest = 100_000

// Begin starts a snapshot, or the restoring of one. Only a snapshot's slices are overwritten
// in place, since a game's may be shared with something else.
func (c *Copier) Begin(intoSnapshot bool) { c.Bytes, c.isOwner, c.err = 0, intoSnapshot, nil }

// End returns the first type that could not be copied, as an error.
func (c *Copier) End() error {
	clear(c.copies)
	return c.err
}

// CopySlice makes *to a copy of from, in the memory that it has if that is enough.
func CopySlice[T any](c *Copier, to *[]T, from []T) {
	if cap(*to) < len(from) {
		*to = make([]T, len(from))
	}
	clear((*to)[min(len(from), len(*to)):])
	*to = (*to)[:len(from)]
	c.Copy(Slice(*to), Slice(from))
}

// Copy copies as many values of one type.
func (c *Copier) Copy(to, from Values) {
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
		c.copies = map[pointee]reflect.Value{}
	}
	c.copies[pointee{from.UnsafePointer(), from.Type()}] = to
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
	case kind == reflect.Slice:
		c.copySlice(to, from)
	case kind == reflect.Map:
		made := reflect.MakeMapWithSize(from.Type(), from.Len())
		for key, value := range from.Seq2() {
			made.SetMapIndex(c.copyOf(addressOf(key)).Elem(), c.copyOf(addressOf(value)).Elem())
		}
		to.Set(made)
	case kind == reflect.Pointer:
		to.Set(c.copyOf(from))
	default:
		_, err := heldBy(from)
		c.err = cmp.Or(c.err, err)
		to.Set(from)
	}
}

func (c *Copier) copySlice(to, from reflect.Value) {
	fits := !to.IsNil() && to.Len() == from.Len()
	if fits && !c.isOwner && c.areSame(Items(to), Items(from)) {
		return
	}
	if !fits || !c.isOwner {
		to.Set(reflect.MakeSlice(from.Type(), from.Len(), from.Len()))
	}
	c.Copy(Items(to), Items(from))
}

// areSame may be wrong in saying no.
func (c *Copier) areSame(a, b Values) bool {
	if c.shapes.of(a.Type).isFlat {
		return bytes.Equal(a.bytes(), b.bytes())
	}
	for i := range a.Count {
		x, y := a.At(i), b.At(i)
		if x.Kind() != reflect.Slice || x.Len() != y.Len() || !c.areSame(Items(x), Items(y)) {
			return false
		}
	}
	return true
}

// copyOf copies what a pointer points at, once however many do.
func (c *Copier) copyOf(pointer reflect.Value) reflect.Value {
	if made, known := c.copies[pointee{pointer.UnsafePointer(), pointer.Type()}]; known {
		return made
	}
	made := reflect.New(pointer.Type().Elem())
	c.Redirect(pointer, made)
	c.Copy(pointedAt(made), pointedAt(pointer))
	return made
}
