package panel

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ai/panel/ui/uitest"
	"github.com/porta/porta/ai/rewind"
)

// minerXML has a leaf that runs for ever, too deep for any screen to start with it unfolded.
const minerXML = `<root main_tree_to_execute="Miner">
<BehaviorTree ID="Miner"><ReactiveFallback>
	<IsTired/>
	<Sequence>
		<Script code="a:=1; b:=2; c:=3; d:=4; e:=5; f:=6; g:=7; h:=8; i:=9; j:=10; k:=11; l:=12; m:=13; z:=14"/>
		<Sequence><Sequence><Sequence><Sequence><Sequence><Mine/></Sequence></Sequence></Sequence></Sequence></Sequence>
	</Sequence>
</ReactiveFallback></BehaviorTree>
<BehaviorTree ID="Nap"><Sleep msec="9"/></BehaviorTree>
</root>`

// Some of its nodes.
const tiredNode, sequenceNode, mineNode = 1, 2, 9

type worker struct{ IsTired bool }

// A host is a game that lays out its own screen, and a user of it.
type host struct {
	*Panel
	*uitest.User
	t      *testing.T
	crowd  *ai.Crowd[worker]
	screen paint.Rect
	world  paint.Rect // What the panels leave.
	image  *ebiten.Image
}

// onEveryScreen runs a test at the sizes of phones and of a desktop, by finger and by keyboard.
func onEveryScreen(t *testing.T, test func(*testing.T, *host)) {
	canvas := paint.NewCanvas()
	sizes := []paint.Vec{paint.V(400, 680), paint.V(433, 800), paint.V(680, 400), paint.V(800, 433), paint.V(1280, 720)}
	for _, size := range sizes {
		for device, name := range []string{ui.Keyboard: "keyboard", ui.Finger: "finger"} {
			t.Run(fmt.Sprintf("%vx%v by %s", size.X, size.Y, name), func(t *testing.T) {
				test(t, newHost(t, canvas, size, ui.Device(device)))
			})
		}
	}
}

func onDesktop(t *testing.T) *host {
	return newHost(t, paint.NewCanvas(), paint.V(paint.DesignWidth, paint.DesignHeight), ui.Keyboard)
}

// newHost is paused after 100 steps.
func newHost(t *testing.T, canvas *paint.Canvas, size paint.Vec, device ui.Device) *host {
	h := &host{t: t, screen: paint.R(0, 0, size.X, size.Y), image: ebiten.NewImage(int(size.X), int(size.Y))}
	t.Cleanup(h.image.Deallocate)
	work := h.loadTrees()
	h.crowd.Agents = make([]worker, 100)
	h.Panel = New(debug.Crowd("Miner", h.crowd))
	h.Editor, h.CanFollow, h.ExportDir = NewEditor(work), true, t.TempDir()
	h.Past = rewind.New(rewind.Game[ai.Snapshot[worker]]{
		Snapshot: h.crowd.Snapshot, Step: h.crowd.Tick,
		Restore: func(from *ai.Snapshot[worker]) error { h.crowd.Restore(from); return nil },
	}, rewind.Options{Clock: clock.Func(func() time.Duration { return 0 })})
	h.User = uitest.New(t, canvas, device, h.runFrame)
	h.Wait(100)
	h.Paused = true
	h.Wait(1)
	return h
}

func (h *host) loadTrees() *edit.Workspace {
	leaves := []ai.Node{
		ai.Condition("IsTired", func(w *worker) bool { return w.IsTired }),
		ai.Action("Mine", func(*worker) ai.Status { return ai.Running }),
	}
	load := func(fsys fs.FS) error {
		library, err := btxml.LoadDir[worker](fsys, ".", leaves...)
		if err != nil {
			return err
		}
		tree, err := library.Tree("Miner")
		if err != nil {
			return err
		}
		if h.crowd != nil {
			return h.crowd.Reload(tree)
		}
		h.crowd = ai.NewCrowd(tree, ai.Options{})
		return nil
	}
	store := edit.InMemory(map[string][]byte{"miner.xml": []byte(minerXML)})
	work := edit.New(edit.Funcs(leaves, load), edit.Options{Store: store})
	h.must(work.Reload())
	return work
}

func (h *host) must(err error) {
	if err != nil {
		h.t.Helper()
		h.t.Fatal(err)
	}
}

