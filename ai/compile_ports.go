package ai

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
)

// A wiring is a port and what the tree gave it, before types are known.
type wiring struct {
	port
	attr   *Attr // Nil if not given.
	slot   *slot // Nil for a literal.
	source *source
	hint   func(literal string) string // Ends the message about a literal that is wrong.
}

// wire matches a node's attributes to its ports and its keys to slots.
func (c *compiler) wire(n Node, sc *scope) []wiring {
	declared := n.declare(n.Attrs)
	c.stateBytes += declared.stateBytes + declared.node.words/8
	if declared.invalid != "" {
		c.problems.Add(n.Pos, "%s cannot run: %s", n.ID, declared.invalid)
	}
	wirings, names := make([]wiring, len(declared.ports)), make([]string, len(declared.ports))
	for i, p := range declared.ports {
		wirings[i].port, names[i] = p, p.Name
		if p.implicitKey != "" {
			wirings[i].attr = &Attr{Port: p.Name, Value: p.implicitKey, Pos: n.Pos}
			c.connect(n, &wirings[i], sc)
		}
	}
	var hints string
	for _, attr := range n.Attrs {
		attr.Pos = attr.where(n)
		i := slices.Index(names, attr.Port)
		if i >= 0 {
			wirings[i].attr = &attr
			c.connect(n, &wirings[i], sc)
			continue
		}
		if isScriptAttribute(attr) { // It is empty, or it would have been declared.
			continue
		}
		if key, ok := attr.Key(); ok && key != "" {
			s := sc.resolve(key)
			s.written, s.inPort = true, true // It may be a misspelt output: spare its readers.
		}
		if !declared.anyPorts {
			hint := cmp.Or(diag.SuggestOrList(attr.Port, names, "its ports are"), "; it has no ports at all")
			c.problems.Add(attr.Pos, "%s has no port %q%s", n.ID, attr.Port, hint)
			if !strings.Contains(hints, hint) { // Or thousands of wrong ports would take quadratic time.
				hints += hint
			}
		}
	}
	for _, w := range wirings {
		if w.Required && w.attr == nil && !strings.Contains(hints, `"`+w.Name+`"`) {
			c.problems.Add(n.Pos, "%s needs the port %s: add %s=\"...\"", n.ID, w.Name, w.Name)
		}
	}
	return wirings
}

func (a Attr) where(n Node) diag.Pos {
	if a.Pos == (diag.Pos{}) {
		return n.Pos
	}
	return a.Pos
}

// connect finds the slot, if any, that a given port reads or writes.
func (c *compiler) connect(n Node, w *wiring, sc *scope) {
	key, isKey := w.attr.Key()
	switch {
	case w.role == scripted:
		w.source = c.wireScript(n, *w.attr, w.purpose, sc)
		return
	case w.role == copied && looksLikeArithmetic(w.attr.Value):
		c.problems.Add(w.attr.Pos, "%s copies a value, and does not work %q out; "+
			`use a Script, as in <Script code="n := n + 1"/>`, n.ID, w.attr.Value)
		w.attr = &Attr{}
		return
	case (w.role == assigned || w.role == erased) && isKey:
		c.problems.Add(w.attr.Pos, "%s: computed key names are not supported; "+
			"to write that key, drop the braces: %s=%q", n.ID, w.Name, key)
	case w.role == assigned || w.role == erased || w.role == watched && !isKey:
		key = strings.TrimSpace(w.attr.Value)
	case !isKey && w.Direction != InputPort:
		if w.Required || w.attr.Value != "" { // Groot2 saves an unconnected port as "".
			c.problems.Add(w.attr.Pos, `%s writes its port %s, so it needs a key in braces, such as %[2]s="{%[2]s}"`,
				n.ID, w.Name)
		}
		w.attr = &Attr{}
		return
	case !isKey:
		w.hint = sc.braceHint
		return
	}
	w.slot = c.slotFor(key, *w.attr, sc)
	if w.slot == nil {
		w.attr = &Attr{}
		return
	}
	s, u := w.slot, use{node: n.ID, port: w.Name, pos: w.attr.Pos, key: key, scope: sc}
	s.noteUse(u, w.Direction == InputPort)
	switch {
	case (w.role == erased || w.role == watched) && !s.isOwnKey():
		c.problems.Add(u.pos, "%s works on the agent's own keys, and %s is a field or is shared; use a key or a signal",
			n.ID, key)
		w.slot, w.attr = nil, &Attr{}
	case w.Direction != InputPort && s.field != nil && s.field.readOnly:
		c.problems.Add(u.pos, "%s writes its port %s, and the game lets %s only be read; use another name",
			n.ID, w.Name, key)
	case w.role == erased:
		s.assigned = true
	case w.role == watched:
		s.watched = true
	default:
		s.inPort, s.portWrites = true, s.portWrites || w.Direction != InputPort
		s.written = s.written || s.portWrites
	}
	if w.typ != nil {
		s.claims = append(s.claims, claim{w.typ, u})
	}
}

var arithmeticPattern = regexp.MustCompile(`\{[@$]?\w+\}\s*[-+*/]\s*[\d{]|\d\s*[-+*/]\s*\{[@$]?\w+\}`)

// looksLikeArithmetic is true of a value such as {n}+1.
func looksLikeArithmetic(value string) bool { return arithmeticPattern.MatchString(value) }
