package digest

import "reflect"

// A layout is the parts of a type's memory that mean something, which leaves out padding.
type layout struct {
	parts  []part
	refers bool // Some part is a reference.
}

// A part is a run of plain bytes, or one reference to other memory.
type part struct {
	offset, size uintptr
	reference    reflect.Type
}

// IsPlain reports whether a value of the type is all in its own bytes: it has no
// pointer, slice, string, map, interface, function or channel.
func IsPlain(typ reflect.Type) bool {
	var l layout
	l.add(typ, 0)
	return !l.refers
}

// IsLeftOut reports whether a field is tagged `save:"-"`, and so is in no hash and no file.
func IsLeftOut(field reflect.StructField) bool { return field.Tag.Get("save") == "-" }

func (d *Digest) layoutOf(typ reflect.Type) *layout {
	l := d.layouts[typ]
	if l == nil {
		l = &layout{}
		l.add(typ, 0)
		d.layouts[typ] = l
	}
	return l
}

func (l *layout) add(typ reflect.Type, offset uintptr) {
	switch kind := typ.Kind(); {
	case kind == reflect.Pointer && typ.Implements(reflect.TypeFor[Opaque]()):
		l.refers = true
	case kind == reflect.Struct:
		for field := range typ.Fields() {
			if IsLeftOut(field) {
				l.refers = l.refers || !IsPlain(field.Type)
			} else {
				l.add(field.Type, offset+field.Offset)
			}
		}
	case kind == reflect.Array:
		for i := range uintptr(typ.Len()) {
			l.add(typ.Elem(), offset+i*typ.Elem().Size())
		}
	case kind <= reflect.Complex128: // Booleans and numbers.
		l.addBytes(offset, typ.Size())
	default:
		l.parts = append(l.parts, part{offset, typ.Size(), typ})
		l.refers = true
	}
}

func (l *layout) addBytes(offset, size uintptr) {
	last := len(l.parts) - 1
	if last >= 0 && l.parts[last].reference == nil && l.parts[last].offset+l.parts[last].size == offset {
		l.parts[last].size += size
		return
	}
	l.parts = append(l.parts, part{offset: offset, size: size})
}
