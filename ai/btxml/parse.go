package btxml

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/xmltext"
)

// attributePattern finds where attributes are, which encoding/xml does not
// tell. The closing quote is optional for the sake of a broken tag.
var attributePattern = regexp.MustCompile(`([^\s=<"']+)\s*=\s*("[^"]*"?|'[^']*'?)`)

// Above a tree's top node are <root> and <BehaviorTree>.
const maxNesting = ai.MaxDepth + 2

type parser struct {
	*source
	problems   *diag.Problems
	root       *element
	open       []*element
	keepsSpans bool
}

// parse returns a file's outermost element, or nil if it is not whole XML.
func parse(name string, data []byte, problems *diag.Problems) *element {
	s, err := newSource(name, data)
	if err != nil {
		problems.Add(diag.Start(name), "the file is not text (%v); save it as UTF-8", err)
		return nil
	}
	return (&parser{source: s, problems: problems}).run()
}

func (p *parser) run() *element {
	for ok := true; ok; {
		from := p.offset()
		token, err := p.decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			ok = p.start(token, from)
		case xml.EndElement:
			ok = p.end(token, from)
		case xml.CharData:
			p.checkText(string(token), from)
		}
		if errors.Is(err, io.EOF) {
			return p.finish()
		} else if err != nil {
			p.explain(err, from)
			ok = false
		}
	}
	return nil
}

func (p *parser) start(token xml.StartElement, from int) bool {
	e := &element{tag: spelling(token.Name), pos: p.at(from)}
	switch {
	case len(p.open) >= maxNesting:
		p.problems.Add(e.pos, "the tree is more than %d nodes deep, which is the limit; flatten it", ai.MaxDepth)
		return false
	case len(p.open) > 0:
		parent := p.open[len(p.open)-1]
		parent.children = append(parent.children, e)
	case p.root != nil:
		p.problems.Add(e.pos, "<%s> comes after the end of <%s>; put everything inside one <root>", e.tag, p.root.tag)
		return false
	default:
		p.root = e
	}
	if p.keepsSpans {
		e.written = &Element{Tag: e.tag, Pos: e.pos, Start: from, Inside: p.offset()}
	}
	p.open = append(p.open, e)
	e.attrs = p.attributes(token, from, e.written)
	return true
}

func (p *parser) attributes(token xml.StartElement, from int, spans *Element) (attrs []ai.Attr) {
	seen := map[string]bool{}
	for i, span := range attributePattern.FindAllStringIndex(p.text[from:p.offset()], len(token.Attr)) {
		written := p.text[from:][span[0]:span[1]]
		a := ai.Attr{
			Port: spelling(token.Attr[i].Name), Value: xmltext.Value(written),
			Pos: p.at(from + span[0]), Written: written,
		}
		if spans != nil {
			spans.Attrs = append(spans.Attrs, Attribute{a.Port, a.Value, from + span[0], from + span[1]})
		}
		switch {
		case seen[a.Port]:
			p.problems.Add(a.Pos, "the attribute %s is repeated; keep one", a.Port)
		case len(a.Port)+len(a.Value) > MaxAttribute && !isNote(a.Port) && !isScriptPort(a.Port):
			p.problems.Add(a.Pos, "the attribute %.40s is longer than %d bytes, which is the limit; shorten it",
				a.Port, MaxAttribute)
		default:
			attrs = append(attrs, a)
		}
		seen[a.Port] = true
	}
	return attrs
}

func (p *parser) end(token xml.EndElement, from int) bool {
	tag := spelling(token.Name)
	if len(p.open) == 0 {
		p.problems.Add(p.at(from), "</%s> closes nothing; remove it", tag)
		return false
	}
	last := p.open[len(p.open)-1]
	if last.tag != tag {
		p.problems.Add(p.at(from), "</%s> does not close the <%s> of line %d; end that with </%[2]s> or />",
			tag, last.tag, last.pos.Line)
		return false
	}
	p.open = p.open[:len(p.open)-1]
	if e := last.written; e != nil {
		e.Closing, e.End, e.EndPos = from, p.offset(), p.at(p.offset())
		for _, child := range last.children {
			e.Children = append(e.Children, child.written)
		}
	}
	return true
}

func (p *parser) checkText(text string, from int) {
	inModel := len(p.open) > 1 && p.open[1].tag == modelTag // There, text documents a port.
	text = strings.TrimSpace(text)
	if text != "" && !inModel {
		blank := strings.IndexFunc(p.text[from:], func(r rune) bool { return !unicode.IsSpace(r) })
		p.problems.Add(p.at(from+blank), "stray text %.40q; remove it, or make it a comment: <!-- ... -->", text)
	}
}

func (p *parser) finish() *element {
	switch {
	case len(p.open) > 0:
		last := p.open[len(p.open)-1]
		p.problems.Add(p.at(len(p.text)), "the file ends before the <%s> of line %d is closed; is it half-written?",
			last.tag, last.pos.Line)
		return nil
	case p.root == nil:
		p.problems.Add(
			diag.Start(p.pos.File),
			`the file is empty or has no elements; it needs a <root BTCPP_format="4"> that holds a <BehaviorTree>`,
		)
	}
	return p.root
}

func spelling(name xml.Name) string {
	if name.Space != "" {
		return name.Space + ":" + name.Local
	}
	return name.Local
}
