package btxml

import (
	"strings"

	"github.com/porta/porta/ai/internal/xmltext"
)

// wellFormed hides from encoding/xml what people write and BehaviorTree.CPP lets through: a raw
// < or & in an attribute, and -- in a comment. Each byte is swapped for one, so offsets still
// hold, and attributes' values are read from the original.
func wellFormed(text string) string {
	out := []byte(text)
	for at := 0; at < len(text); {
		rest := text[at:]
		switch {
		case strings.HasPrefix(rest, "<!--"):
			at = blankComment(out, text, at+len("<!--"))
		case strings.HasPrefix(rest, "<![CDATA["):
			at = endOf(text, at, "]]>")
		case rest[0] == '<':
			at = mendTag(out, text, at+1)
		default:
			at++
		}
	}
	return string(out)
}

// endOf is the offset just past the next end mark, or the end of the text.
func endOf(text string, from int, mark string) int {
	if i := strings.Index(text[from:], mark); i >= 0 {
		return from + i + len(mark)
	}
	return len(text)
}

func blankComment(out []byte, text string, from int) (end int) {
	end = endOf(text, from, "-->")
	for i := from; i < end-len("-->"); i++ {
		if out[i] == '-' {
			out[i] = '_'
		}
	}
	return end
}

func mendTag(out []byte, text string, at int) (end int) {
	for at < len(text) && text[at] != '>' && text[at] != '<' {
		quote := text[at]
		at++
		if quote != '"' && quote != '\'' {
			continue
		}
		closed := endOf(text, at, string(quote))
		// A value that has lost its closing quote runs on to the next opening one. The decoder is left to find that.
		isClosed := closed < len(text) && strings.ContainsRune(" \t\r\n/>?", rune(text[closed]))
		if !isClosed || runsIntoTag(text[at:closed-1]) {
			return at
		}
		for ; at < closed; at++ {
			if text[at] == '<' || text[at] == '&' && !xmltext.StartsWithReference(text[at:closed]) {
				out[at] = '_'
			}
		}
	}
	return at
}

// runsIntoTag is true of a value that ends where the next attribute's would begin.
func runsIntoTag(value string) bool {
	return strings.HasSuffix(value, "=") && strings.Contains(value, ">")
}
