// Package document edits a tree file as text, so that all that an edit does not touch stays byte for byte: the
// encoding, line endings, indentation, comments, and the order and quoting of attributes. Start at [Parse].
//
// A [Document] never changes. Each edit returns a new one, whose bytes have been parsed again.
package document

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/porta/porta/ai/btxml"
)

// Document is one version of a file.
type Document struct {
	*btxml.Markup
	name string
	data []byte
}

// Path leads from <root> to an element, by the index of a child at each level.
type Path []int

// Child is the path of a child, which need not exist yet.
func (p Path) Child(index int) Path { return append(slices.Clone(p), index) }

// Split is the parent's path, and the index there. The path must not be empty.
func (p Path) Split() (parent Path, index int) { return p[:len(p)-1], p[len(p)-1] }

// Holds reports whether another path is this one, or leads through it.
func (p Path) Holds(other Path) bool { return len(other) >= len(p) && slices.Equal(p, other[:len(p)]) }

// Without is where p leads once another element, which does not hold it, has been removed.
func (p Path) Without(removed Path) Path {
	parent, index := removed.Split()
	if len(p) > len(parent) && parent.Holds(p) && p[len(parent)] > index {
		p = slices.Clone(p)
		p[len(parent)]--
	}
	return p
}

// Parse reads a file, which has to be whole XML. name is for errors.
func Parse(name string, data []byte) (*Document, error) {
	markup, err := btxml.ParseMarkup(name, data)
	if err != nil {
		return nil, err
	}
	return &Document{markup, name, data}, nil
}

// Bytes is the file. Do not change them.
func (d *Document) Bytes() []byte { return d.data }

// At is the element that a path leads to. It panics if there is none.
func (d *Document) At(path Path) *btxml.Element {
	e := d.Root
	for _, index := range path {
		e = e.Children[index]
	}
	return e
}

// Value is that of an attribute, trimmed, or "".
func Value(e *btxml.Element, name string) string {
	a, _ := e.Attr(name)
	return strings.TrimSpace(a.Value)
}

// A splice puts text in place of a span.
type splice struct {
	from, to int
	text     string
}

// apply makes splices that do not overlap.
func (d *Document) apply(splices ...splice) (*Document, error) {
	if again, err := d.Encode(d.Text); err != nil || !bytes.Equal(again, d.data) {
		return nil, fmt.Errorf("%s has bytes that are wrong for its encoding, which an edit would lose; "+
			"save it as UTF-8", d.name)
	}
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.from, b.from) })
	var text strings.Builder
	at := 0
	for _, s := range splices {
		text.WriteString(d.Text[at:s.from] + s.text)
		at = s.to
	}
	data, err := d.Encode(text.String() + d.Text[at:])
	if err != nil {
		return nil, err
	}
	if len(data) > btxml.MaxBytes {
		return nil, errors.New("that would make the file larger than a game can load")
	}
	edited, err := Parse(d.name, data)
	if err != nil {
		return nil, fmt.Errorf("that cannot be written as XML: %w", err)
	}
	return edited, nil
}
