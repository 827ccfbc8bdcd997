package script

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	numberToken
	textToken
	nameToken
	symbolToken
)

type token struct {
	kind tokenKind
	text string
	at   int
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end"
	}
	return `"` + t.text + `"`
}

// tokenPattern has a group for each tokenKind after endToken, in their order.
// A number takes in any letters after it, so that 2x is one bad number.
var tokenPattern = regexp.MustCompile(`^(?:(0[xX]\w*|\d+(?:\.\d+)?(?:[eE][-+]\d)?\w*)|('[^']*'|"[^"]*")|` +
	`([@$]\w+|[A-Za-z_]\w*)|(\.\.|&&|\|\||[-+*/:=!<>]=|[-+*/=!<>&|^~?:;()]))`)

// scan splits a script into tokens, the last of which is the end.
func scan(text string) (tokens []token, err *Error) {
	for rest := text; ; {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		at := len(text) - len(rest)
		if rest == "" {
			return append(tokens, token{endToken, "", at}), nil
		}
		groups := tokenPattern.FindStringSubmatch(rest)
		if groups == nil {
			return nil, stray(rest, at)
		}
		kind := numberToken
		for groups[kind] == "" {
			kind++
		}
		tokens = append(tokens, token{kind, groups[0], at})
		rest = rest[len(groups[0]):]
	}
}

// stray explains a character that starts no token.
func stray(rest string, at int) *Error {
	character, _ := utf8.DecodeRuneInString(rest)
	switch character {
	case '\'', '"':
		return errorAt(at, "this text has no closing %c", character)
	case '{', '}':
		return errorAt(at, "a script names a key without braces; remove them")
	case '.':
		return errorAt(at, "a point needs digits on both sides, as in 0.5 or 5.0; texts are joined with ..")
	case '%':
		return errorAt(at, "there is no %% operator; count up and start again, as in n = n >= 2 ? 0 : n + 1")
	case ',':
		return errorAt(at, "statements are parted by ; and a decimal is written with a point")
	}
	return errorAt(at, "%q has no meaning in a script; remove it, or put it in quotes", character)
}
