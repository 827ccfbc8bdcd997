package debug

import (
	"fmt"
	"reflect"
)

// Details is what a game has to say of an agent, besides its tree's state.
type Details struct {
	Title string
	Facts []Fact
	// Activity is a word for what it is doing. Empty means the node that it is running in.
	Activity string
	// Extra is the game's own, such as where to draw the agent as it was then.
	Extra any
}

// Fact is a name and a value, for reading.
type Fact struct{ Name, Value string }

// FactsOf lists a struct's fields, less embedded ones, or gives any other value as one fact.
func FactsOf(value any) (facts []Fact) {
	v := reflect.Indirect(reflect.ValueOf(value))
	if _, printsItself := value.(fmt.Stringer); printsItself || v.Kind() != reflect.Struct {
		return []Fact{{reflect.TypeOf(value).Name(), fmt.Sprint(value)}}
	}
	for field, part := range v.Fields() {
		text := fmt.Sprint(part) // All that can be done with an unexported field.
		if part.CanInterface() {
			text = Text(part.Interface())
		}
		if !field.Anonymous {
			facts = append(facts, Fact{v.Type().Name() + "." + field.Name, text})
		}
	}
	return facts
}

// An entity is one of an ECS, such as arche's.
type entity interface {
	ID() uint32
	IsZero() bool
}

// Text is a field's or a key's value, short enough to read at a glance.
func Text(value any) string {
	switch v := value.(type) {
	case fmt.Stringer:
	case float32, float64:
		return fmt.Sprintf("%.6g", v)
	case entity:
		if v.IsZero() {
			return "none"
		}
		return fmt.Sprint("entity ", v.ID())
	}
	return fmt.Sprint(value)
}
