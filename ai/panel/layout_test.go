package panel

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/panel/ui/uitest"
)

func TestEveryPanelFitsAndCanBeShut(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		whole := h.world
		h.Select(h.agent(3))
		h.Wait(2)
		h.use("Profiler")
		if h.use("Export"); !strings.HasPrefix(h.Notices.message.text, "Wrote") {
			t.Errorf("the user is told %q", h.Notices.message.text)
		}
		isUnder := h.world.W == whole.W && h.world.H < whole.H
		if h.Frame.IsUpright() != isUnder || min(h.world.W, h.world.H) < leastWorldHeight {
			t.Errorf("the game has %v of %v", h.world, whole)
		}
		panels := 3
		if h.isCramped {
			panels = 2 // The agent's tree and facts are shut together.
		}
		for range panels {
			h.use(shutLabel)
		}
		if h.IsOpen() || h.world != whole {
			t.Errorf("%v are still open", h.stack)
		}
	})
}

func TestAButtonBringsItsPanelToTheFrontBeforeItShutsIt(t *testing.T) {
	h := newHost(t, paint.NewCanvas(), paint.V(400, 680), ui.Finger)
	for _, c := range []struct {
		button string
		want   shownPanes
	}{
		{"Tree", shownPanes{tree: true}}, {"Profiler", shownPanes{profiler: true}},
		{"Tree", shownPanes{tree: true}}, {"Tree", shownPanes{profiler: true}},
	} {
		if h.use(c.button); h.shown != c.want {
			t.Errorf("after %s, %+v", c.button, h.shown)
		}
	}
}

func TestTheInspectorScrollsToItsLastLineAndFindsItsChange(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		h.Select(h.agent(3))
		if h.Wait(2); h.isCramped {
			h.use("Facts")
		}
		if h.use("Follow"); !h.Following {
			t.Error("Follow did nothing")
		}
		list := &h.inspector.lists[1]
		if len(list.lines) == 0 {
			list = &h.inspector.lists[0]
		}
		if body := list.body.rect; h.Frame.ByTouch() {
			h.Swipe(body.Centre(), body.Centre().Plus(0, -500))
			h.TapAt(list.place(len(list.lines) - 1).Centre())
		} else {
			h.focusOn(list.name)
			for range list.lines {
				h.Press(ebiten.KeyDown)
			}
			h.Press(ebiten.KeyEnter)
		}
		if h.Wait(5); h.Notices.message.text != "Step 1: z changed from unset to 14." {
			t.Errorf("the user is told %q", h.Notices.message.text)
		}
		if h.isCramped {
			if h.use("Its tree"); !h.shown.tree {
				t.Error("there is no way back to the tree")
			}
		}
	})
}

func TestTheTimelineGoesWhereItIsSent(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		track := h.timeline.track
		at := func(step float64) paint.Vec { return paint.V(track.X+track.W*step/100, track.Centre().Y) }
		expect := func(step uint64) {
			t.Helper()
			if h.check(); uint64(h.crowd.Step()) != step {
				t.Errorf("it is at step %d, want %d", h.crowd.Step(), step)
			}
		}
		if track.W < 200 {
			t.Errorf("the track is %v", track)
		}
		if h.Frame.ByTouch() {
			h.TapAt(at(80))
			expect(80)
			h.Swipe(at(80), at(39))
		} else {
			h.focusOn("Timeline")
			h.Press(ebiten.KeyUp)
			h.Press(ebiten.KeyLeft)
		}
		expect(39)
		h.use("<")
		expect(38)
		h.use(">")
		expect(39)
		h.use("Now")
		expect(100)
		h.ClickAt(at(25))
		expect(25)
	})
}

func TestAFingerOpensAndShutsThePanelsOfAGameThatOnlyCallsUpdateAndDraw(t *testing.T) {
	h, canvas := onDesktop(t), paint.NewCanvas()
	h.Paused, h.image = false, ebiten.NewImage(390, 720)
	var taps []image.Point
	h.User = uitest.New(t, canvas, ui.Finger, func() {
		h.Draw(h.image)
		h.must(h.Update(h.crowd.Tick))
		if at, ok := h.Clicked(); ok {
			taps = append(taps, at)
		}
	})
	h.window = &window{canvas: canvas, frame: h.Frame}
	h.Wait(2)
	if h.use("Tree"); !h.ShowTree || h.Free().Dx() != 390 {
		t.Fatalf("the game has %v", h.Free())
	}
	h.TapAt(paint.V(100, 100))
	h.TapAt(h.diagram().rect.Centre())
	if h.use(shutLabel); h.IsOpen() || !slices.Equal(taps, []image.Point{{90, 90}}) {
		t.Errorf("the game got the taps %v", taps)
	}
}

func TestAFrameWithPanelsOpenAllocatesNothing(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, h *host) {
		h.chooseIsTired()
		h.Select(h.agent(3))
		for name, open := range map[string]func(){
			"tree":      func() { h.Editor.Close(); h.showInspected() },
			"inspector": func() { h.Editor.Close(); h.stack.raise(inspectorPane) },
			"palette":   func() { h.Edit(); h.Editor.showWrap() },
			"editor":    h.Edit,
		} {
			open()
			h.Wait(3)
			if count := testing.AllocsPerRun(10, h.runFrame); count > 0 {
				t.Errorf("%v allocations with the %s open", count, name)
			}
		}
	})
}
