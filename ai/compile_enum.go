package ai

import (
	"maps"
	"reflect"
	"slices"
	"strings"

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
