package level

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html/charset"

	"github.com/porta/porta/ai/diag"
)

const (
	formatVersion = 1
	maxDawn       = 3600 // Seconds.
	maxTextLength = 300  // Of a title or a hint.
)

// setting reads one "name: value" line.
func (p *parser) setting(line span) {
	label, _, found := strings.Cut(line.text, ":")
	names := span{label, line.pos}.words()
	if !found || len(names) == 0 {
		p.problems.Add(line.pos, `expected a setting such as "title: The Lodge", or "map:" before the drawing; comments start with //`)
		return
	}
	name, value := strings.ToLower(names[0].text), line.from(len(label)+1).trimmed()
	if name == "keeper" {
		p.role(names, value)
		return
	}
	if len(names) > 1 {
		name = strings.TrimSpace(label)
	}
	if p.seen[name] && name != "hint" {
		p.problems.Add(line.pos, "%s is set twice; keep one", name)
	}
	p.seen[name] = true
	switch name {
	case "format":
		if value.text != strconv.Itoa(formatVersion) {
			p.problems.Add(value.pos, "this is level format %q, and this game reads format %d; a newer game may open it", value.text, formatVersion)
		}
	case "encoding":
		if known, _ := charset.Lookup(value.text); known == nil {
			p.problems.Add(value.pos, "unknown encoding %q; save the file as UTF-8 and remove this line", value.text)
		}
	case "title":
		p.Title = p.text(value)
	case "hint":
		p.Hints = append(p.Hints, p.text(value))
	case "dawn":
		p.Dawn = time.Duration(p.number(value, "dawn, in seconds,", maxDawn)) * time.Second
	case "abilities":
		p.abilities(value)
	case "map":
		p.problems.Add(value.pos, `start the drawing on the line after "map:"`)
	default:
		known := []string{"format", "encoding", "title", "hint", "dawn", "abilities", "keeper", "map"}
		p.problems.Add(line.pos, "unknown setting %q%s", name, diag.SuggestOrList(name, known, "use"))
	}
}

func (p *parser) text(value span) string {
	text := strings.Join(strings.Fields(value.text), " ")
	if length := len([]rune(text)); length == 0 || length > maxTextLength {
		p.problems.Add(value.pos, "the text must be 1 to %d characters long, and is %d", maxTextLength, length)
	}
	return text
}

func (p *parser) number(value span, what string, limit int) int {
	n, err := strconv.Atoi(value.text)
	if err != nil || n < 1 || n > limit {
		p.problems.Add(value.pos, "%s must be a whole number from 1 to %d, not %q", what, limit, value.text)
		return 1
	}
	return n
}

func (p *parser) abilities(value span) {
	known := []string{"slam", "lock", "boo"} // In the order of their bits.
	p.Abilities = Slam
	for _, word := range value.words() {
		if i := slices.Index(known, strings.ToLower(word.text)); i >= 0 {
			p.Abilities |= 1 << i
		} else {
			p.problems.Add(word.pos, "unknown ability %q%s", word.text, diag.SuggestOrList(word.text, known, "use"))
		}
	}
}

// A role is what a "keeper" line says of a letter.
type role struct {
	pos            diag.Pos
	tree           string
	count          int
	minds, patrols []span
}

// role reads "keeper k: Tree minds A B patrols 1 2 count 5".
func (p *parser) role(names []span, value span) {
	if len(names) != 2 || len(names[1].text) != 1 || !isKeeper(rune(names[1].text[0])) {
		p.problems.Add(names[0].pos, `a keeper needs one small letter to stand for it on the map, as in "keeper k: Keeper"`)
		return
	}
	letter, r := rune(names[1].text[0]), &role{pos: names[1].pos, count: 1}
	if p.roles[letter] != nil {
		p.problems.Add(r.pos, "keeper %c is described twice; give one of them another letter", letter)
	}
	p.roles[letter] = r

	var tree, count []span
	clauses := map[string]*[]span{"minds": &r.minds, "patrols": &r.patrols, "count": &count}
	into, keywords := &tree, []span(nil)
	for _, word := range value.words() {
		if clause := clauses[strings.ToLower(word.text)]; clause != nil {
			if word.text = strings.ToLower(word.text); *clause != nil {
				p.problems.Add(word.pos, "%q is given twice; keep one", word.text)
				*clause = nil
			}
			into, keywords = clause, append(keywords, word)
		} else {
			*into = append(*into, word)
		}
	}
	for _, keyword := range keywords {
		if len(*clauses[keyword.text]) == 0 {
			p.problems.Add(keyword.pos, `nothing follows %q; write it as in "minds A B", "patrols 1 2" or "count 5"`, keyword.text)
		}
	}
	if count != nil {
		r.count = p.number(joined(count), "count", MaxKeepers)
	}
	if tree == nil {
		p.problems.Add(value.pos, `name the keeper's tree, as in "keeper %c: Keeper"`, letter)
		return
	}
	r.tree = joined(tree).text
	if err := p.checkTree(r.tree); err != nil {
		for _, word := range tree[1:] {
			if hint := diag.Suggest(word.text, []string{"minds", "patrols", "count"}); hint != "" {
				p.problems.Add(word.pos, "unknown word %q%s", word.text, hint)
				return
			}
		}
		p.problems.Add(tree[0].pos, "%v", err)
	}
}

func joined(words []span) span {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.text
	}
	return span{strings.Join(texts, " "), words[0].pos}
}
