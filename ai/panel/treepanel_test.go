package panel

import (
	"math"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
)

func TestEachKindOfBreakpointCanBeSetAndCleared(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		h.chooseIsTired()
		for _, name := range []string{"enter", "fail", "halt", "only the inspected agent"} {
			h.flip(name)
		}
		want := debug.Breakpoint{On: ai.OnEnter | ai.OnFail | ai.OnHalt, OnlyInspected: true}
		if got := h.Tree("Miner").Breakpoint(tiredNode); got != want {
			t.Errorf("the breakpoint is %+v", got)
		}
		if !h.treeSays("No agent is inspected") {
			t.Errorf("with nobody inspected, the panel says %v", h.trees.caption.paragraphs)
		}
		h.Select(h.agent(3))
		if h.Wait(2); h.treeSays("No agent is inspected") {
			t.Error("the warning stays once an agent is inspected")
		}
		if h.use("Clear breakpoints"); h.HasBreakpoints() {
			t.Error("the breakpoint is still there")
		}
	})
}

func TestTheTreePanelsOtherButtonsCanBeReached(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		h.chooseIsTired()
		for i, name := range []string{"last entry", "last failure", "last halt"} {
			if h.Sees("Find…") {
				h.use("Find…")
			}
			h.use(name)
			if h.Wait(5); h.Found() == nil || h.Found().OK != (i < 2) { // A condition is never halted.
				t.Errorf("%s found %+v", name, h.Found())
			}
		}
		for _, c := range []struct {
			button string
			worked func() bool
		}{
			{"Crowd", func() bool { return !h.trees.ofAgent }},
			{"Agent", func() bool { return h.trees.ofAgent }},
			{"Unfold", func() bool { return len(h.diagram().folded) == 0 }},
			{"Fit", func() bool { return isInView(h.diagram(), 0) && isInView(h.diagram(), mineNode) }},
			{"Costliest", func() bool { return h.trees.wantsCostliest }},
			{"Edit", h.IsEditing},
			{"Done", func() bool { return !h.IsEditing() }},
		} {
			if h.use(c.button); !c.worked() {
				t.Errorf("%s did nothing", c.button)
			}
		}
	})
}

func TestAPickedAgentsRunningLeafIsUnfoldedAndInView(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		if h.use("Tree"); isInView(h.diagram(), mineNode) {
			t.Fatal("the leaf is in view already")
		}
		h.diagram().pan(paint.V(500, 500))
		h.Select(h.agent(3))
		if h.Wait(3); !isInView(h.diagram(), mineNode) {
			t.Error("the leaf is not in view")
		}
		h.use("Edit")
		if chosen := h.Editor.chosen(); chosen.Kind.ID != "Mine" || !isInView(h.diagram(), chosen.Index) {
			t.Errorf("the editor opened on %s", chosen.Kind.ID)
		}
	})
}

func TestADiagramFoldsPansAndZooms(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		h.use("Tree")
		d := h.diagram()
		fold := func() { h.TapAt(d.handle(0).Plus(0, 12)) }
		pan := func() { h.Swipe(d.rect.Centre(), d.rect.Centre().Plus(-60, 0)) }
		zoom := func() { h.Pinch(d.rect.Centre(), zoomPerKey) }
		if !h.Frame.ByTouch() {
			h.focusOn("Diagram")
			h.Press(ebiten.KeyDown)
			fold = func() { h.Press(ebiten.KeyEnter) }
			pan = func() { h.Press(ebiten.KeyShiftLeft, ebiten.KeyRight) }
			zoom = func() { h.Type("+") }
		}
		if fold(); !d.isFolded(0) {
			t.Error("the root did not fold")
		}
		before := d.box(0)
		if pan(); math.Abs(d.box(0).X-before.X+60) > 0.01 {
			t.Errorf("the root went from %v to %v", before, d.box(0))
		}
		if zoom(); math.Abs(d.box(0).W/before.W-zoomPerKey) > 0.01 {
			t.Errorf("the root grew from %v to %v", before, d.box(0))
		}
	})
}

func TestThereIsAWayOnFromABreakpoint(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		h.chooseIsTired()
		h.flip("fail")
		h.use("Pause")
		if h.Hit() == nil || h.crowd.Step() != 101 {
			t.Fatalf("at step %d the hit is %v", h.crowd.Step(), h.Hit())
		}
		if namesKey := strings.Contains(h.Notices.message.text, "P goes"); namesKey == h.Frame.ByTouch() {
			t.Errorf("the user is told %q", h.Notices.message.text)
		}
		h.use("Pause")
		if h.Wait(2 * debug.PassSteps); !h.Paused || h.crowd.Step() != 102+debug.PassSteps {
			t.Errorf("going on led to step %d", h.crowd.Step())
		}
		h.use(goOnLabel)
		if h.Wait(2 * debug.PassSteps); h.Paused || h.HasBreakpoints() {
			t.Error("the breakpoint is still there")
		}
	})
}

func TestChoosingANodeWhilePausedRingsItsAgentsAtOnce(t *testing.T) {
	h := onDesktop(t)
	h.chooseIsTired()
	if h.MarkedTree() != "Miner" || !h.Highlights(h.agent(99)) || h.crowd.Step() != 100 {
		t.Errorf("at step %d, %q is marked", h.crowd.Step(), h.MarkedTree())
	}
}

func TestWithNoPastTheRingsWaitForAStepAndThePanelSaysSo(t *testing.T) {
	h := onDesktop(t)
	h.Past = nil
	if h.chooseIsTired(); h.MarkedTree() != "" || !h.treeSays("Take a step") {
		t.Errorf("%q is marked, and the panel says %v", h.MarkedTree(), h.trees.caption.paragraphs)
	}
	if h.use("Step"); !h.Highlights(h.agent(99)) || h.treeSays("Take a step") {
		t.Error("a step did not ring them")
	}
}

func TestTheAgentOfAHitIsNeverFaded(t *testing.T) {
	for _, c := range []struct {
		node int
		on   ai.Trigger
	}{{tiredNode, ai.OnFail}, {tiredNode, ai.OnEnter}, {mineNode, ai.OnHalt}} {
		for _, hasPast := range []bool{true, false} {
			h := onDesktop(t)
			if h.tire(7); !hasPast {
				h.Past = nil
			}
			h.Tree("Miner").SetBreakpoint(c.node, debug.Breakpoint{On: c.on})
			h.Paused = false
			h.Wait(5)
			agent := h.Inspection().Agent
			isFaded := h.MarkedTree() != "" && !h.crowd.Marked(agent.(debug.Member).Index)
			if h.Hit() == nil || isFaded || !h.Highlights(agent) || !isInView(h.diagram(), c.node) {
				t.Errorf("%+v, with a past %v: hit %v, faded %v", c, hasPast, h.Hit(), isFaded)
			}
		}
	}
}
