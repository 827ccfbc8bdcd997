// Package digest hashes Go values of any type by their contents, so that two runs
// of a game can be compared. Equal values give one hash in any process on the
// same kind of machine: addresses, padding, the order of maps, and whether equal
// values are shared or apart play no part.
// Start at [New].
package digest

import (
	"cmp"
	"encoding/binary"
	"reflect"
	"slices"
	"unsafe"

	"github.com/cespare/xxhash/v2"
)

// Digest is a hash of all that has been added to it, in order.
type Digest struct {
	hash    *xxhash.Digest
	layouts map[reflect.Type]*layout
	// The hashes of the references that have been followed. Those still being followed have zero, so that a cycle ends.
	seen map[reference]uint64
}

type reference struct {
	address unsafe.Pointer
	typ     reflect.Type
	length  int
}

// Opaque marks a pointer type that a digest does not follow, such as to something that holds a clock.
type Opaque interface{ OpaqueToDigest() }

// New returns an empty digest.
func New() *Digest {
	return &Digest{xxhash.New(), map[reflect.Type]*layout{}, map[reference]uint64{}}
}

// Apart returns an empty digest that shares what this one has worked out.
func (d *Digest) Apart() *Digest { return &Digest{xxhash.New(), d.layouts, d.seen} }

// Sum is the hash so far.
func (d *Digest) Sum() uint64 { return d.hash.Sum64() }

// Add adds a value and all that it refers to, unexported fields too. Of a function
// or a channel it adds only whether it is nil.
func (d *Digest) Add(value any) { d.addMemory(unsafe.Pointer(&value), reflect.TypeFor[any](), 1) }

func (d *Digest) addNumber(n uint64) {
	var bytes [8]byte
	binary.LittleEndian.PutUint64(bytes[:], n)
	_, _ = d.hash.Write(bytes[:]) // A hash never fails.
}

func (d *Digest) addBytes(at unsafe.Pointer, size uintptr) {
	_, _ = d.hash.Write(unsafe.Slice((*byte)(at), size))
}

// addMemory adds an array of some type.
func (d *Digest) addMemory(at unsafe.Pointer, typ reflect.Type, count int) {
	l := d.layoutOf(typ)
	if len(l.parts) == 1 && l.parts[0].reference == nil && l.parts[0].size == typ.Size() {
		d.addBytes(at, typ.Size()*uintptr(count))
		return
	}
	for i := range uintptr(count) {
		for _, p := range l.parts {
			field := unsafe.Add(at, i*typ.Size()+p.offset)
			if p.reference == nil {
				d.addBytes(field, p.size)
			} else {
				d.addReference(reflect.NewAt(p.reference, field).Elem())
			}
		}
	}
}

func (d *Digest) addReference(v reflect.Value) {
	if v.Kind() == reflect.String {
		d.addNumber(uint64(v.Len()))
		_, _ = d.hash.WriteString(v.String())
		return
	}
	if v.IsNil() || v.Kind() == reflect.Slice && v.Len() == 0 {
		d.addNumber(0)
		return
	}
	d.addNumber(1)
	switch v.Kind() {
	case reflect.Interface:
		_, _ = d.hash.WriteString(v.Elem().Type().String())
		d.addCopy(v.Elem())
	case reflect.Pointer:
		d.follow(v, 1, func(d *Digest) { d.addMemory(v.UnsafePointer(), v.Type().Elem(), 1) })
	case reflect.Slice:
		d.addNumber(uint64(v.Len()))
		if d.layoutOf(v.Type().Elem()).refers {
			d.follow(v, v.Len(), func(d *Digest) { d.addMemory(v.UnsafePointer(), v.Type().Elem(), v.Len()) })
		} else {
			d.addMemory(v.UnsafePointer(), v.Type().Elem(), v.Len())
		}
	case reflect.Map:
		d.follow(v, 1, func(d *Digest) { d.addMap(v) })
	}
}

// follow adds the hash of what a reference leads to, which it works out only once.
func (d *Digest) follow(v reflect.Value, length int, add func(*Digest)) {
	r := reference{v.UnsafePointer(), v.Type(), length}
	if _, seen := d.seen[r]; !seen {
		d.seen[r] = 0
		apart := d.Apart()
		add(apart)
		d.seen[r] = apart.Sum()
	}
	d.addNumber(d.seen[r])
}

// addCopy adds a value that has no address.
func (d *Digest) addCopy(v reflect.Value) {
	home := reflect.New(v.Type())
	home.Elem().Set(v)
	d.addMemory(home.UnsafePointer(), v.Type(), 1)
}

// addMap adds a map's entries in the order of their keys' hashes.
func (d *Digest) addMap(m reflect.Value) {
	type entry struct {
		key   uint64
		value reflect.Value
	}
	var entries []entry
	for key, value := range m.Seq2() {
		// The key may lead back to this map.
		alone := Digest{xxhash.New(), d.layouts, map[reference]uint64{{m.UnsafePointer(), m.Type(), 1}: 0}}
		alone.addCopy(key)
		entries = append(entries, entry{alone.Sum(), value})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.key, b.key) })
	for _, e := range entries {
		d.addNumber(e.key)
		d.addCopy(e.value)
	}
}
