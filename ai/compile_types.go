package ai

import (
	"cmp"
	"maps"
	"slices"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/cause"
	"github.com/porta/porta/ai/internal/script"
)

// A claim is a port's use of a slot as some type.
type claim struct {
	typ valueType
	use
}

// inferTypes gives each slot a type: the game's, or else that of its first port, or else what its
// scripts show. One that untyped ports compare with another, or copy from it, follows that one.
func (c *compiler) inferTypes() {
	c.linkFollowers()
	for _, s := range c.keys {
		if s.literal == nil && !s.written {
			s.literal = s.fallback
		}
		if s.typ == nil && s.claims != nil {
			s.typ, s.typedBy = c.typeForClaim(s, s.claims[0].typ), s.claims[0].use
		}
		if s.typ != nil {
			c.opaque[s.typ.goType()] = s.typ
		}
	}
	for _, s := range c.keys {
		s.passTypeOn(nil)
	}
	c.inferFromScripts()
	for _, s := range c.keys {
		if s.typ == nil && s.scripts != nil && !s.inPort && s.literal == nil {
			s.setType(typeOf[float64]{}, s.first)
		}
	}
	for _, s := range c.keys {
		if s.typ == nil {
			s.typ = typeOf[string]{}
		}
		c.checkClaims(s)
	}
}

// typeForClaim keeps a script's numbers as they are, where a port's type would round them.
func (c *compiler) typeForClaim(s *slot, typ valueType) valueType {
	if t := c.scriptType(typ); t.Kind.IsNumber() && (s.isShared() || s.assigned && t.ByMethod) {
		return typeOf[float64]{}
	}
	return typ
}

func (c *compiler) linkFollowers() {
	for _, wirings := range c.wirings {
		var lead *slot
		for _, w := range wirings {
			switch {
			case !w.role.followsKey() || w.slot == nil:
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
}

// setType types a slot and its followers, and returns them all. A nil type does nothing.
func (s *slot) setType(typ valueType, by use) (typed []*slot) {
	return s.takeType(typ, by, nil)
}

func (s *slot) takeType(typ valueType, by use, typed []*slot) []*slot {
	if typ == nil || s.typ != nil {
		return typed
	}
	s.typ, s.typedBy = typ, by
	if s.isShared() && script.TypeOf(typ.goType(), nil).Kind.IsNumber() { // So that trees agree on it.
		s.typ = typeOf[float64]{}
	}
	return s.passTypeOn(append(typed, s))
}

func (s *slot) passTypeOn(typed []*slot) []*slot {
	for _, follower := range s.typeFollowers {
		typed = follower.takeType(s.typ, s.typedBy, typed)
	}
	return typed
}

func (c *compiler) checkClaims(s *slot) {
	for _, claim := range s.claims {
		if !c.fits(s, claim.typ) {
			c.problems.Add(claim.pos, "type clash: %s's port %s takes {%s} as %v, but it is %v for %v; use two keys",
				claim.node, claim.port, claim.key, claim.typ, s.typ, s.typedBy)
		}
	}
}

// fits reports whether a port of some type can use a slot. The game's data and scripts'
// keys are converted from one type of number to another, and likewise for text.
func (c *compiler) fits(s *slot, typ valueType) bool {
	own, wanted := c.scriptType(s.typ).Kind, c.scriptType(typ).Kind
	alike := own.IsNumber() && wanted.IsNumber() || own == script.Text && wanted == script.Text
	return s.typ == typ || alike && (s.declared || s.scripts != nil)
}

// settleSlots parses subtree literals, reports keys that nothing writes, and
// numbers the slots that need a column.
func (c *compiler) settleSlots() {
	for _, s := range c.keys {
		if s.literal != nil {
			c.parseLiteral(s)
		} else if !s.written && !(s.assigned && s.inPort && s.scripts != nil) {
			c.reportUnwritten(s)
		}
		if s.isShared() {
			c.sharedKeys = append(c.sharedKeys, SharedKey{s.key, s.typ.String(), cmp.Or(s.typedBy.pos, s.first.pos)})
		}
		if s.isConstant() || !s.isOwnKey() {
			continue
		}
		s.index = len(c.slots)
		c.slots = append(c.slots, s)
		c.stateBytes += s.typ.size()
		if s.scope.parent == nil {
			c.rootKeys[s.key] = s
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
	initial, err := c.constant(s.typ, text)
	if err != nil {
		c.problems.Add(s.literal.Pos, "%s=%q is not a valid %v, as %v needs: %v%s",
			s.key, text, s.typ, s.typedBy, err, s.scope.parent.braceHint(text))
		return
	}
	s.initial = initial
}

func (c *compiler) reportUnwritten(s *slot) {
	if len(s.readers) == 0 || c.hasBrokenScript {
		return
	}
	if c.anyKey {
		c.warnings = append(c.warnings, diag.Problem{Pos: s.readers[0].pos, Cause: cause.Unwritten{Key: s.key},
			Message: "nothing here writes {" + s.key + "}, so it is taken to be the game's to set"})
		return
	}
	cure := c.problems.Suggest(s.key, slices.Concat(s.scope.keys, c.gameNames()))
	switch {
	case s.assigned && s.scripts != nil:
		cure = "; create it with := before using = or +="
	case cure != "":
	case s.scope.parent != nil:
		cure = "; pass it to the SubTree " + s.scope.name + ` as ` + s.key + `="..."`
	default:
		cure = "; set it first, with SetBlackboard, a script or an output port, or have the game declare it"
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

// gameNames lists the fields, shared keys and enums, in order.
func (c *compiler) gameNames() []string {
	if c.sortedNames == nil {
		c.sortedNames = slices.AppendSeq(slices.AppendSeq([]string{}, maps.Keys(c.global)), maps.Keys(c.values))
		slices.Sort(c.sortedNames)
	}
	return c.sortedNames
}
