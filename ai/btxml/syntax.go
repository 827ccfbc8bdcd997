package btxml

import (
	"encoding/xml"
	"errors"
	"strings"
)

// explain reports the decoder's error, for the token that began at from, in
// terms of what the author did.
func (p *parser) explain(err error, from int) {
	cause := strings.TrimPrefix(err.Error(), "xml: ")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		cause = syntax.Msg
	}
	token := p.text[from:p.offset()]
	name, at, inValue := unfinishedAttribute(token)
	switch {
	case strings.Contains(cause, "UTF-8") && !strings.HasPrefix(token, "<?") || strings.ContainsRune(p.text, 0):
		p.problems.Add(
			p.at(max(from, p.offset()-1)),
			"the file is not UTF-8 text; save it as UTF-8, or declare its encoding in <?xml ...?>",
		)
	case strings.HasPrefix(cause, "unexpected EOF"):
		p.problems.Add(p.at(from), "the file ends in the middle of %.30q; is it half-written?",
			strings.TrimSpace(token))
	case inValue:
		p.problems.Add(p.at(from+at), "the value of %s lacks its closing quote, or has a quote inside it; "+
			"add the one, or write &quot; for the other", name)
	default:
		p.problems.Add(p.at(max(from, p.offset()-1)), "this is not well-formed XML: %s", cause)
	}
}

// unfinishedAttribute finds the attribute inside whose quotes a tag breaks off.
func unfinishedAttribute(tag string) (name string, at int, ok bool) {
	matches := attributePattern.FindAllStringSubmatchIndex(tag, -1)
	if len(matches) == 0 || !strings.HasPrefix(tag, "<") {
		return "", 0, false
	}
	last := matches[len(matches)-1]
	value := tag[last[4]:last[5]]
	return tag[last[2]:last[3]], last[0], len(value) == 1 || value[0] != value[len(value)-1]
}
