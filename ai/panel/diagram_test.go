package panel

import (
	"math"
	"testing"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// contrast is the ratio of the Web Content Accessibility Guidelines, which ask for 4.5.
func contrast(text, ground paint.Color) float64 {
	luminance := func(c paint.Color) float64 {
		linear := func(channel uint32) float64 { return math.Pow((float64(channel)/0xffff+0.055)/1.055, 2.4) }
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
	}
	return (luminance(text) + 0.05) / (luminance(ground) + 0.05)
}

func TestCaptionsCanBeReadOnEveryFill(t *testing.T) {
	fills := []paint.Color{hotColor}
	for _, event := range []ai.Event{
		{Status: ai.Running}, {Status: ai.Success}, {Status: ai.Failure}, {Status: ai.Skipped}, {Halted: true},
	} {
		fills = append(fills, statusLook([]ai.Event{event}, nil, 0).Fill)
	}
	for _, n := range []ai.NodeInfo{
		{Category: ai.ControlNode}, {Category: ai.ControlNode, ID: "Fallback"}, {Category: ai.DecoratorNode},
		{Category: ai.ConditionNode}, {Category: ai.ActionNode}, {Category: ai.SubTreeNode},
	} {
		for _, fill := range fills {
			if ratio := contrast(captionColor(n), fill); ratio < 4.5 {
				t.Errorf("%s on %08x has a contrast of %.1f", n.Category, fill, ratio)
			}
		}
	}
}

func TestCaptionsTellTheKindsOfControlApartInWords(t *testing.T) {
	for id, want := range map[string]string{
		"Sequence": "runs until one fails", "ReactiveSequence": "rechecks until one fails",
		"Fallback": "tries until one succeeds", "ReactiveFallback": "rechecks until one succeeds",
		"SequenceWithMemory": "resumes until one fails",
	} {
		if got := kindLine(ai.NodeInfo{ID: id, Category: ai.ControlNode}); got != want {
			t.Errorf("%s says %q", id, got)
		}
	}
}

func TestAnOnlyChildIsBesideItsParent(t *testing.T) {
	var d Diagram
	d.Show([]ai.NodeInfo{
		{Parent: -1, Children: []int{1}}, {Children: []int{2, 3}}, {Parent: 1, ID: "A"}, {Parent: 1, ID: "B"},
	})
	d.Unfold()
	f := ui.NewFrame(paint.NewCanvas())
	f.Begin(paint.R(0, 0, 800, 600), time.Second)
	d.Update(f, f.Screen)
	root, only, first, second := d.box(0), d.box(1), d.box(2), d.box(3)
	if only.X < root.Max().X || only.Y != root.Y || first.X < only.Max().X ||
		first.X != second.X || second.Y < first.Max().Y {
		t.Error(root, only, first, second)
	}
}
