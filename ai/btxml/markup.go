package btxml

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/porta/porta/ai/diag"
)

// Markup is a file as it is written, for an editor that changes some of it and keeps the rest.
type Markup struct {
	Text string // In UTF-8, with no byte order mark.
	Root *Element

	encoding encoding.Encoding
}

// Element is an XML element and its offsets in [Markup.Text].
type Element struct {
	Tag         string
	Attrs       []Attribute
	Children    []*Element
	Pos, EndPos diag.Pos
	// The start tag is from Start to Inside, and the end tag from Closing to End. With <Tag/>, the
	// last three are equal.
	Start, Inside, Closing, End int
}

// Attribute is an attribute, written from its name at Start to just before End.
type Attribute struct {
	Name, Value string
	Start, End  int
}

// Attr finds an attribute.
func (e *Element) Attr(name string) (Attribute, bool) {
	for _, a := range e.Attrs {
		if a.Name == name {
			return a, true
		}
	}
	return Attribute{}, false
}

// ParseMarkup reads any file that is whole XML, whatever faults its trees have.
func ParseMarkup(name string, data []byte) (*Markup, error) {
	s, err := newSource(name, data)
	if err != nil {
		return nil, diag.Problems{{Pos: diag.Start(name), Message: "the file is not text; save it as UTF-8"}}
	}
	var problems diag.Problems
	root := (&parser{source: s, problems: &problems, keepsSpans: true}).run()
	if root == nil {
		return nil, problems.Err()
	}
	return &Markup{Text: s.text, Root: root.written, encoding: encodingOf(data, s.declared)}, nil
}

func encodingOf(data []byte, declared encoding.Encoding) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case declared != nil:
		return declared
	}
	return encoding.Nop
}

// Encode gives a text the file's encoding and byte order mark. A character that the encoding lacks becomes a reference.
func (m *Markup) Encode(text string) ([]byte, error) {
	return m.encoding.NewEncoder().Bytes([]byte(text))
}
