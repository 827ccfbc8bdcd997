package save

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"unsafe"
)

// Decoder turns the columns of a file that [Read] has opened back into values.
// After the first thing that makes no sense it does nothing, and Err tells.
type Decoder struct {
	// Fresh lists the fields that the file has nothing for, which are left at zero.
	// Dropped lists those that it has and the program no longer does.
	Fresh, Dropped []string

	shapes  shapes
	objects []*Column
	made    map[madeObject]reflect.Value
	pending []func() // Each fills in one of those made.
	room    int      // The bytes that it may still allocate.
	err     error
}

// Err is what was wrong, if anything.
func (d *Decoder) Err() error { return d.err }

// Refuse notes that a file, though sound, cannot be used.
func (d *Decoder) Refuse(err error) { d.err = cmp.Or(d.err, err) }

// Expect notes that the file makes no sense, unless something is so. It reports whether all has been well.
func (d *Decoder) Expect(so bool, what string) bool {
	if !so && d.err == nil {
		d.err = fmt.Errorf("%w: %s", ErrDamaged, what)
	}
	return d.err == nil
}

// mostGrowth is how many bytes of memory one of a file may stand for. An empty slice takes one there and 24 here.
const mostGrowth = 64

// Reserve reports whether so many things of some size are no more than a file of this length can have meant.
func (d *Decoder) Reserve(count int, size uintptr) bool {
	each := int(min(max(size, 1), mostGrowth)) // Most of a larger type may be left out of the file, or be new.
	if d.Expect(count >= 0 && count <= d.room/each, "it counts more than it holds") {
		d.room -= count * each
	}
	return d.err == nil
}

// Holds reports whether a column is of a type.
func (c *Column) Holds(typ reflect.Type) bool { return c != nil && c.Type == NameOf(typ) }

// Decode returns a column's values, which must be so many, or any number for -1.
func (d *Decoder) Decode[T any](c *Column, count int) []T {
	values := d.Values(c, reflect.TypeFor[T](), count)
	return unsafe.Slice((*T)(values.First), values.Count)
}

// Values is [Decoder.Decode] for a type that is known only at run time. After an error there are none.
func (d *Decoder) Values(c *Column, typ reflect.Type, count int) Values {
	d.err = cmp.Or(d.err, d.shapes.check(typ))
	if !d.Expect(c != nil && (count < 0 || c.Count == count), "a column is missing, or of the wrong length") {
		return Values{Type: typ}
	}
	values := d.decodeNew(c, typ, typ.String())
	for ; len(d.pending) > 0; d.pending = d.pending[1:] {
		d.pending[0]()
	}
	if d.err != nil {
		return Values{Type: typ}
	}
	return values
}

func (d *Decoder) decodeNew(c *Column, typ reflect.Type, path string) Values {
	if !d.Expect(c != nil, "a column is missing") || !d.Reserve(c.Count, typ.Size()) {
		return Values{Type: typ}
	}
	values := New(typ, c.Count)
	d.decode(c, values, path)
	return values
}

func note(list *[]string, what string) {
	if !slices.Contains(*list, what) && len(*list) < 100 {
		*list = append(*list, what)
	}
}

func (d *Decoder) decode(c *Column, values Values, path string) {
	s, kind := d.shapes.of(values.Type), values.Type.Kind()
	switch {
	case values.Count == 0 || d.err != nil:
	case c == nil || c.Kind != d.shapes.kindOf(values.Type):
		if c == nil || s.marshals || !d.convertNumbers(c, values, path) {
			note(&d.Fresh, "the field "+path)
		}
	case !d.Expect(c.Count == values.Count, "a field is of the wrong length"):
	case s.marshals, kind == reflect.String:
		d.decodeTexts(c, values)
	case kind <= reflect.Complex128:
		isSound := len(c.Bytes) == values.Count*int(values.Type.Size()) &&
			(kind != reflect.Bool || slices.Max(c.Bytes) <= 1)
		if d.Expect(isSound, "some numbers are not whole") {
			copyNumbers(values, Values{Type: values.Type, First: unsafe.Pointer(&c.Bytes[0]), Count: values.Count})
		}
	case kind == reflect.Struct:
		for _, field := range s.fields {
			d.decode(c.Fields[field.Name], values.field(field), path+"."+field.Name)
		}
		for _, name := range slices.Sorted(maps.Keys(c.Fields)) {
			if !slices.ContainsFunc(s.fields, func(f reflect.StructField) bool { return f.Name == name }) {
				note(&d.Dropped, "the field "+path+"."+name)
			}
		}
	case kind == reflect.Pointer, kind == reflect.Interface:
		d.eachSize(c, func(i int, number uint64) {
			if number != 0 {
				d.refer(values.At(i), number, path)
			}
		})
	default:
		d.decodeItems(c, values, path)
		d.shareItems(c, values, path)
	}
}

