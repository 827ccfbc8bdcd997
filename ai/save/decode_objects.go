package save

import (
	"encoding/binary"
	"reflect"
	"slices"
)

// A madeObject is an object as some type of reference. It has several if the field of one sharer has been retyped.
type madeObject struct {
	number uint64
	typ    reflect.Type
}

// object is nil if there is none of that number.
func (d *Decoder) object(number uint64) *Column {
	if !d.Expect(number > 0 && number <= uint64(len(d.objects)) && d.objects[number-1] != nil, "an object is missing") {
		return nil
	}
	return d.objects[number-1]
}

// refer has a pointer, an interface, a slice or a map refer to an object.
func (d *Decoder) refer(v reflect.Value, number uint64, path string) {
	column := d.object(number)
	if column == nil {
		return
	}
	if v.Kind() == reflect.Interface {
		d.hold(v, column)
		return
	}
	key := madeObject{number, unnamed(v.Type())}
	if _, known := d.made[key]; !known {
		d.made[key] = d.makeObject(column, key.typ, path)
	}
	if d.err == nil {
		v.Set(d.made[key])
	}
}

func (d *Decoder) hold(v reflect.Value, column *Column) {
	types := basicTypes()
	i := slices.IndexFunc(types, column.Holds)
	if !d.Expect(i >= 0 && types[i].AssignableTo(v.Type()) && column.Count == 1, "an interface holds an unknown type") {
		return
	}
	held := d.decodeNew(column, types[i], column.Type)
	if d.err == nil {
		v.Set(held.At(0))
	}
}

// unnamed is the type that can be assigned to every pointer, slice or map type with the same elements.
func unnamed(reference reflect.Type) reflect.Type {
	switch reference.Kind() {
	case reflect.Slice:
		return reflect.SliceOf(reference.Elem())
	case reflect.Map:
		return reflect.MapOf(reference.Key(), reference.Elem())
	}
	return reflect.PointerTo(reference.Elem())
}

// makeObject returns a reference to what is filled in later, since that may refer to itself.
func (d *Decoder) makeObject(c *Column, typ reflect.Type, path string) (made reflect.Value) {
	elem := typ.Elem()
	switch {
	case typ.Kind() == reflect.Pointer && d.Reserve(1, elem.Size()):
		made = reflect.New(elem)
		d.pending = append(d.pending, func() { d.decode(c, pointedAt(made), elem.String()) })
	case !d.Expect(c.Items != nil, "an object has no items"):
	case typ.Kind() == reflect.Slice && d.Reserve(c.Items.Count, elem.Size()):
		made = reflect.MakeSlice(typ, c.Items.Count, c.Items.Count)
		d.pending = append(d.pending, func() { d.decode(c.Items, Items(made), path) })
	case typ.Kind() == reflect.Map:
		made = reflect.MakeMap(typ)
		d.pending = append(d.pending, func() {
			items, keys := d.decodeList(c, typ, path)
			for i := 0; i < items.Count && d.err == nil; i++ {
				made.SetMapIndex(keys.At(i), items.At(i))
			}
		})
	}
	return made
}

// shareItems puts objects in place of the slices or maps that were shared.
func (d *Decoder) shareItems(c *Column, values Values, path string) {
	rest := c.Shared
	next := func() uint64 {
		number, read := binary.Uvarint(rest)
		if d.Expect(read > 0, "some sharing is cut short") {
			rest = rest[read:]
		}
		return number
	}
	for len(rest) > 0 {
		index, number := next(), next()
		isSound := index < uint64(values.Count) && values.Type.Kind() != reflect.Array
		if !d.Expect(isSound, "some sharing makes no sense") {
			return
		}
		d.refer(values.At(int(index)), number, path)
	}
}
