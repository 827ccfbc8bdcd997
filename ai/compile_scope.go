package ai

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/porta/porta/ai/diag"
)

// A slot is one blackboard entry, however many names it has in different scopes.
type slot struct {
	key           string
	scope         *scope
	typ           valueType
	typedBy       use
	readers       []use
	written       bool
	literal       *Attr   // What a subtree call starts it with.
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
		return "unset"
	}
	return fmt.Sprintf("%#v", s.initial.value(0))
}

// isConstant is true of a literal that nothing overwrites. It needs no column.
func (s *slot) isConstant() bool { return s.literal != nil && !s.written }

// A use is a port's mention of a slot, kept for error messages.
type use struct {
	node, port string
	pos        diag.Pos
	key        string
	scope      *scope
}

func (u use) String() string {
	if u.pos == (diag.Pos{}) {
		return fmt.Sprintf("%s's port %s", u.node, u.port)
	}
	return fmt.Sprintf("%s's port %s (%v)", u.node, u.port, u.pos)
}

// A scope is the blackboard of the root tree or of one subtree call.
type scope struct {
	compiler  *compiler
	parent    *scope
	name      string
	call      int // The index of the SubTree node, plus one; zero for the root.
	autoremap bool
	slots     map[string]*slot
	keys      []string        // Of slots, in order of appearance.
	used      map[string]bool // The keys that its nodes mention.
	calls     map[string]int  // How often each subtree has been called from here.
}

func (c *compiler) newScope(parent *scope, name string) *scope {
	if parent != nil {
		parent.calls[name]++
		if parent.calls[name] > 1 {
			name = fmt.Sprintf("%s#%d", name, parent.calls[name])
		}
	}
	return &scope{
		compiler: c, parent: parent, name: name, call: len(c.nodes),
		slots: map[string]*slot{}, used: map[string]bool{}, calls: map[string]int{},
	}
}

func (sc *scope) path() string {
	if sc.parent == nil {
		return ""
	}
	return sc.parent.path() + sc.name + "/"
}

// resolve returns the slot that a key means here, making it if it is new.
func (sc *scope) resolve(key string) *slot {
	rootKey, inRoot := strings.CutPrefix(key, "@")
	if inRoot && sc.parent == nil {
		key = rootKey
	}
	sc.used[key] = true
	if s := sc.slots[key]; s != nil {
		return s
	}
	if sc.parent != nil && (inRoot || sc.autoremap && !strings.HasPrefix(key, "_")) {
		return sc.bind(key, sc.parent.resolve(key))
	}
	return sc.declare(key)
}

func (sc *scope) declare(key string) *slot {
	s := &slot{key: key, scope: sc}
	sc.compiler.keys = append(sc.compiler.keys, s)
	return sc.bind(key, s)
}

func (sc *scope) bind(key string, s *slot) *slot {
	sc.slots[key], sc.keys = s, append(sc.keys, key)
	return s
}

// keyIn returns the key that an attribute names in braces, if it does.
func keyIn(a Attr) (key string, ok bool) {
	value := strings.TrimSpace(a.Value)
	if value == "=" {
		return a.Port, true
	}
	if !strings.HasPrefix(value, "{") || !strings.HasSuffix(value, "}") {
		return "", false
	}
	key = strings.TrimSpace(value[1 : len(value)-1])
	if key == "=" {
		return a.Port, true
	}
	return key, true
}

// slotFor resolves a key, or reports it as malformed and returns nil.
func (c *compiler) slotFor(key string, a Attr, sc *scope) *slot {
	switch {
	case strings.TrimPrefix(key, "@") == "":
		c.problems.Add(a.Pos, "%s=%q names no key; give it a name", a.Port, a.Value)
	case strings.ContainsAny(key, "{}"):
		c.problems.Add(a.Pos, "%s=%q: computed key names are not supported; name one key", a.Port, a.Value)
	default:
		return sc.resolve(key)
	}
	return nil
}

// enterSubtree makes the scope of a subtree call from the call's attributes.
func (c *compiler) enterSubtree(call Node, caller *scope) *scope {
	name := call.ID
	if call.Name != "" {
		name += ":" + call.Name
	}
	sc := c.newScope(caller, name)
	for _, attr := range call.Attrs {
		attr.Pos = attr.where(call)
		key, isKey := keyIn(attr)
		switch {
		case attr.Port == autoremapPort:
			var err error
			sc.autoremap, err = strconv.ParseBool(strings.TrimSpace(attr.Value))
			if err != nil && attr.Value != "" {
				c.problems.Add(attr.Pos, "%s=%q: it must be true or false", attr.Port, attr.Value)
			}
		case !isKey:
			sc.declare(attr.Port).literal = &attr
		default:
			if s := c.slotFor(key, attr, caller); s != nil {
				sc.bind(attr.Port, s)
			} else {
				sc.declare(attr.Port).written = true
			}
		}
	}
	return sc
}

// warnOfUnusedPorts tells of what a call gives its subtree in vain.
func (c *compiler) warnOfUnusedPorts(call Node, sc *scope) {
	for _, a := range call.Attrs {
		if !sc.used[a.Port] && a.Port != autoremapPort && a.Value != "" && a.Value != a.Default {
			c.warnings.Add(a.where(call), "%s=%q does nothing, since the tree %s never uses {%[1]s}; use it there, or remove it",
				a.Port, a.Value, call.ID)
		}
	}
}
