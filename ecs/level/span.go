package level

import (
	"strings"
	"unicode/utf8"

	"github.com/porta/porta/ai/diag"
)

// A span is some text and where it starts.
type span struct {
	text string
	pos  diag.Pos
}

// from is what is left of s from a byte offset on.
func (s span) from(offset int) span {
	s.pos.Column += utf8.RuneCountInString(s.text[:offset])
	s.text = s.text[offset:]
	return s
}

func (s span) trimmed() span {
	return s.from(len(s.text) - len(strings.TrimLeft(s.text, " \t\u00a0")))
}

// words splits at spaces and commas.
func (s span) words() []span {
	var words []span
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t\u00a0,", r) }
	for word := range strings.FieldsFuncSeq(s.text, isSeparator) {
		s = s.from(strings.Index(s.text, word))
		words = append(words, span{word, s.pos})
		s = s.from(len(word))
	}
	return words
}

func joined(words []span) span {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.text
	}
	return span{strings.Join(texts, " "), words[0].pos}
}
