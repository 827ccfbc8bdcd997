package panel

import (
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
)

// StatusLooks colours and labels nodes by what they did for one agent in one
// step. The nodes in running that had no event show as running.
func StatusLooks(events []ai.Event, running []int) func(node int) NodeLook {
	return func(node int) NodeLook { return statusLook(events, running, node) }
}

func statusLook(events []ai.Event, running []int, node int) NodeLook {
	event, happened := ai.Event{Status: ai.Running}, slices.Contains(running, node)
	for _, e := range events {
		if e.Node == node {
			event, happened = e, true
		}
	}
	word, color := "failure", paint.Red
	switch {
	case !happened:
		return NodeLook{Fill: paint.Panel}
	case event.Halted:
		word, color = "halted", paint.Violet
	case event.Status == ai.Skipped:
		word, color = "skipped", paint.Dim
	case event.Status == ai.Success:
		word, color = "success", paint.Green
	case event.Status == ai.Running:
		word, color = "running", paint.Amber
	}
	return NodeLook{Fill: darkened(color), Line: word, Flow: 0.8}
}

// momentLook lights a node for one step. An agent that a breakpoint picked out
// was not being followed, so all that is known is how it came to that node.
func momentLook(m *debug.Moment, node int) NodeLook {
	look := statusLook(m.Events, m.Running, node)
	if m.Events != nil || m.Hit == nil {
		return look
	}
	if node == m.Hit.Node && m.Hit.On != ai.OnEnter {
		return statusLook([]ai.Event{{Node: node, Status: ai.Failure, Halted: m.Hit.On == ai.OnHalt}}, nil, node)
	}
	for i := m.Hit.Node; i >= 0 && look.Line == ""; i = m.Nodes[i].Parent {
		if i == node {
			look = NodeLook{Fill: darkened(paint.Blue), Line: "reached", Flow: 0.8}
		}
	}
	return look
}

// darkened is a fill that pale text can be read on.
func darkened(color paint.Color) paint.Color { return color.Mix(paint.Night, 0.64) }
