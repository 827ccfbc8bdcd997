package document

import (
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
)

// Fragment is the XML of a branch, as lines less their common indentation. A line break inside
// an attribute does not end a line, since indenting what follows would change the value.
type Fragment []string

// Node is the fragment of a node with no children.
func Node(tag string, attrs ...ai.Attr) Fragment { return Fragment{startTag(tag, attrs) + "/>"} }

func startTag(tag string, attrs []ai.Attr) string {
	text := "<" + tag
	for _, a := range attrs {
		text += " " + a.Port + "=" + quoted(a.Value, '"')
	}
	return text
}

// Copy is the fragment of an element and the comments that go with it.
func (d *Document) Copy(path Path) Fragment {
	from, to := d.withComments(path)
	return d.fragment(d.At(path), from, to)
}

// fragment is that of a span, whose attributes are all in one element.
func (d *Document) fragment(e *btxml.Element, from, to int) (lines Fragment) {
	inValues := map[int]bool{}
	d.findBreaksInValues(e, inValues)
	start := from
	for at := from; at < to; at++ {
		if strings.IndexByte(breaks, d.Text[at]) < 0 || inValues[at] {
			continue
		}
		lines = append(lines, d.Text[start:at])
		if strings.HasPrefix(d.Text[at:], "\r\n") {
			at++
		}
		start = at + 1
	}
	lines = append(lines, d.Text[min(start, to):to])
	indent, _ := d.indentAt(from)
	for i := range lines {
		lines[i] = strings.TrimPrefix(lines[i], indent)
	}
	return lines
}

func (d *Document) findBreaksInValues(e *btxml.Element, found map[int]bool) {
	for _, a := range e.Attrs {
		for at := a.Start; at < a.End; at++ {
			if strings.IndexByte(breaks, d.Text[at]) >= 0 {
				found[at] = true
			}
		}
	}
	for _, child := range e.Children {
		d.findBreaksInValues(child, found)
	}
}

// inside puts a fragment in a new element.
func (d *Document) inside(f Fragment, tag string, attrs ...ai.Attr) Fragment {
	return slices.Concat(Fragment{startTag(tag, attrs) + ">"}, f.indented(d.step()), Fragment{"</" + tag + ">"})
}

func (f Fragment) indented(indent string) Fragment {
	f = slices.Clone(f)
	for i, line := range f {
		if line != "" {
			f[i] = indent + line
		}
	}
	return f
}

// write is a fragment's text, for a place that is indented already.
func (d *Document) write(f Fragment, indent string) string {
	return strings.TrimPrefix(strings.Join(f.indented(indent), d.newline()), indent)
}

// overwrite puts a fragment in place of a span.
func (d *Document) overwrite(from, to int, f Fragment) splice {
	indent, _ := d.indentAt(from)
	return splice{from, to, d.write(f, indent)}
}
