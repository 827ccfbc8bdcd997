package ai

import (
	"reflect"
	"strings"

	"github.com/porta/porta/ai/diag"
)

// sharedPrefix starts the name of a key that a group of agents shares.
const sharedPrefix = "$"

// declare takes in one of the game's declarations.
func (c *compiler) declare(n Node, root *scope) {
	if n.Category() != Declaration {
		c.problems.Add(n.Pos, "%s is not a declaration, such as Field or Key makes; put it in the tree", n.ID)
		return
	}
	c.checkShape(n)
	switch d := n.kind.declaration; d.what {
	case declaresAnyKey:
		c.anyKey = true
	case declaresGroups:
		c.groupOf, c.groupsMayChange = d.groupOf, !d.steady
	case declaresShared:
		c.sharedTypes[n.ID] = d.typ
	case declaresEnum:
		c.declareEnum(n, d)
	default:
		c.declareName(n, d, root)
	}
}

func (c *compiler) declareName(n Node, d *declaration, root *scope) {
	name := strings.TrimPrefix(n.ID, "@")
	s := root.slots[name]
	switch {
	case name == "" || strings.HasPrefix(name, sharedPrefix):
		c.problems.Add(n.Pos, "a field or key cannot be named %q; shared keys need no declaring", n.ID)
	case c.global[name] != nil && d.what != declaresUntypedKey,
		s != nil && (d.what == declaresField || s.typ != nil && d.typ != nil):
		c.problems.Add(n.Pos, "%s is declared twice; keep one", name)
	case c.global[name] != nil:
		c.problems.Add(n.Pos, "%s is a field of the agent, so it cannot be given a starting value", name)
	case d.what == declaresField:
		s = c.newGlobal(name)
		s.field, s.typ, s.typedBy = d, d.typ, use{}
		c.fields = append(c.fields, name)
	case d.what == declaresKey && holdsMapOrSlice(reflect.ValueOf(d.initial.value(0))):
		c.problems.Add(n.Pos, "the key %s starts with a map or a slice, which all agents would share; "+
			"start that as nil, or share it on purpose through a pointer", name)
	case d.what == declaresKey:
		s = root.resolve(name)
		s.declared = true
		s.written = true
		s.typ = d.typ
		s.initial = d.initial
	default:
		s = root.resolve(name)
		s.written, s.literal = true, &Attr{Port: name, Value: d.text, Pos: n.Pos}
	}
}

func holdsMapOrSlice(v reflect.Value) (holds bool) {
	switch v.Kind() {
	case reflect.Map:
		return !v.IsNil()
	case reflect.Slice:
		return v.Cap() > 0
	case reflect.Interface:
		return holdsMapOrSlice(v.Elem())
	case reflect.Struct:
		for _, field := range v.Fields() {
			holds = holds || holdsMapOrSlice(field)
		}
	case reflect.Array:
		for _, item := range v.Seq2() {
			holds = holds || holdsMapOrSlice(item)
		}
	}
	return holds
}

// newGlobal makes a slot that means the same in every scope, and has no column.
func (c *compiler) newGlobal(name string) *slot {
	s := &slot{key: name, scope: &scope{}, written: true, declared: true}
	c.global[name] = s
	c.keys = append(c.keys, s)
	return s
}

// SharedKey is a key with a $ that a tree uses.
type SharedKey struct {
	Name, Type string
	Pos        diag.Pos // Of a use.
	// IsGuessed is true if the tree only copies or compares the key, and so could take it as another type.
	IsGuessed bool

	typ   valueType
	enums *enums
}

// Declaration gives the key its type in another tree.
func (k SharedKey) Declaration() Node {
	return declare(k.Name, nil, declaration{what: declaresShared, typ: k.typ})
}

// SharedKeys lists the tree's. Trees that share a key have to agree on its type.
func (t *Tree[A]) SharedKeys() []SharedKey { return t.program.sharedKeys }
