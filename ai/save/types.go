package save

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"

	"github.com/porta/porta/ai/digest"
)

// Immutable marks a pointer type whose values never change, so that snapshots share them.
type Immutable interface{ Immutable() }

func isImmutable(typ reflect.Type) bool {
	return typ.Kind() == reflect.Pointer && typ.Implements(reflect.TypeFor[Immutable]())
}

type marshaler interface {
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

// A shape is what there is to know of a type.
type shape struct {
	isPlain   bool // It is all in its own bytes.
	isFlat    bool // An assignment copies it, since all that it refers to never changes.
	marshals  bool
	fields    []reflect.StructField // Less those that are left out.
	leftOut   []reflect.StructField
	unsavable error
}

// shapes remembers the types that have been looked at. The zero value is ready.
type shapes map[reflect.Type]*shape

func (known *shapes) of(typ reflect.Type) *shape {
	if s := (*known)[typ]; s != nil {
		return s
	}
	if *known == nil {
		*known = shapes{}
	}
	s := &shape{marshals: marshals(typ)}
	(*known)[typ] = s
	switch kind := typ.Kind(); {
	case s.marshals:
		s.isFlat = digest.IsPlain(typ)
	case kind <= reflect.Complex128, kind == reflect.String:
		s.isFlat = true
	case kind == reflect.Struct:
		known.lookAtFields(s, typ)
	case kind == reflect.Array:
		s.isFlat, s.unsavable = known.of(typ.Elem()).isFlat, known.of(typ.Elem()).unsavable
	case kind == reflect.Map:
		s.unsavable = cmp.Or(known.of(typ.Key()).unsavable, known.of(typ.Elem()).unsavable)
	case kind == reflect.Slice, kind == reflect.Pointer && !typ.Implements(reflect.TypeFor[digest.Opaque]()):
		s.isFlat = isImmutable(typ)
		s.unsavable = known.of(typ.Elem()).unsavable
	case kind != reflect.Interface:
		s.unsavable = fmt.Errorf("is a %v", typ)
	}
	s.isPlain = s.isFlat && digest.IsPlain(typ)
	return s
}

// marshals is false of a struct that may only have the methods of one of its fields, which would lose the others.
func marshals(typ reflect.Type) bool {
	hasMethods := func(typ reflect.Type) bool {
		methods := reflect.TypeFor[marshaler]()
		return typ.Implements(methods) || reflect.PointerTo(typ).Implements(methods)
	}
	if typ.Kind() == reflect.Struct {
		for field := range typ.Fields() {
			if field.Anonymous && hasMethods(field.Type) {
				return false
			}
		}
	}
	return reflect.PointerTo(typ).Implements(reflect.TypeFor[marshaler]())
}

func (known *shapes) lookAtFields(s *shape, typ reflect.Type) {
	isFlat := true
	for field := range typ.Fields() {
		if digest.IsLeftOut(field) {
			s.leftOut = append(s.leftOut, field)
			continue
		}
		part := known.of(field.Type)
		if part.unsavable != nil && s.unsavable == nil {
			s.unsavable = fmt.Errorf("has the field %s, which %w", field.Name, part.unsavable)
		}
		isFlat = isFlat && part.isFlat
		if field.Name != "_" {
			s.fields = append(s.fields, field)
		}
	}
	s.isFlat = isFlat
}

func (known *shapes) check(typ reflect.Type) error {
	if why := known.of(typ).unsavable; why != nil {
		return cannotSave(typ, why)
	}
	return nil
}

func cannotSave(typ reflect.Type, why error) error {
	return fmt.Errorf(`%v cannot be saved, since it %w; `+
		`give it MarshalBinary and UnmarshalBinary, or tag the field save:"-"`, typ, why)
}

// basicTypes are those that an interface may hold.
func basicTypes() []reflect.Type {
	var types []reflect.Type
	for _, value := range []any{false, "", 0, int8(0), int16(0), int32(0), int64(0),
		uint(0), uint8(0), uint16(0), uint32(0), uint64(0), float32(0), 0.0} {
		types = append(types, reflect.TypeOf(value))
	}
	return types
}

// heldBy is a pointer to a copy of what an interface holds.
func heldBy(v reflect.Value) (reflect.Value, error) {
	if held := v.Elem().Type(); held.PkgPath() != "" || !slices.Contains(basicTypes(), held) {
		return v, cannotSave(v.Type(), fmt.Errorf("holds a %v, which a load could not make again", held))
	}
	return addressOf(v.Elem()), nil
}

func addressOf(v reflect.Value) reflect.Value {
	home := reflect.New(v.Type())
	home.Elem().Set(v)
	return home
}

// NameOf is what a type is called in a file.
func NameOf(typ reflect.Type) string {
	if typ.PkgPath() == "" {
		return typ.String()
	}
	return typ.PkgPath() + "." + typ.Name()
}
