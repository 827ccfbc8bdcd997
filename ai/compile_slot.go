package ai

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/cause"
)

// A slot is one blackboard entry, however many names it has in different scopes.
type slot struct {
	key     string
	scope   *scope
	typ     valueType
	typedBy use
	first   use
	readers []use
	claims  []claim // The types that ports take it as.
	scripts []*source
	checks  []func(value any) error // Of the ports that read it, for what the game sets.
	field   *declaration            // If it is a field or a property.

	written             bool // Something can give it its first value.
	assigned            bool // A script can change it, or a node can unset it.
	declared            bool // By the game, with its type.
	created, portWrites bool // By a script's :=, and by an output port.
	isGuessed           bool // Nothing shows its type.
	inPort, watched     bool

	literal       *Attr   // What a subtree call starts it with.
	fallback      *Attr   // Its literal, if it turns out that nothing writes it.
	initial       column  // The literal, parsed.
	typeFollowers []*slot // Slots that take this one's type if they have none.
	index         int     // Its column, unless it is constant.
}

// path names the slot uniquely, and the same way after the tree is edited.
func (s *slot) path() string { return s.scope.path() + s.key }

// place names the slot uniquely, and the same way after a subtree call is relabelled.
func (s *slot) place() string { return fmt.Sprint(s.scope.call, "/", s.key) }

// initialText spells out what a subtree call starts the slot with.
func (s *slot) initialText() string {
	if s.initial == nil {
		return unsetText
	}
	return spell(s.initial.value(0))
}

const unsetText = "unset"

func spell(value any) string { return fmt.Sprintf("%#v", value) }

// isConstant is true of a literal that nothing overwrites. It needs no column.
func (s *slot) isConstant() bool { return s.literal != nil && !s.written && !s.assigned }

func (s *slot) isShared() bool { return strings.HasPrefix(s.key, sharedPrefix) }

// isOwnKey is true of what is on the agent's blackboard.
func (s *slot) isOwnKey() bool { return s.field == nil && !s.isShared() }

func (s *slot) noteUse(u use, reads bool) {
	if s.first.node == "" {
		s.first = u
	}
	if reads {
		s.readers = append(s.readers, u)
	}
}

// A use is a port's mention of a slot, kept for error messages.
type use struct {
	node, port string
	pos        diag.Pos
	key        string
	scope      *scope
	inScript   bool
}

func (u use) String() string {
	text := fmt.Sprintf("%s's port %s", u.node, u.port)
	switch {
	case u.port == "":
		return "the game"
	case u.node == "":
		text = "its starting value"
	case u.inScript:
		text = fmt.Sprintf("%s's script %s", u.node, u.port)
	}
	if u.pos == (diag.Pos{}) {
		return text
	}
	return fmt.Sprintf("%s (%v)", text, u.pos)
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
			c.sharedKeys = append(c.sharedKeys, SharedKey{
				Name: s.key, Type: s.typ.String(), Pos: cmp.Or(s.typedBy.pos, s.first.pos), IsGuessed: s.isGuessed,
				typ: s.typ, enums: &c.enums,
			})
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
	cure := cmp.Or(c.problems.Suggest(s.key, s.scope.writtenKeys()), c.problems.Suggest(s.key, c.gameNames()))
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
