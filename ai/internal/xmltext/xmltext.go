// Package xmltext relates an attribute's value to the text that it was written as,
// so that a fault inside a script can be given a line and a column.
package xmltext

import (
	"html"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/porta/porta/ai/diag"
)

var referencePattern = regexp.MustCompile(`^&(lt|gt|amp|apos|quot|#\d+|#x[[:xdigit:]]+);`)

// StartsWithReference is true of a text such as "&lt; 3". Any other & stands for itself.
func StartsWithReference(text string) bool { return referencePattern.MatchString(text) }

// next returns the first character of some written text, and how many bytes it was written in.
func next(written string) (character string, size int) {
	switch {
	case strings.HasPrefix(written, "\r\n"):
		return "\n", 2
	case written[0] == '\r':
		return "\n", 1
	case written[0] == '&' && StartsWithReference(written):
		reference := referencePattern.FindString(written)
		return html.UnescapeString(reference), len(reference)
	}
	_, size = utf8.DecodeRuneInString(written)
	return written[:size], size
}

// split parts an attribute as written, such as a="1", after its opening quote, and drops the closing one.
func split(attribute string) (head, value string) {
	opening := strings.IndexAny(attribute, `"'`)
	return attribute[:opening+1], attribute[opening+1 : len(attribute)-1]
}

// Value is that of an attribute as written.
func Value(attribute string) string {
	_, rest := split(attribute)
	if !strings.ContainsAny(rest, "&\r") {
		return rest
	}
	var value strings.Builder
	for rest != "" {
		character, size := next(rest)
		value.WriteString(character)
		rest = rest[size:]
	}
	return value.String()
}

// PosInValue is the place of a byte of the value of an attribute, which is written at start.
func PosInValue(start diag.Pos, attribute string, offset int) diag.Pos {
	head, value := split(attribute)
	rest := value
	for offset > 0 && rest != "" {
		character, size := next(rest)
		offset, rest = offset-len(character), rest[size:]
	}
	return start.After(attribute[:len(head)+len(value)-len(rest)])
}
