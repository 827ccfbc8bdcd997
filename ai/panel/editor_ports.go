package panel

import (
	"slices"

	"github.com/porta/porta/ai"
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
	field := &ui.Field{Placeholder: "The subtree's key"}
	e.open(&sheet{title: "Another port", field: field, list: list, back: e.showPorts})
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
