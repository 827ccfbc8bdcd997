package ai

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/internal/script"
)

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

// checkEnumNames is for when all has been declared, and the tree has no key of its own yet.
func (c *compiler) checkEnumNames(root *scope) {
	for name := range c.values {
		if c.global[name] != nil || root.slots[name] != nil {
			c.problems.Add(diag.Pos{}, "%s is both a member of an enum and a field or key; rename one", name)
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
	return typ.scriptType(e.members[typ.goType()])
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
	if !isName {
		return constant, err
	}
	number, ok := e.numberAs(typ, value)
	if !ok {
		return constant, err
	}
	constant.assign(0, number)
	return constant, nil
}

// numberAs converts a number to a type that is stored as one, if that can hold it.
func (e *enums) numberAs(typ valueType, x float64) (value any, ok bool) {
	t, number := e.scriptType(typ), reflect.ValueOf(x)
	if t.ByMethod || !number.CanConvert(t.Go) || t.Go.Kind() == reflect.Interface || t.Members != nil && !t.Members[x] {
		return nil, false
	}
	converted := number.Convert(t.Go)
	return converted.Interface(), converted.Convert(number.Type()).Float() == x
}
