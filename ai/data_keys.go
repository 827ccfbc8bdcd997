package ai

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/porta/porta/ai/diag"
)

// SetKey gives one agent a value for a key of its root scope: one that the tree uses, or
// that [Key] declares. A number of another type is converted, and text is read as in XML.
func (c *Crowd[A]) SetKey(agent int, name string, value any) error {
	m := c.at(agent)
	s, converted, err := m.program.convertForKey(name, value)
	if err != nil {
		return err
	}
	m.blackboard[s.index].assign(agent, converted)
	m.variable(s).(*keyVariable).noteWrites(locate(agent))
	m.wake(agent)
	return nil
}

// CheckKey says why [Crowd.SetKey] would refuse a value, or returns nil.
func (t *Tree[A]) CheckKey(name string, value any) error {
	_, _, err := t.program.convertForKey(name, value)
	return err
}

// KeyOf reads a key of an agent's root scope. It returns false if that is unset, or is not a T.
func KeyOf[T any](crowd AnyCrowd, agent int, name string) (value T, ok bool) {
	m := crowd.at(agent)
	s := m.program.rootKeys[strings.TrimPrefix(name, "@")]
	if block, bit := locate(agent); s == nil || *m.blackboard[s.index].written(block)&bit == 0 {
		return value, false
	}
	if typed, ok := m.blackboard[s.index].(*cells[T]); ok {
		return typed.values[agent], true
	}
	value, ok = m.blackboard[s.index].value(agent).(T)
	return value, ok
}

func (p *program) convertForKey(name string, value any) (*slot, any, error) {
	s := p.rootKeys[strings.TrimPrefix(name, "@")]
	if slices.Contains(p.fields, name) {
		return nil, nil, fmt.Errorf("%s is a field of the agent, and not a key; set the field", name)
	}
	if s == nil {
		known := slices.DeleteFunc(slices.Sorted(maps.Keys(p.rootKeys)), func(key string) bool { return key[0] == '_' })
		hint := cmp.Or(diag.SuggestOrList(name, known, "its keys are"), "; it has none")
		return nil, nil, fmt.Errorf("the tree has no key %q%s", name, hint)
	}
	converted, err := p.convert(s.typ, value)
	for _, check := range s.checks {
		if err == nil {
			err = check(converted)
		}
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the key %s (%v) cannot be %#v: %w", name, s.typ, value, err)
	}
	return s, converted, nil
}

// convert gives a value of the game's the type of a key.
func (e *enums) convert(typ valueType, value any) (any, error) {
	if typ.holds(value) {
		return value, nil
	}
	v := reflect.ValueOf(value)
	canBeNil := []reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface, reflect.Func}
	switch zero := reflect.Zero(typ.goType()); {
	case value == nil && slices.Contains(canBeNil, zero.Kind()):
		return zero.Interface(), nil
	case v.CanInt() && e.scriptType(typ).Members != nil:
		if member, ok := e.numberAs(typ, float64(v.Int())); ok {
			return member, nil
		}
		return nil, fmt.Errorf("no %v has that value", typ)
	}
	isNumber := v.CanInt() || v.CanUint() || v.CanFloat() || v.Kind() == reflect.Bool
	if v.Kind() != reflect.String && (!isNumber || !e.scriptType(typ).Kind.IsNumber()) {
		return nil, fmt.Errorf("it is a %T", value)
	}
	text := fmt.Sprint(value)
	if _, byMethod := reflect.New(v.Type()).Interface().(Number); !byMethod && (v.CanInt() || v.CanUint()) {
		text = fmt.Sprintf("%d", value) // An enum's String is not its number.
	} else if v.CanFloat() {
		text = strconv.FormatFloat(v.Float(), 'f', -1, 64)
	}
	constant, err := e.constant(typ, text)
	if err != nil {
		return nil, err
	}
	return constant.value(0), nil
}

// Entry is a value on an agent's blackboard, a key that it shares, or a signal to its group.
type Entry struct {
	// Key comes after the subtree calls that lead to its scope: "Fetch/Walk#2/target".
	// A shared key starts with "$", and a signal with "signal ".
	Key   string
	Value any
}

// Blackboard lists the values that an agent has set, and then the shared keys and signals that its tree uses.
func (c *Crowd[A]) Blackboard(agent int) []Entry {
	m := c.at(agent)
	block, bit := locate(agent)
	var entries []Entry
	for i, column := range m.blackboard {
		if *column.written(block)&bit != 0 {
			entries = append(entries, Entry{m.program.slots[i].path(), column.value(agent)})
		}
	}
	return m.appendShared(entries, agent)
}

// Keys lists the keys of the root scope that the tree's nodes use.
func (t *Tree[A]) Keys() (names []string) {
	for _, s := range t.program.slots {
		if s.scope.parent == nil && (s.first.node != "" || s.inPort) {
			names = append(names, s.key)
		}
	}
	return names
}