// convertNumbers is for a field that has become another type of number. It does nothing unless all of them fit.
func (d *Decoder) convertNumbers(c *Column, values Values, path string) (converted bool) {
	types := basicTypes()
	i := slices.IndexFunc(types, func(typ reflect.Type) bool { return d.shapes.kindOf(typ) == c.Kind })
	if i < 0 || !isNumber(types[i]) || !isNumber(values.Type) || c.Count != values.Count {
		return false
	}
	saved, float := d.decodeNew(c, types[i], path), reflect.TypeFor[float64]()
	for row := range saved.Count {
		was := saved.At(row)
		is := was.Convert(values.Type)
		if !is.Convert(was.Type()).Equal(was) || !is.Convert(float).Equal(was.Convert(float)) {
			return false
		}
	}
	for row := range saved.Count {
		values.At(row).Set(saved.At(row).Convert(values.Type))
	}
	return true
}

func isNumber(typ reflect.Type) bool {
	return reflect.Int <= typ.Kind() && typ.Kind() <= reflect.Float64
}

func (d *Decoder) eachSize(c *Column, do func(i int, size uint64)) {
	sizes := c.Sizes
	for i := range c.Count {
		size, read := binary.Uvarint(sizes)
		if !d.Expect(read > 0, "some sizes are missing") {
			return
		}
		sizes = sizes[read:]
		do(i, size)
	}
}

func (d *Decoder) decodeTexts(c *Column, values Values) {
	rest := c.Bytes
	d.eachSize(c, func(i int, size uint64) {
		if !d.Expect(size <= uint64(len(rest)), "a text is cut short") {
			return
		}
		if custom, ok := values.At(i).Addr().Interface().(marshaler); !ok {
			values.At(i).SetString(string(rest[:size]))
		} else if err := custom.UnmarshalBinary(rest[:size]); err != nil {
			d.Expect(false, fmt.Sprintf("a %v is wrong: %v", values.Type, err))
		}
		rest = rest[size:]
	})
}

// decodeList gives the items of a column of arrays, slices or maps, and the keys if they are maps.
func (d *Decoder) decodeList(c *Column, container reflect.Type, path string) (items, keys Values) {
	items = d.decodeNew(c.Items, container.Elem(), path)
	if container.Kind() == reflect.Map {
		keys = d.decodeNew(c.Keys, container.Key(), path)
		d.Expect(keys.Count == items.Count, "a map's keys and values differ in number")
	}
	return items, keys
}

func (d *Decoder) decodeItems(c *Column, values Values, path string) {
	typ := values.Type
	items, keys := d.decodeList(c, typ, path)
	if d.err != nil {
		return
	}
	all, next := items.Slice(), 0
	put := func(i int, sizePlusOne uint64) {
		if sizePlusOne == 0 || !d.Expect(sizePlusOne-1 <= uint64(items.Count-next), "some items are missing") {
			return
		}
		v, end := values.At(i), next+int(sizePlusOne-1)
		switch typ.Kind() {
		case reflect.Array:
			reflect.Copy(v, all.Slice(next, end))
		case reflect.Slice:
			v.Set(all.Slice3(next, end, end))
		default:
			v.Set(reflect.MakeMapWithSize(typ, end-next))
			for item := next; item < end; item++ {
				v.SetMapIndex(keys.At(item), items.At(item))
			}
		}
		next = end
	}
	if typ.Kind() != reflect.Array {
		d.eachSize(c, put)
		return
	}
	for i := range values.Count {
		put(i, uint64(typ.Len())+1)
	}
}
