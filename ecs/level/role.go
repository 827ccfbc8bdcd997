package level

import (
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
)

// A role is what a "keeper" line says of a letter.
type role struct {
	pos            diag.Pos
	tree           string
	count          int
	minds, patrols []span
	settings       []Setting
}

// role reads "keeper k: Tree minds A B patrols 1 2 count 5 sight=3".
func (p *parser) role(names []span, value span) {
	if len(names) != 2 || len(names[1].text) != 1 || !isKeeper(rune(names[1].text[0])) {
		p.problems.Add(names[0].pos,
			`a keeper needs one small letter to stand for it on the map, as in "keeper k: Keeper"`)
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
			word.text = strings.ToLower(word.text)
			if *clause != nil {
				p.problems.Add(word.pos, "%q is given twice; keep one", word.text)
				*clause = nil
			}
			into, keywords = clause, append(keywords, word)
		} else if tree != nil && strings.Contains(word.text, "=") {
			p.keySetting(r, word)
		} else if into == &tree && r.settings != nil {
			p.problems.Add(word.pos,
				`%q is not a key and its value, as "sight=2.5" is; a value has no space or comma`, word.text)
		} else {
			*into = append(*into, word)
		}
	}
	for _, keyword := range keywords {
		if len(*clauses[keyword.text]) == 0 {
			p.problems.Add(keyword.pos,
				`nothing follows %q; write it as in "minds A B", "patrols 1 2" or "count 5"`, keyword.text)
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

func (p *parser) keySetting(r *role, word span) {
	key, value, _ := strings.Cut(word.text, "=")
	switch {
	case key == "" || value == "":
		p.problems.Add(word.pos, `write a key and its value with no space between, as in "sight=3"`)
	case slices.ContainsFunc(r.settings, func(s Setting) bool { return s.Key == key }):
		p.problems.Add(word.pos, "%q is given twice; keep one", key)
	case len(r.settings) == MaxSettings:
		p.problems.Add(r.pos, "a keeper has more than %d keys, which is the limit", MaxSettings)
	default:
		r.settings = append(r.settings, Setting{key, value, word.pos})
	}
}
