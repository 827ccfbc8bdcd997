package save

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"unsafe"
)

// Pointers, maps and slices that refer to the very same thing still do in a copy. Those that refer
// to only a part of something else that is copied would be parted from it, and so are refused.

// A referent is what a pointer, a map or a slice refers to. References that share one are equal in it.
type referent struct {
	address unsafe.Pointer
	elem    reflect.Type
	length  int // Of a slice. It is zero for the others.
}

func referentOf(reference reflect.Value) referent {
	r := referent{address: reference.UnsafePointer(), elem: reference.Type().Elem()}
	if reference.Kind() == reflect.Slice {
		r.length = reference.Len()
	}
	return r
}

// A span is some memory that has been copied.
type span struct {
	Values
	via reflect.Type // The pointer or slice that led to it, or nil if the caller gave it.
}

func (s span) start() uintptr { return uintptr(s.First) }
func (s span) end() uintptr   { return s.start() + uintptr(s.Count)*s.Type.Size() }

// spans is all the memory of one snapshot or file.
type spans struct {
	list         []span
	hasReference bool
}

func (s *spans) add(values Values, via reflect.Type) {
	if values.Count > 0 && values.Type.Size() > 0 {
		s.list = append(s.list, span{values, via})
		s.hasReference = s.hasReference || via != nil
	}
}

func (s *spans) reset() {
	clear(s.list)
	s.list, s.hasReference = s.list[:0], false
}

// check finds a reference that overlaps other memory. What the caller gave may overlap itself, as a reused buffer does.
func (s *spans) check() error {
	if !s.hasReference {
		return nil
	}
	slices.SortFunc(s.list, func(a, b span) int {
		return cmp.Or(cmp.Compare(a.start(), b.start()), cmp.Compare(b.end(), a.end()))
	})
	farthest := s.list[0]
	for _, next := range s.list[1:] {
		switch overlaps := next.start() < farthest.end(); {
		case overlaps && next.via != nil:
			return overlapError(next, farthest)
		case overlaps && farthest.via != nil:
			return overlapError(farthest, next)
		case next.end() > farthest.end():
			farthest = next
		}
	}
	return nil
}

func overlapError(part, whole span) error {
	wholeType := whole.Type
	if whole.Count > 1 {
		wholeType = reflect.SliceOf(whole.Type)
	}
	return fmt.Errorf("a %v cannot be saved, since it refers into a %v that is saved too, "+
		"and would be parted from it; keep an index in its place, or give it a copy of its own", part.via, wholeType)
}
