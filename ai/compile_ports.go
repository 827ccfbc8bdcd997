package ai

import (
	"cmp"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
)

// A wiring is a port and what the tree gave it, before types are known.
type wiring struct {
	port
	attr *Attr // Nil if not given.
	slot *slot // Nil for a literal.
}

// wire matches a node's attributes to its ports and its keys to slots.
func (c *compiler) wire(n Node, sc *scope) []wiring {
	declared := n.declare()
	c.stateBytes += declared.stateBytes + declared.node.words/8
	if declared.invalid != "" {
		c.problems.Add(n.Pos, "%s cannot run: %s", n.ID, declared.invalid)
	}
	wirings, names := make([]wiring, len(declared.ports)), make([]string, len(declared.ports))
	for i, p := range declared.ports {
		wirings[i].port, names[i] = p, p.Name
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
		if key, ok := keyIn(attr); ok && key != "" {
			sc.resolve(key).written = true // It may be a misspelt output: spare its readers.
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
	key, isKey := keyIn(*w.attr)
	switch {
	case w.role == assigned && isKey:
		c.problems.Add(w.attr.Pos, "%s: computed key names are not supported; to write that key, drop the braces: %s=%q", n.ID, w.Name, key)
	case w.role == assigned:
		key = strings.TrimSpace(w.attr.Value)
	case !isKey && w.Direction != InputPort:
		if w.Required || w.attr.Value != "" { // Groot2 saves an unconnected port as "".
			c.problems.Add(w.attr.Pos, "%s writes its port %s, so it needs a key in braces, such as %s=\"{%s}\"", n.ID, w.Name, w.Name, w.Name)
		}
		w.attr = &Attr{}
		return
	case !isKey:
		return
	}
	if w.slot = c.slotFor(key, *w.attr, sc); w.slot == nil {
		w.attr = &Attr{}
		return
	}
	u := use{n.ID, w.Name, w.attr.Pos, key, sc}
	if w.Direction == InputPort {
		w.slot.readers = append(w.slot.readers, u)
	} else {
		w.slot.written = true
	}
	c.claimType(w.slot, w.typ, u)
}
