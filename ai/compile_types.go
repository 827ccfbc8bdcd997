package ai

import "github.com/porta/porta/ai/internal/cause"

// claimType gives a slot the type of a port that uses it, or reports a clash.
func (c *compiler) claimType(s *slot, typ valueType, u use) {
	switch {
	case typ == nil || typ == s.typ:
	case s.typ == nil:
		s.typ, s.typedBy = typ, u
	default:
		c.problems.Add(u.pos, "type clash: %s's port %s takes {%s} as %v, but it is %v for %v; use two keys",
			u.node, u.port, u.key, typ, s.typ, s.typedBy)
	}
}

// inferTypes types the slots that only untyped ports touch: from the slots they
// are compared with or copied from, or else as text.
func (c *compiler) inferTypes() {
	for _, wirings := range c.wirings {
		var lead *slot
		for _, w := range wirings {
			switch {
			case w.role == typed || w.slot == nil:
			case lead == nil:
				lead = w.slot
			default:
				w.slot.typeFollowers = append(w.slot.typeFollowers, lead)
				// What only a caller supplies may as well come in the type that is wanted.
				if w.role == compared || !w.slot.written {
					lead.typeFollowers = append(lead.typeFollowers, w.slot)
				}
			}
		}
	}
	for _, s := range c.keys {
		s.propagateType()
	}
	for _, s := range c.keys {
		if s.typ == nil {
			s.typ = typeOf[string]{}
		}
	}
}

func (s *slot) propagateType() {
	for _, follower := range s.typeFollowers {
		if s.typ != nil && follower.typ == nil {
			follower.typ, follower.typedBy = s.typ, s.typedBy
			follower.propagateType()
		}
	}
}

// settleSlots parses subtree literals, reports keys that nothing writes, and
// numbers the slots that need a column.
func (c *compiler) settleSlots() {
	for _, s := range c.keys {
		if s.literal != nil {
			c.parseLiteral(s)
		} else if !s.written {
			c.reportUnwritten(s)
		}
		if !s.isConstant() {
			s.index = len(c.slots)
			c.slots = append(c.slots, s)
			c.stateBytes += s.typ.size()
		}
	}
}

// parseLiteral leaves initial nil for a port that is empty and has no default.
// The ports that read it then take their own.
func (c *compiler) parseLiteral(s *slot) {
	text := s.literal.Value
	if text == "" && s.typ != (typeOf[string]{}) {
		text = s.literal.Default
		if text == "" {
			return
		}
	}
	initial, err := s.typ.constant(text)
	if err != nil {
		c.problems.Add(s.literal.Pos, "%s=%q is not a valid %v, as %v needs: %v", s.key, text, s.typ, s.typedBy, err)
		return
	}
	s.initial = initial
}

func (c *compiler) reportUnwritten(s *slot) {
	if len(s.readers) == 0 {
		return
	}
	cure := c.problems.Suggest(s.key, s.scope.keys)
	switch {
	case cure != "":
	case s.scope.parent != nil:
		cure = "; pass it to the SubTree " + s.scope.name + ` as ` + s.key + `="..."`
	default:
		cure = "; set it first, with SetBlackboard or an output port"
	}
	for _, u := range s.readers {
		alias := ""
		if u.key != s.key && u.key != "@"+s.key {
			alias = ", the caller's {" + s.key + "},"
		}
		c.problems.Add(u.pos, "key {%s}%s is read by %s but never written%s", u.key, alias, u.node, cure)
		if s.scope.parent == nil {
			c.problems[len(c.problems)-1].Cause = cause.Unwritten{Key: s.key}
		}
	}
}

// bindPorts turns each wiring into a binding, now that every type is known.
func (c *compiler) bindPorts() {
	c.bindings = make([][]binding, len(c.nodes))
	for index, wirings := range c.wirings {
		shared := sharedType(wirings)
		for _, w := range wirings {
			if w.role != typed {
				w.typ = shared
				c.checkUntyped(c.nodes[index].ID, w)
			}
			c.bindings[index] = append(c.bindings[index], c.bindPort(c.nodes[index].ID, w))
		}
	}
}

// sharedType is the type of a node's untyped ports: that of the first key among them.
func sharedType(wirings []wiring) valueType {
	for _, w := range wirings {
		if w.role != typed && w.slot != nil {
			return w.slot.typ
		}
	}
	return typeOf[string]{}
}

func (c *compiler) checkUntyped(node string, w wiring) {
	if w.slot == nil {
		return
	}
	convertible := w.role == copied && w.slot.typ == typeOf[string]{} && w.typ.hasLiterals()
	if w.slot.typ != w.typ && !convertible {
		c.problems.Add(w.attr.Pos, "type clash: %s's port %s needs %v, but {%s} is %v", node, w.Name, w.typ, w.slot.key, w.slot.typ)
	}
	if w.role == compared && !w.typ.comparable() {
		c.problems.Add(w.attr.Pos, "%s cannot compare values of type %v", node, w.typ)
	}
}

func (c *compiler) bindPort(node string, w wiring) binding {
	var constant column
	var err error
	attr := w.attr
	switch {
	case w.slot != nil && !w.slot.isConstant():
		return binding{slot: w.slot}
	case w.slot != nil && w.slot.initial == nil && w.slot.literal.Value == "":
		if w.fallback == nil {
			c.problems.Add(w.slot.literal.Pos, "%s is empty, and %s's port %s needs it; give it a value", w.slot.key, node, w.Name)
		}
		return binding{constant: w.fallback}
	case w.slot != nil:
		constant, attr = w.slot.initial, w.slot.literal
	case attr == nil || attr.Port == "": // Not given, or already reported.
		return binding{constant: w.fallback}
	case attr.Value == "" && w.fallback != nil && w.typ != typeOf[string]{}: // Groot2 saves an untouched port as "".
		return binding{constant: w.fallback}
	default:
		constant, err = w.typ.constant(attr.Value)
	}
	if err == nil && constant != nil && w.check != nil && (w.slot == nil || w.slot.typ == w.typ) {
		err = w.check(constant, 0)
	}
	if err != nil {
		c.problems.Add(attr.Pos, "bad value %q for %s's port %s (%v): %v", attr.Value, node, w.Name, w.typ, err)
	}
	return binding{constant: constant}
}
