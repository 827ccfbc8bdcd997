package document

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/porta/porta/ai/btxml"
)

var namePattern = regexp.MustCompile(`^[\pL_][\pL\d_.-]*$`)

// CheckName says why a text cannot name a port or a tree, or returns nil.
func CheckName(name string) error {
	if !namePattern.MatchString(name) {
		return fmt.Errorf("%q cannot be a name; use letters, digits and _, and start with a letter", name)
	}
	return nil
}

// quoted escapes no more than it has to, so that scripts stay legible.
func quoted(value string, quote byte) string {
	escapes := []string{"&", "&amp;", "<", "&lt;", "\n", "&#10;", "\r", "&#13;", "\t", "&#9;", `"`, "&quot;"}
	if quote == '\'' {
		escapes = append(escapes[:len(escapes)-2], "'", "&apos;")
	}
	if strings.HasSuffix(value, "=") { // With a raw >, the loader would take it for a value that has lost its quote.
		escapes = append(escapes, ">", "&gt;")
	}
	return string(quote) + strings.NewReplacer(escapes...).Replace(value) + string(quote)
}

// Set gives an attribute a value, where it stands and in its own quotes, or else as the last.
func (d *Document) Set(path Path, name, value string) (*Document, error) {
	old, exists := d.At(path).Attr(name)
	if exists && old.Value == value {
		return d, nil
	}
	if err := CheckName(name); err != nil && !exists {
		return nil, err
	}
	return d.apply(d.setting(d.At(path), name, value))
}

func (d *Document) setting(e *btxml.Element, name, value string) splice {
	if a, ok := e.Attr(name); ok {
		opening := a.Start + strings.IndexAny(d.Text[a.Start:a.End], `"'`)
		return splice{opening, a.End, quoted(value, d.Text[opening])}
	}
	end, gap, quote := e.Start+len("<")+len(e.Tag), " ", byte('"')
	if len(e.Attrs) > 0 {
		last := e.Attrs[len(e.Attrs)-1]
		end, quote = last.End, d.Text[last.End-1]
		if indent, isFirst := d.indentAt(last.Start); isFirst {
			gap = d.newline() + indent
		}
	}
	return splice{end, end, gap + name + "=" + quoted(value, quote)}
}

// Unset removes an attribute, if it is there.
func (d *Document) Unset(path Path, name string) (*Document, error) {
	a, ok := d.At(path).Attr(name)
	if !ok {
		return d, nil
	}
	return d.apply(d.unsetting(a))
}

func (d *Document) unsetting(a btxml.Attribute) splice {
	// The next one follows with no gap, and needs this one's.
	if !strings.ContainsAny(d.Text[a.End:a.End+1], blanks+breaks+"/>") {
		return splice{a.Start, a.End, ""}
	}
	return splice{len(strings.TrimRight(d.Text[:a.Start], blanks+breaks)), a.End, ""}
}
