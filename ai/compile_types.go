package ai

import (
	"time"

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
		if s.isShared() && s.typ == nil {
			s.typ = c.sharedTypes[s.key]
		}
		if s.typ == nil && s.claims != nil && !c.leavesTypeToScripts(s) {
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
		if s.claims != nil {
			s.setType(s.claims[0].typ, s.claims[0].use)
		}
	}
	for _, s := range c.keys {
		s.isGuessed = s.typ == nil
	}
	for _, s := range c.keys {
		// Those that only scripts use get one type, since scripts may copy them to each other.
		if s.typ == nil && s.scripts != nil && (s.literal == nil || s.literal.Value != "") {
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
	if t := c.scriptType(typ); t.Kind.IsNumber() && s.assigned && t.ByMethod {
		return typeOf[float64]{}
	}
	return s.storedAs(typ)
}

// storedAs makes every shared number a real, so that trees agree on it.
func (s *slot) storedAs(typ valueType) valueType {
	if s.isShared() && typ.scriptType(nil).Kind.IsNumber() {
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
	s.typ, s.typedBy = s.storedAs(typ), by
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
	// A duration's nanoseconds would pass for milliseconds.
	if (s.typ == typeOf[time.Duration]{}) != (typ == typeOf[time.Duration]{}) {
		return false
	}
	return s.typ == typ || alike && (s.declared || s.scripts != nil)
}
