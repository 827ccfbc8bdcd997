package level

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html/charset"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ecs/step"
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
		p.problems.Add(line.pos,
			`expected a setting such as "title: The Lodge", or "map:" before the drawing; comments start with //`)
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
	if p.seen[name] && name != "hint" && !p.extras[name].Repeats {
		p.problems.Add(line.pos, "%s is set twice; keep one", name)
	}
	p.seen[name] = true
	if extra, ok := p.extras[name]; ok {
		extra.Read(Value{value, p})
		return
	}
	switch name {
	case "format":
		if value.text != strconv.Itoa(formatVersion) {
			p.problems.Add(value.pos, "this is format %q, and this game reads format %d; a newer game may open it",
				value.text, formatVersion)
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
		before := len(p.problems)
		p.Dawn = time.Duration(p.number(value, "dawn, in seconds,", maxDawn)) * time.Second
		p.isDawnFaulty = len(p.problems) > before
	case "par":
		p.Par, p.parAt = p.number(value, "par, in seconds,", maxDawn)*step.PerSecond, value.pos
	case "abilities":
		p.abilities(value)
	case "map":
		p.problems.Add(value.pos, `start the drawing on the line after "map:"`)
	default:
		known := []string{"format", "encoding", "title", "hint", "dawn", "par", "abilities", "keeper", "map"}
		known = slices.DeleteFunc(known, func(name string) bool { return p.extras[name].Read != nil })
		known = append(known, slices.Sorted(maps.Keys(p.extras))...)
		p.problems.Add(line.pos, "unknown setting %q%s", name, diag.SuggestOrList(name, known, "use"))
	}
}

// checkPar waits for all the settings, since dawn may come after it.
func (p *parser) checkPar() {
	par, dawn := p.Par/step.PerSecond, int(p.Dawn.Seconds())
	if par > dawn && !p.isDawnFaulty {
		p.problems.Add(p.parAt, "a par of %d seconds is after dawn, at %d; lower it, or set a later dawn", par, dawn)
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
