package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/zstd"
)

// A file is a header, CBOR compressed with Zstandard, and the XXH64 of all that.
type header struct {
	Magic           [6]byte
	Version         uint16
	Kind            [16]byte
	Packed, Content uint64 // The lengths of the CBOR, compressed and not.
}

const magic = "PORTA\x1a"

const (
	// Version is that of the files that Write writes. Read opens this and all earlier ones.
	Version = 1
	// MaxBytes limits a file's content before compression. Four million keepers take a quarter of it.
	MaxBytes = 2<<30 - 1
)

// What can be wrong with a file. Read's errors wrap these.
var (
	ErrNotASave = errors.New("it is not a file that Porta has saved")
	ErrNewer    = errors.New("it was saved by a newer Porta")
	ErrCut      = errors.New("it is cut short")
	ErrDamaged  = errors.New("it is damaged, or has been altered")
)

// Pack is the last part of [Write], for content that is CBOR already.
func Pack(w io.Writer, kind string, data []byte) error {
	if len(data) > MaxBytes {
		return fmt.Errorf("the save would hold %d MiB, and the limit is %d; save fewer agents at once",
			len(data)>>20, MaxBytes>>20)
	}
	packer, err := zstd.NewWriter(nil,
		zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false))
	if err != nil {
		return err
	}
	packed := packer.EncodeAll(data, nil)
	h := header{Version: Version, Packed: uint64(len(packed)), Content: uint64(len(data))}
	copy(h.Magic[:], magic)
	copy(h.Kind[:], kind)
	sum := xxhash.New()
	both := io.MultiWriter(w, sum)
	if err := binary.Write(both, binary.LittleEndian, h); err != nil {
		return err
	}
	if _, err := both.Write(packed); err != nil {
		return err
	}
	return binary.Write(w, binary.LittleEndian, sum.Sum64())
}

// Unpack is the first part of [Read]. It checks the whole file before it expands any of it.
func Unpack(r io.Reader, kind string) ([]byte, error) {
	sum := xxhash.New()
	h, err := readHeader(io.TeeReader(r, sum))
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer // It grows with what is there, and not with what the header claims.
	var checksum uint64
	_, err = io.CopyN(io.MultiWriter(&packed, sum), r, int64(h.Packed))
	if err == nil {
		err = binary.Read(r, binary.LittleEndian, &checksum)
	}
	switch saved := strings.TrimRight(string(h.Kind[:]), "\x00"); {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, ErrCut
	case err != nil:
		return nil, err
	case checksum != sum.Sum64():
		return nil, fmt.Errorf("%w: its checksum is wrong", ErrDamaged)
	case saved != kind:
		return nil, fmt.Errorf("it is a saved %s, and not a saved %s", saved, kind)
	}
	mostMemory := zstd.WithDecoderMaxMemory(max(h.Content, 1<<20))
	unpacker, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), mostMemory)
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	data, err := unpacker.DecodeAll(packed.Bytes(), nil)
	if err != nil {
		return nil, fmt.Errorf("%w: %v", ErrDamaged, err)
	}
	return data, nil
}

func readHeader(r io.Reader) (h header, err error) {
	start := make([]byte, binary.Size(h))
	read, err := io.ReadFull(r, start)
	_, _ = binary.Decode(start, binary.LittleEndian, &h) // It has as many bytes as that takes.
	switch {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return h, err
	case !strings.HasPrefix(magic, string(start[:min(read, len(magic))])):
		return h, ErrNotASave
	case err != nil:
		return h, ErrCut
	case h.Version > Version:
		return h, fmt.Errorf("%w, in format %d where this one reads %d", ErrNewer, h.Version, Version)
	case h.Packed > MaxBytes || h.Content > MaxBytes:
		return h, fmt.Errorf("%w: it claims to hold more than %d MiB", ErrDamaged, MaxBytes>>20)
	}
	return h, nil
}
