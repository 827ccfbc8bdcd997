package ai

import "strings"

// bindPorts turns each wiring into a binding, now that every type is known.
func (c *compiler) bindPorts() {
	c.bindings = make([][]binding, len(c.nodes))
	for index, wirings := range c.wirings {
		followed, node := followedType(wirings), c.nodes[index].ID
		for _, w := range wirings {
			if w.role.followsKey() {
				w.typ = followed
				c.checkUntyped(node, w)
			}
			c.bindings[index] = append(c.bindings[index], c.bindPort(node, w))
		}
	}
}

// followedType is the type of a node's untyped ports: that of the first key among them.
func followedType(wirings []wiring) valueType {
	for _, w := range wirings {
		if w.role.followsKey() && w.slot != nil {
			return w.slot.typ
		}
	}
	return typeOf[string]{}
}

// parsesText is true of a port that copies a text key to a key of another type.
func (w wiring) parsesText() bool {
	return w.role == copied && w.slot.typ == typeOf[string]{} && w.typ.hasLiterals()
}

func (c *compiler) checkUntyped(node string, w wiring) {
	if w.slot == nil {
		return
	}
	if !c.fits(w.slot, w.typ) && !w.parsesText() {
		c.problems.Add(w.attr.Pos, "type clash: %s's port %s needs %v, but {%s} is %v",
			node, w.Name, w.typ, w.slot.key, w.slot.typ)
	}
	if w.role == compared && !w.typ.comparable() {
		c.problems.Add(w.attr.Pos, "%s cannot compare values of type %v", node, w.typ)
	}
}

func (c *compiler) bindPort(node string, w wiring) binding {
	switch {
	case w.role == scripted:
		return binding{source: w.source}
	case w.role == described:
		c.checkDescribed(node, w)
		return binding{}
	case w.slot == nil:
		return binding{constant: c.literalOf(node, w)}
	case w.slot.isConstant():
		return binding{constant: c.constantOf(node, w)}
	case w.fixed:
		c.problems.Add(w.attr.Pos, "%s's port %s has to be known at load, and {%s} can change; give it a literal",
			node, w.Name, w.slot.key)
	}
	return c.bindKey(w)
}

func (c *compiler) bindKey(w wiring) binding {
	s, typ := w.slot, w.typ
	if typ == nil || w.parsesText() {
		typ = s.typ
	}
	if w.check != nil && w.Direction == InputPort && typ == s.typ {
		s.checks = append(s.checks, func(value any) error {
			one := typ.newColumn(nil)
			one.resize(1)
			one.assign(0, value)
			return w.check(one, 0)
		})
	}
	hidesWrites := s.watched && w.Direction != InputPort && w.role != erased
	if s.isOwnKey() && typ == s.typ && !hidesWrites {
		return binding{slot: s}
	}
	c.stateBytes += typ.size()
	return binding{slot: s, via: typ}
}

// literalOf is the value of a port that has no key.
func (c *compiler) literalOf(node string, w wiring) column {
	switch {
	case w.attr == nil || w.attr.Port == "": // Not given, or already reported.
		return w.fallback
	case w.attr.Value == "" && w.fallback != nil && w.typ != typeOf[string]{}: // Groot2 saves an untouched port as "".
		return w.fallback
	}
	return c.parseFor(node, w, *w.attr)
}

// constantOf is the value of a port whose key is a SubTree's literal that nothing overwrites.
func (c *compiler) constantOf(node string, w wiring) column {
	s := w.slot
	switch {
	case s.initial == nil && s.literal.Value == "":
		if w.fallback == nil {
			c.problems.Add(s.literal.Pos, "%s is empty, and %s's port %s needs it; give it a value",
				s.key, node, w.Name)
		}
		return w.fallback
	case s.initial == nil || w.typ == nil || w.parsesText() || !c.fits(s, w.typ): // Any fault has been reported.
		return s.initial
	}
	literal := *s.literal
	if literal.Value == "" && s.typ != (typeOf[string]{}) {
		literal.Value = literal.Default
	}
	return c.parseFor(node, w, literal)
}

// parseFor reads a literal as a port's type, and checks it.
func (c *compiler) parseFor(node string, w wiring, literal Attr) column {
	constant, err := c.constant(w.typ, literal.Value)
	if err != nil && w.role == compared { // A Switch compares numbers of any kind.
		if number, ok := c.numberAs(w.typ, numberIn(strings.TrimSpace(literal.Value))); ok {
			constant.assign(0, number)
			return constant
		}
		if c.anyKey { // It may be one of another game's enums, and matches nothing here.
			return nil
		}
	}
	hint := ""
	if err != nil && w.hint != nil {
		hint = w.hint(literal.Value)
	}
	if err == nil && w.check != nil {
		err = w.check(constant, 0)
	}
	if err != nil {
		c.problems.Add(literal.Pos, "bad value %q for %s's port %s (%v): %v%s",
			literal.Value, node, w.Name, w.typ, err, hint)
	}
	return constant
}

func (c *compiler) checkDescribed(node string, w wiring) {
	if w.literalType != nil && w.slot == nil && w.attr != nil && w.attr.Value != "" {
		w.typ = w.literalType
		c.parseFor(node, w, *w.attr)
	}
}
