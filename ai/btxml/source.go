package btxml

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/porta/porta/ai/diag"
)

// A source is a file's text in UTF-8, and a cursor that turns offsets into positions.
type source struct {
	text     string
	decoder  *xml.Decoder
	hadBOM   bool
	declared encoding.Encoding // Nil unless the text was converted from the one that the file names.

	cursor int
	pos    diag.Pos
}

func newSource(name string, data []byte) (*source, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	s := &source{text: string(text), hadBOM: !bytes.Equal(text, data), pos: diag.Start(name)}
	s.decoder = xml.NewDecoder(strings.NewReader(wellFormed(s.text)))
	s.decoder.CharsetReader = s.recode
	return s, err
}

// recode converts what follows the XML declaration. It keeps the result, so
// that the decoder's offsets go on pointing into text.
func (s *source) recode(label string, rest io.Reader) (io.Reader, error) {
	declared, name := charset.Lookup(label)
	if s.hadBOM || strings.HasPrefix(name, "utf-16") { // The declaration was legible, so this is no longer UTF-16.
		return rest, nil
	}
	if declared == nil {
		return nil, errors.New("no such encoding; save the file as UTF-8")
	}
	converted, err := declared.NewDecoder().String(s.text[s.offset():])
	s.text, s.declared = s.text[:s.offset()]+converted, declared
	return strings.NewReader(wellFormed(converted)), err
}

// offset is how far the decoder has read.
func (s *source) offset() int { return min(int(s.decoder.InputOffset()), len(s.text)) }

// at is the position of an offset. The cursor only moves on, so a whole file
// costs one pass: ask in order.
func (s *source) at(offset int) diag.Pos {
	if offset > s.cursor {
		s.pos, s.cursor = s.pos.After(s.text[s.cursor:offset]), offset
	}
	return s.pos
}
