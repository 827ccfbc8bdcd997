package document

import (
	"strings"

	"github.com/porta/porta/ai/btxml"
)

// This file reads how a file is laid out, so that what is added looks like the rest.

const blanks, breaks = " \t", "\r\n"

// newline is the file's first line ending.
func (d *Document) newline() string {
	i := strings.IndexAny(d.Text, breaks)
	switch {
	case i < 0:
		return "\n"
	case strings.HasPrefix(d.Text[i:], "\r\n"):
		return "\r\n"
	}
	return d.Text[i : i+1]
}

// indentAt is the indentation of the line that an offset is on, and whether nothing else comes before the offset.
func (d *Document) indentAt(offset int) (indent string, isFirst bool) {
	line := d.Text[strings.LastIndexAny(d.Text[:offset], breaks)+1 : offset]
	rest := strings.TrimLeft(line, blanks)
	return line[:len(line)-len(rest)], rest == ""
}

// step is one level of indentation, as the first indented child has it.
func (d *Document) step() string {
	for queue := []*btxml.Element{d.Root}; len(queue) > 0; queue = queue[1:] {
		outer, _ := d.indentAt(queue[0].Start)
		for _, child := range queue[0].Children {
			inner, _ := d.indentAt(child.Start)
			if step, ok := strings.CutPrefix(inner, outer); ok && step != "" {
				return step
			}
			queue = append(queue, child)
		}
	}
	return "  "
}

// childIndent is the indentation for a new child.
func (d *Document) childIndent(parent *btxml.Element) string {
	for _, child := range parent.Children {
		if indent, isFirst := d.indentAt(child.Start); isFirst {
			return indent
		}
	}
	indent, _ := d.indentAt(parent.Start)
	return indent + d.step()
}

// lineEnd is the end of the line, if only blanks and comments come between an offset and there.
func (d *Document) lineEnd(offset int) (end int, ok bool) {
	rest := strings.TrimLeft(d.Text[offset:], blanks)
	for strings.HasPrefix(rest, "<!--") {
		_, rest, _ = strings.Cut(rest[len("<!--"):], "-->")
		rest = strings.TrimLeft(rest, blanks)
	}
	if strings.IndexAny(rest, breaks) != 0 {
		return offset, false
	}
	return len(d.Text) - len(rest), true
}

// after is where what comes before a child ends: its elder sibling, or the parent's start tag.
func after(parent *btxml.Element, index int) int {
	if index == 0 {
		return parent.Inside
	}
	return parent.Children[index-1].End
}

// withComments is the span of an element, with the comments above it and at the end of its last line.
func (d *Document) withComments(path Path) (from, to int) {
	parent, index := path.Split()
	e := d.At(path)
	from, to = e.Start, e.End
	if _, isFirst := d.indentAt(e.Start); !isFirst {
		return from, to
	}
	if above, ok := d.lineEnd(after(d.At(parent), index)); ok {
		if gap := strings.TrimLeft(d.Text[above:e.Start], blanks+breaks); strings.HasPrefix(gap, "<!--") {
			from -= len(gap)
		}
	}
	end, _ := d.lineEnd(e.End)
	return from, e.End + len(strings.TrimRight(d.Text[e.End:end], blanks))
}

// removal removes a span, and its lines if it has them to itself.
func (d *Document) removal(from, to int) splice {
	indent, isFirst := d.indentAt(from)
	rest := strings.TrimLeft(d.Text[to:], blanks)
	if !isFirst {
		return splice{from, to, ""}
	}
	if strings.IndexAny(rest, breaks) != 0 { // What follows takes its place on the line.
		return splice{from, len(d.Text) - len(rest), ""}
	}
	before := strings.TrimSuffix(strings.TrimSuffix(d.Text[:from-len(indent)], "\n"), "\r")
	return splice{len(before), len(d.Text) - len(rest), ""}
}
