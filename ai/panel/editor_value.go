package panel

import (
	"cmp"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/ui"
)

// A valueQuestion asks for the value of one port.
type valueQuestion struct {
	old      string
	offers   []edit.Offer
	isScript bool
	field    *ui.Field
	set      func(value string)
}

// showValue asks for a port's value. back is where cancelling goes. With none, the node is new, and its
// other required ports are asked for next.
func (e *Editor) showValue(port ai.Port, back func()) {
	n := e.chosen()
	q := valueQuestion{old: n.Value(port.Name), offers: e.Offers(n, port.Name), isScript: port.Type == edit.ScriptType}
	q.field = fieldFor(port)
	q.field.Set(q.old, !q.isScript)
	q.set = func(value string) {
		if e.did(e.Set(n, port.Name, value)) && back == nil && value != "" {
			e.askForMissingPort()
		}
	}
	help := describePort(port)
	if writers := e.writersOf(port.Type); len(q.offers) == 0 && port.Direction == ai.InputPort && len(writers) > 0 {
		help += " No key here holds one yet. These nodes write one: " + strings.Join(writers, ", ") + "."
	}
	e.open(&sheet{title: n.Kind.ID + ": " + port.Name, help: help, field: q.field, list: q.choices, back: back})
}

func fieldFor(port ai.Port) *ui.Field {
	field := &ui.Field{Placeholder: "A value, or a {key}"}
	switch {
	case port.Type == edit.ScriptType:
		field.Placeholder = "A script"
	case port.Name == "name":
		field.Placeholder = "A label"
	case edit.IsNumber(port.Type):
		field.StartOnDigits()
	}
	return field
}

func (q valueQuestion) choices(text string) (choices []choice) {
	if text != "" {
		choices = append(choices, q.setting("Set to "+text, text))
	}
	for _, offer := range q.offers {
		if c, fits := q.offered(offer, text); fits {
			choices = append(choices, c)
		}
	}
	switch unset := q.setting("Clear it", ""); {
	case q.old != "" && text == "":
		return slices.Insert(choices, 0, unset)
	case q.old != "" && text == q.old:
		return append(choices, unset)
	case len(choices) == 0:
		return []choice{{label: "Leave it empty", do: func() {}}}
	}
	return choices
}

func (q valueQuestion) setting(label, value string) choice {
	return choice{label: label, do: func() { q.set(value) }}
}

// offered makes a choice of an offer, and reports whether it fits what has been typed. In a script it completes a word.
func (q valueQuestion) offered(offer edit.Offer, text string) (c choice, fits bool) {
	c = q.setting(offer.Text, offer.Text)
	c.doc = offer.Doc
	if !q.isScript {
		return c, offer.Text != text && (text == q.old || strings.Contains(offer.Text, strings.Trim(text, "{} ")))
	}
	c.do, c.staysOpen = func() { q.field.Complete(offer.Text) }, true
	return c, offer.Text != q.field.Word() && strings.Contains(offer.Text, q.field.Word())
}

// writersOf lists the nodes on offer that give a key a type which cannot just be typed in.
func (e *Editor) writersOf(portType string) (ids []string) {
	if edit.IsNumber(portType) || portType == "string" || portType == "" {
		return nil
	}
	writesIt := func(p ai.Port) bool { return p.Type == portType && p.Direction == ai.OutputPort }
	for _, k := range e.offeredKinds() {
		if slices.ContainsFunc(k.Ports, writesIt) {
			ids = append(ids, k.ID)
		}
	}
	return ids
}

func describePort(port ai.Port) string {
	text := port.Doc
	switch {
	case port.Direction != ai.InputPort:
		text += " The node writes this key."
	case port.Type != "" && port.Type != edit.ScriptType:
		text += " Its type is " + port.Type + "."
	}
	if port.Default != "" {
		text += " Left empty, it is " + port.Default + "."
	}
	return cmp.Or(strings.TrimSpace(text), "A value, or a key in braces.")
}
