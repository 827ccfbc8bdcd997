package btxml

import (
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// An element is an XML element that knows where it and its attributes are.
type element struct {
	tag      string
	pos      diag.Pos
	attrs    []ai.Attr
	children []*element
	written  *Element // Nil unless the file is parsed for an editor.
}

// attr returns an attribute with its value trimmed, or an empty one at the element.
func (e *element) attr(name string) ai.Attr {
	for _, a := range e.attrs {
		if a.Port == name {
			a.Value = strings.TrimSpace(a.Value)
			return a
		}
	}
	return ai.Attr{Pos: e.pos}
}

// isNote is true of attributes that editors keep for themselves.
func isNote(attribute string) bool { return strings.HasPrefix(attribute, "_") }
