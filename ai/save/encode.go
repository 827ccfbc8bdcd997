package save

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"unsafe"
)

// Column is some values of one type as a file has them. Like values are side by side, which compresses well.
type Column struct {
	Type  string `cbor:"type,omitempty"` // Of a whole column, and of what a pointer or interface refers to.
	Kind  string `cbor:"kind"`
	Count int    `cbor:"count"`
	// Bytes are numbers, little-endian, or texts end to end.
	Bytes []byte `cbor:"bytes,omitempty"`
	// Sizes has a varint for each text, slice or map: its length. For slices and maps it is one
	// more than that, and for pointers and interfaces the number of an object from 1, so that zero is nil.
	Sizes  []byte             `cbor:"sizes,omitempty"`
	Fields map[string]*Column `cbor:"fields,omitempty"`
	Keys   *Column            `cbor:"keys,omitempty"`
	Items  *Column            `cbor:"items,omitempty"`
	// Shared has two varints for each slice or map that another value has too: its index, and the number of
	// the object that takes its place.
	Shared []byte `cbor:"shared,omitempty"`
}

// deepestColumn bounds how a type such as a tree of slices nests. Pointers do not count.
const deepestColumn = 64

func (known *shapes) kindOf(typ reflect.Type) string {
	switch kind := typ.Kind(); {
	case known.of(typ).marshals:
		return "binary"
	case kind == reflect.Int, kind == reflect.Uint:
		return fmt.Sprint(kind, typ.Bits())
	case kind == reflect.Array:
		return fmt.Sprint("array", typ.Len())
	}
	return typ.Kind().String()
}

// Encoder turns values into the columns of one file. The zero value is ready.
type Encoder struct {
	shapes  shapes
	objects []*Column // What pointers point at, and the slices and maps that are shared.
	numbers map[referent]uint64
	seenAt  map[referent]sighting
	pending []func() // Each encodes one of the objects.
	spans   spans
	// inImmutable is true while it encodes what never changes, whose parts may as well be parted.
	inImmutable bool
	err         error
}

// A sighting is where a slice or a map was first met.
type sighting struct {
	column *Column
	index  int
}

// Column encodes some values. If they cannot be saved, [Write] says so.
func (e *Encoder) Column(values Values) *Column {
	e.inImmutable = false
	e.spans.add(values, nil)
	c := e.named(values)
	for ; len(e.pending) > 0; e.pending = e.pending[1:] {
		e.pending[0]()
	}
	return c
}

// Put encodes some values under the name of their type.
// A pointer goes by the name of what it points at.
func (e *Encoder) Put(columns map[string]*Column, values Values) {
	name := NameOf(values.Type)
	if values.Type.Kind() == reflect.Pointer {
		name = NameOf(values.Type.Elem())
	}
	if _, taken := columns[name]; taken {
		e.err = cmp.Or(e.err, fmt.Errorf("%v cannot be saved, since another type has that name; rename either",
			values.Type))
	}
	columns[name] = e.Column(values)
}

func (e *Encoder) named(values Values) *Column {
	e.err = cmp.Or(e.err, e.shapes.check(values.Type))
	if e.err != nil {
		return nil
	}
	c := e.encode(values, 0)
	c.Type = NameOf(values.Type)
	return c
}

func (e *Encoder) encode(values Values, depth int) *Column {
	c := &Column{Kind: e.shapes.kindOf(values.Type), Count: values.Count}
	s := e.shapes.of(values.Type)
	switch kind := values.Type.Kind(); {
	case values.Count == 0:
	case depth == deepestColumn:
		e.err = cmp.Or(e.err, cannotSave(values.Type, errors.New("is nested too deeply")))
	case s.marshals, kind == reflect.String:
		e.encodeTexts(c, values)
	case kind <= reflect.Complex128:
		c.Bytes = make([]byte, values.Count*int(values.Type.Size()))
		copyNumbers(Values{Type: values.Type, First: unsafe.Pointer(&c.Bytes[0]), Count: values.Count}, values)
	case kind == reflect.Struct:
		c.Fields = map[string]*Column{}
		for _, field := range s.fields {
			c.Fields[field.Name] = e.encode(values.field(field), depth+1)
		}
	case kind == reflect.Pointer, kind == reflect.Interface:
		for i := range values.Count {
			c.Sizes = binary.AppendUvarint(c.Sizes, e.numberOf(values.At(i)))
		}
	default:
		e.encodeItems(c, values, depth)
	}
	return c
}

// copyNumbers goes by the machine's own order of bytes, which is little-endian wherever Ebitengine runs.
func copyNumbers(to, from Values) {
	size := from.Type.Size()
	toSpacing := to.spacing()
	fromSpacing := from.spacing()
	for i := range uintptr(from.Count) {
		target, source := unsafe.Add(to.First, i*toSpacing), unsafe.Add(from.First, i*fromSpacing)
		copy(unsafe.Slice((*byte)(target), size), unsafe.Slice((*byte)(source), size))
	}
}

func (e *Encoder) encodeTexts(c *Column, values Values) {
	for i := range values.Count {
		before := len(c.Bytes)
		if custom, ok := values.At(i).Addr().Interface().(marshaler); ok {
			data, err := custom.MarshalBinary()
			c.Bytes, e.err = append(c.Bytes, data...), cmp.Or(e.err, err)
		} else {
			c.Bytes = append(c.Bytes, values.At(i).String()...)
		}
		c.Sizes = binary.AppendUvarint(c.Sizes, uint64(len(c.Bytes)-before))
	}
}

// encodeItems puts the items of all arrays, slices or maps in one column.
func (e *Encoder) encodeItems(c *Column, values Values, depth int) {
	list := newItemList(values.Type)
	for i := range values.Count {
		switch v := values.At(i); {
		case v.Kind() == reflect.Array:
			list.add(v)
		case v.IsNil() || e.share(v, sighting{c, i}):
			c.Sizes = append(c.Sizes, 0)
		default:
			c.Sizes = binary.AppendUvarint(c.Sizes, uint64(v.Len())+1)
			list.add(v)
		}
	}
	e.encodeList(c, list, depth+1)
}

// An itemList is two slices: the items of some arrays, slices or maps, and the keys if they are maps.
type itemList struct{ items, keys reflect.Value }

func newItemList(container reflect.Type) *itemList {
	list := &itemList{items: reflect.Zero(reflect.SliceOf(container.Elem()))}
	if container.Kind() == reflect.Map {
		list.keys = reflect.Zero(reflect.SliceOf(container.Key()))
	}
	return list
}

func (l *itemList) add(container reflect.Value) {
	if container.Kind() != reflect.Map {
		l.items = reflect.AppendSlice(l.items, container.Slice(0, container.Len()))
		return
	}
	for key, item := range container.Seq2() {
		l.keys, l.items = reflect.Append(l.keys, key), reflect.Append(l.items, item)
	}
}

func (e *Encoder) encodeList(c *Column, list *itemList, depth int) {
	c.Items = e.encode(Items(list.items), depth)
	if list.keys.IsValid() {
		c.Keys = e.encode(Items(list.keys), depth)
	}
}
