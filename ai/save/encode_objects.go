package save

import (
	"cmp"
	"encoding/binary"
	"reflect"
)

// An object is what several values may refer to. It is written once, under a number.

// numberOf is that of the object that a pointer or an interface refers to, or zero for nil.
func (e *Encoder) numberOf(v reflect.Value) uint64 {
	if v.IsNil() {
		return 0
	}
	if v.Kind() == reflect.Interface {
		held, err := heldBy(v)
		if err != nil {
			e.err = cmp.Or(e.err, err)
			return 0
		}
		v = held
	}
	if number := e.numbers[referentOf(v)]; number != 0 {
		return number
	}
	values := pointedAt(v)
	e.addSpan(values, v.Type())
	return e.addObject(v, func() *Column { return e.named(values) })
}

// share reports whether a slice or a map has been met before. If so, an object takes its place, both there and here.
func (e *Encoder) share(v reflect.Value, here sighting) bool {
	if v.Kind() == reflect.Slice && v.Len() == 0 {
		return false
	}
	r := referentOf(v)
	first, isShared := e.seenAt[r]
	if !isShared {
		if e.seenAt == nil {
			e.seenAt = map[referent]sighting{}
		}
		e.seenAt[r] = here
		if v.Kind() == reflect.Slice {
			e.addSpan(Items(v), v.Type())
		}
		return false
	}
	if e.numbers[r] == 0 {
		list, object := newItemList(v.Type()), &Column{Kind: v.Kind().String(), Count: 1}
		list.add(v)
		first.referTo(e.addObject(v, func() *Column {
			e.encodeList(object, list, 1)
			return object
		}))
	}
	here.referTo(e.numbers[r])
	return true
}

func (s sighting) referTo(object uint64) {
	s.column.Shared = binary.AppendUvarint(s.column.Shared, uint64(s.index))
	s.column.Shared = binary.AppendUvarint(s.column.Shared, object)
}

// addObject leaves the encoding for later, so that a long chain of references takes no stack.
func (e *Encoder) addObject(reference reflect.Value, encode func() *Column) (number uint64) {
	if e.numbers == nil {
		e.numbers = map[referent]uint64{}
	}
	e.objects = append(e.objects, nil)
	number = uint64(len(e.objects))
	e.numbers[referentOf(reference)] = number
	inImmutable := e.inImmutable || isImmutable(reference.Type())
	e.pending = append(e.pending, func() {
		e.inImmutable = inImmutable
		object := encode() // It may add to e.objects.
		e.objects[number-1] = object
	})
	return number
}

func (e *Encoder) addSpan(values Values, via reflect.Type) {
	if !e.inImmutable && !isImmutable(via) {
		e.spans.add(values, via)
	}
}
