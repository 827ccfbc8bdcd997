package panel

import (
	"slices"

	"github.com/porta/porta/ai"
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
	return NodeLook{Fill: color.Mix(paint.Night, 0.52), Line: word, Flow: 0.8}
}
