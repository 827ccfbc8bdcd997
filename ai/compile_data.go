package ai

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/script"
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
		c.groupOf = d.groupOf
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
	case c.global[name] != nil && d.what != declaresUntypedKey, s != nil && (d.what == declaresField || s.typ != nil && d.typ != nil):
		c.problems.Add(n.Pos, "%s is declared twice; keep one", name)
	case c.global[name] != nil:
		c.problems.Add(n.Pos, "%s is a field of the agent, so it cannot be given a starting value", name)
	case d.what == declaresField:
		s = c.newGlobal(name)
		s.field, s.typ, s.typedBy = d, d.typ, use{}
	case d.what == declaresKey:
		s = root.resolve(name)
		s.declared, s.written, s.typ, s.initial = true, true, d.typ, d.initial
	default:
		s = root.resolve(name)
		s.written, s.literal = true, &Attr{Port: name, Value: d.text, Pos: n.Pos}
	}
}

// newGlobal makes a slot that means the same in every scope, and has no column.
func (c *compiler) newGlobal(name string) *slot {
	s := &slot{key: name, scope: &scope{}, written: true, declared: true}
	c.global[name], c.keys = s, append(c.keys, s)
	return s
}

func (c *compiler) declareEnum(n Node, d *declaration) {
	t := d.typ.goType()
	if t.PkgPath() != "" && c.members[t] == nil { // A plain int holds other things too.
		c.members[t] = map[float64]bool{}
	}
	for _, name := range slices.Sorted(maps.Keys(d.members)) {
		value := d.members[name]
		if known, taken := c.values[name]; taken && known != value {
			c.problems.Add(n.Pos, "two enums have a member named %s; rename one", name)
		}
		c.values[name] = value
		if c.members[t] != nil {
			c.members[t][value] = true
		}
	}
}

// enums are all that the game has declared.
type enums struct {
	values  map[string]float64
	members map[reflect.Type]map[float64]bool
}

// Enum is part of [script.Scope].
func (e *enums) Enum(name string) (value float64, ok bool) {
	value, ok = e.values[name]
	return value, ok
}

func (e *enums) scriptType(typ valueType) script.Type {
	if typ == nil {
		return script.Type{}
	}
	return script.TypeOf(typ.goType(), e.members[typ.goType()])
}

// constant parses a literal. A number may also be the name of an enum's member, or true or false.
func (e *enums) constant(typ valueType, text string) (column, error) {
	constant, err := typ.constant(text)
	if err == nil {
		return constant, nil
	}
	name := strings.TrimSpace(text)
	value, isName := e.values[name]
	if name == "true" || name == "false" {
		value, isName = map[string]float64{"true": 1}[name], typ == typeOf[float64]{}
	}
	if t := e.scriptType(typ); !isName || t.ByMethod || !reflect.ValueOf(value).CanConvert(t.Go) || t.Members != nil && !t.Members[value] {
		return constant, err
	}
	constant.assign(0, reflect.ValueOf(value).Convert(typ.goType()).Interface())
	return constant, nil
}

// SharedKey is a key with a $ that a tree uses.
type SharedKey struct {
	Name, Type string
	Pos        diag.Pos // Of a use.
}

// SharedKeys lists the tree's. Trees that share a key have to agree on its type.
func (t *Tree[A]) SharedKeys() []SharedKey { return t.program.sharedKeys }
