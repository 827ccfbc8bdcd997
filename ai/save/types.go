package save

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/porta/porta/ai/digest"
)

// Immutable marks a pointer type whose values never change, so that snapshots share them.
type Immutable interface{ Immutable() }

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
		s.isFlat = kind == reflect.Pointer && typ.Implements(reflect.TypeFor[Immutable]())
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
		return typ.Implements(reflect.TypeFor[marshaler]()) || reflect.PointerTo(typ).Implements(reflect.TypeFor[marshaler]())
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
	return fmt.Errorf(`%v cannot be saved, since it %w; give it MarshalBinary and UnmarshalBinary, or tag the field save:"-"`, typ, why)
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

// Values is some values of one type, evenly spaced in memory.
type Values struct {
	Type  reflect.Type
	First unsafe.Pointer
	Count int

	stride uintptr // Zero means the type's size.
}

// Slice is the values of a slice.
func Slice[T any](values []T) Values {
	return Values{Type: reflect.TypeFor[T](), First: unsafe.Pointer(unsafe.SliceData(values)), Count: len(values)}
}

// One is the value that a pointer points at.
func One(pointer any) Values { return pointedAt(reflect.ValueOf(pointer)) }

// New makes room for some values.
func New(typ reflect.Type, count int) Values {
	return Items(reflect.MakeSlice(reflect.SliceOf(typ), count, count))
}

func pointedAt(pointer reflect.Value) Values {
	return Values{Type: pointer.Type().Elem(), First: pointer.UnsafePointer(), Count: 1}
}

// Items is the values of a slice that is known only at run time.
func Items(slice reflect.Value) Values {
	return Values{Type: slice.Type().Elem(), First: slice.UnsafePointer(), Count: slice.Len()}
}

// Slice is the inverse of [Items].
func (v Values) Slice() reflect.Value { return reflect.SliceAt(v.Type, v.First, v.Count) }

func (v Values) spacing() uintptr { return cmp.Or(v.stride, v.Type.Size()) }

func (v Values) address(i int) unsafe.Pointer { return unsafe.Add(v.First, uintptr(i)*v.spacing()) }

// At is one of the values. It can be set, even if it is an unexported field.
func (v Values) At(i int) reflect.Value { return reflect.NewAt(v.Type, v.address(i)).Elem() }

func (v Values) field(f reflect.StructField) Values {
	return Values{f.Type, unsafe.Add(v.First, f.Offset), v.Count, v.spacing()}
}

// item is the elements of one of some arrays.
func (v Values) item(i int) Values {
	return Values{Type: v.Type.Elem(), First: v.address(i), Count: v.Type.Len()}
}

func (v Values) bytes() []byte { return unsafe.Slice((*byte)(v.First), uintptr(v.Count)*v.Type.Size()) }