// runFrame has a header as high as the game's can be.
func (h *host) runFrame() {
	f, headerHeight := h.Frame, 85.0
	f.Begin(h.screen, time.Second/60)
	if f.IsUpright() {
		headerHeight = 190
	}
	h.world = h.screen
	header := h.world.CutTop(headerHeight)
	steps := h.Toolbar(f, &paint.Rect{X: header.W - 300, W: 300, H: f.ButtonHeight()}, true)
	h.Timeline(f, &h.world)
	h.Panel.Layout(f, &h.world)
	f.End()
	h.must(h.Advance(h.crowd.Tick))
	for range steps {
		h.must(h.Step(h.crowd.Tick))
	}
}

// check draws the panels too, so that no state of theirs goes undrawn.
func (h *host) check() {
	h.t.Helper()
	h.CheckLayout()
	h.Frame.Canvas.On(h.image, func() { h.Paint(h.Frame.Canvas) })
}

func (h *host) openSheet() *sheet {
	if h.IsEditing() {
		return h.Editor.sheet
	}
	return h.trees.sheet
}

// use works a button, wherever the screen's size has put it, or a row of the open sheet.
func (h *host) use(label string) {
	h.t.Helper()
	if h.openSheet() == nil && !h.Sees(label) {
		h.Choose(moreLabel)
		h.check()
	}
	if h.openSheet() != nil {
		h.pickRow(label)
	} else {
		h.Choose(label)
	}
	h.check()
}

func (h *host) pickRow(label string) {
	h.t.Helper()
	s := h.openSheet()
	for range 4 * len(s.rows()) {
		switch body := s.body.rect; {
		case h.Frame.ByTouch() && slices.Contains(h.Captions(), label):
			h.Choose(label)
			return
		case h.Frame.ByTouch():
			h.Swipe(body.Centre().Plus(0, 20), body.Centre().Plus(0, -20))
		case s.rows()[s.current].label == label:
			h.Press(ebiten.KeyEnter)
			return
		default:
			h.Press(ebiten.KeyDown)
		}
	}
	h.t.Fatalf("there is no %q in the sheet %q", label, s.title)
}

func (h *host) shutSheet() {
	if h.openSheet() != nil && h.Frame.ByTouch() {
		h.Choose(shutLabel)
	} else if h.openSheet() != nil {
		h.Press(ebiten.KeyEscape)
	}
}

// write types on the keyboard that the user has.
func (h *host) write(text string) {
	if !h.Frame.ByTouch() {
		h.Type(text)
		return
	}
	for _, r := range text {
		h.Choose(string(r))
	}
}

// focusOn tabs to a control.
func (h *host) focusOn(caption string) {
	h.t.Helper()
	for range len(h.Captions()) + 1 {
		if h.Frame.HasFocus(h.Place(caption)) {
			return
		}
		h.Press(ebiten.KeyTab)
	}
	h.t.Fatalf("the focus never comes to %q", caption)
}

func (h *host) diagram() *Diagram {
	if h.IsEditing() {
		return &h.Editor.diagram
	}
	shown, _ := h.trees.shown(h.Panel)
	return shown
}

// chooseIsTired opens the tree, and chooses the root's first child.
func (h *host) chooseIsTired() {
	h.t.Helper()
	h.use("Tree")
	if d := h.diagram(); h.Frame.ByTouch() {
		h.TapAt(d.box(tiredNode).Centre())
	} else {
		h.focusOn("Diagram")
		h.Press(ebiten.KeyRight)
		h.Press(ebiten.KeyRight)
	}
	if chosen := h.trees.chosen(h.Panel); chosen != tiredNode {
		h.t.Fatalf("node %d is chosen", chosen)
	}
	h.check()
}

// flip works a switch of the chosen node's breakpoint.
func (h *host) flip(name string) {
	h.t.Helper()
	if h.Sees("Break…") {
		h.use("Break…")
	}
	h.use(name)
	h.shutSheet()
}

func (h *host) agent(index int) debug.Agent { return debug.Member{Crowd: h.crowd, Index: index} }

// tire is a change that the Past knows of.
func (h *host) tire(index int) {
	change := func() error { h.crowd.Agents[index].IsTired = true; return nil }
	h.must(change())
	h.Past.Note(change)
}

func (h *host) treeSays(words string) bool {
	return strings.Contains(fmt.Sprint(h.trees.caption.paragraphs), words)
}

func isInView(d *Diagram, node int) bool {
	return d.boxes[node].W > 0 && d.rect.Contains(d.box(node).Min()) && d.rect.Contains(d.box(node).Max())
}
