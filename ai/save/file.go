package save

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"github.com/porta/porta/ai/files"
)

type content[B any] struct {
	Body    B         `cbor:"body"`
	Objects []*Column `cbor:"objects,omitempty"`
}

// Write writes a file of some kind, which is a word. Its body is a struct for
// package cbor, whose columns come from the encoder.
func Write(w io.Writer, kind string, e *Encoder, body any) error {
	if err := cmp.Or(e.err, e.spans.check()); err != nil {
		return err
	}
	data, err := cbor.Marshal(content[any]{body, e.objects})
	if err != nil {
		return err
	}
	return Pack(w, kind, data)
}

// ToFile has a function such as a world's Save write a file, which is replaced wholly or not at all.
func ToFile(path string, write func(io.Writer) error) error {
	file, err := files.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := write(file); err != nil {
		return err
	}
	return files.Commit(file)
}

// Read reads a file of some kind into body, and no further. The decoder is for its columns.
func Read(r io.Reader, kind string, body any) (*Decoder, error) {
	data, err := Unpack(r, kind)
	if err != nil {
		return nil, err
	}
	limits := cbor.DecOptions{MaxNestedLevels: 3 * deepestColumn, MaxArrayElements: MaxBytes, MaxMapPairs: MaxBytes}
	mode, err := limits.DecMode()
	if err != nil {
		return nil, err
	}
	var c content[cbor.RawMessage]
	err = mode.Unmarshal(data, &c)
	if err == nil {
		err = mode.Unmarshal(c.Body, body)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %v", ErrDamaged, err)
	}
	const leastRoom = 16 << 20
	room := min(mostGrowth*int64(len(data))+leastRoom, math.MaxInt)
	return &Decoder{objects: c.Objects, made: map[madeObject]reflect.Value{}, room: int(room)}, nil
}
