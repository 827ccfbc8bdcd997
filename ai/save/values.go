package save

import (
	"cmp"
	"reflect"
	"unsafe"
)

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
