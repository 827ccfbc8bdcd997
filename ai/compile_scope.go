package ai

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A scope is the blackboard of the root tree or of one subtree call.
type scope struct {
	compiler  *compiler
	parent    *scope
	name      string
	call      int // The index of the SubTree node, plus one; zero for the root.
	autoremap bool
	slots     map[string]*slot
	keys      []string // Of slots, in order of appearance.
	written   []string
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
	if s := sc.compiler.global[rootKey]; s != nil {
		return s
	}
	if strings.HasPrefix(rootKey, sharedPrefix) {
		return sc.compiler.newGlobal(rootKey)
	}
	if sc.parent != nil && (inRoot || sc.autoremap && !strings.HasPrefix(key, "_")) {
		return sc.bind(key, sc.parent.resolve(key))
	}
	return sc.declare(key)
}

// writtenKeys lists those that have a writer. Ask only once the whole tree has been read.
func (sc *scope) writtenKeys() []string {
	if sc.written == nil {
		sc.written = slices.DeleteFunc(append([]string{}, sc.keys...), func(key string) bool {
			return !sc.slots[key].written && sc.slots[key].literal == nil
		})
	}
	return sc.written
}

func (sc *scope) declare(key string) *slot {
	s := &slot{key: key, scope: sc}
	sc.compiler.keys = append(sc.compiler.keys, s)
	return sc.bind(key, s)
}

func (sc *scope) bind(key string, s *slot) *slot {
	sc.slots[key] = s
	sc.keys = append(sc.keys, key)
	return s
}

// braceHint is for a literal that is wrong, and may have been meant as a key.
func (sc *scope) braceHint(literal string) string {
	key := strings.TrimSpace(literal)
	if sc == nil || sc.slots[key] == nil && sc.compiler.global[key] == nil {
		return ""
	}
	return "; to pass the key, write {" + key + "}"
}

// slotFor resolves a key, or reports it as malformed and returns nil.
func (c *compiler) slotFor(key string, a Attr, sc *scope) *slot {
	switch {
	case strings.TrimLeft(key, "@"+sharedPrefix) == "":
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
		key, isKey := attr.Key()
		switch {
		case attr.Port == autoremapPort:
			var err error
			sc.autoremap, err = strconv.ParseBool(strings.TrimSpace(attr.Value))
			if err != nil && attr.Value != "" {
				c.problems.Add(attr.Pos, "%s=%q: it must be true or false", attr.Port, attr.Value)
			}
		case strings.HasPrefix(attr.Port, sharedPrefix):
			c.problems.Add(attr.Pos, "%s is shared, and is the same in every scope; it cannot be a SubTree's port",
				attr.Port)
		case !isKey:
			sc.declare(attr.Port).literal = &attr
		default:
			if s := c.slotFor(key, attr, caller); s != nil {
				sc.bind(attr.Port, s)
				if attr.Default != "" && s.fallback == nil {
					s.fallback = &Attr{Port: attr.Port, Value: attr.Default, Pos: attr.Pos}
				}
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
		_, isKey := a.Key()
		isAutoremapped := isKey && a.Default != ""
		if !sc.used[a.Port] && a.Port != autoremapPort && a.Value != "" && a.Value != a.Default && !isAutoremapped {
			c.warnings.Add(a.where(call), "%s=%q does nothing, since the tree %s never uses {%[1]s}; "+
				"use it there, or remove it",
				a.Port, a.Value, call.ID)
		}
	}
}
