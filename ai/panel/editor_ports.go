package panel

import (
	"cmp"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/edit/document"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// showPorts lists the chosen node's ports, then what any node can have.
func (e *Editor) showPorts() {
	n := e.chosen()
	var choices []choice
	for _, port := range n.Settable() {
		if e.AllowsPort != nil && !e.AllowsPort(n.Kind.ID, port.Name) && n.Value(port.Name) == "" {
			continue
		}
		c := choice{label: port.Name, tag: n.Value(port.Name), doc: port.Doc, color: paint.Amber}
		c.do = func() { e.showValue(port, e.showPorts) }
		switch {
		case c.tag != "":
		case port.Required:
			c.tag, c.color = "needs a value", faultColor
		default:
			c.tag, c.color = port.Default, paint.Dim
		}
		choices = append(choices, c)
	}
	if n.Kind.Category == ai.SubTreeNode {
		another := choice{label: "Another port", doc: "Gives the subtree one of its keys.", do: e.showNewPort}
		choices = slices.Insert(choices, min(len(n.Kind.Ports), len(choices)), another)
	}
	e.open(&sheet{title: "Ports of " + n.Kind.ID, list: fixed(choices...)})
}

func (e *Editor) showNewPort() {
	list := func(name string) []choice {
		return []choice{{label: "Add the port " + name, do: func() {
			if err := document.CheckName(name); err != nil {
				e.tell("", err)
				return
			}
			e.showValue(ai.Port{Name: name, Direction: ai.InputPort}, e.showPorts)
		}}}
	}
	e.open(&sheet{title: "Another port", field: &ui.Field{Placeholder: "The subtree's key"}, list: list, back: e.showPorts})
}

// askForMissingPort goes straight on to what a new node cannot do without.
func (e *Editor) askForMissingPort() {
	n := e.chosen()
	for _, port := range n.Kind.Ports {
		if port.Required && n.Value(port.Name) == "" {
			e.showValue(port, nil)
			return
		}
	}
}

// showValue asks for a port's value. back is where cancelling goes.
func (e *Editor) showValue(port ai.Port, back func()) {
	n := e.chosen()
	old, offers := n.Value(port.Name), e.Offers(n, port.Name)
	field, isScript := &ui.Field{Placeholder: "A value, or a {key}"}, port.Type == edit.ScriptType
	field.Set(old, !isScript)
	switch {
	case isScript:
		field.Placeholder = "A script"
	case port.Name == "name":
		field.Placeholder = "A label"
	case edit.IsNumber(port.Type):
		field.StartOnDigits()
	}
	set := func(value string) func() {
		return func() {
			if e.did(e.Set(n, port.Name, value)) && back == nil && value != "" {
				e.askForMissingPort()
			}
		}
	}
	s := &sheet{title: n.Kind.ID + ": " + port.Name, help: describePort(port), field: field, back: back}
	if writers := e.writersOf(port.Type); len(offers) == 0 && port.Direction == ai.InputPort && len(writers) > 0 {
		s.help += " No key here holds one yet. These nodes write one: " + strings.Join(writers, ", ") + "."
	}
	s.list = func(text string) (choices []choice) {
		if text != "" {
			choices = append(choices, choice{label: "Set to " + text, do: set(text)})
		}
		for _, offer := range offers {
			c := choice{label: offer.Text, doc: offer.Doc, do: set(offer.Text)}
			isWanted := offer.Text != text && (text == old || strings.Contains(offer.Text, strings.Trim(text, "{} ")))
			if isScript {
				c.do, c.staysOpen = func() { field.Complete(offer.Text) }, true
				isWanted = offer.Text != field.Word() && strings.Contains(offer.Text, field.Word())
			}
			if isWanted {
				choices = append(choices, c)
			}
		}
		if old != "" && (text == "" || text == old) {
			unset := choice{label: "Clear it", do: set("")}
			if text == "" {
				return slices.Insert(choices, 0, unset)
			}
			return append(choices, unset)
		}
		if len(choices) == 0 {
			return []choice{{label: "Leave it empty", do: func() {}}}
		}
		return choices
	}
	e.open(s)
}

// writersOf lists the nodes on offer that give a key a type which cannot just be typed in.
func (e *Editor) writersOf(portType string) (ids []string) {
	if edit.IsNumber(portType) || portType == "string" || portType == "" {
		return nil
	}
	for _, k := range e.offeredKinds() {
		if slices.ContainsFunc(k.Ports, func(p ai.Port) bool { return p.Type == portType && p.Direction == ai.OutputPort }) {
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
