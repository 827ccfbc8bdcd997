package panel

import (
	"errors"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A window is what the panels need in a game that does not lay them out itself.
type window struct {
	canvas       *paint.Canvas
	frame        *ui.Frame
	screen, free paint.Rect // free is what the panels leave.
	toolbar      paint.Rect
	hints        paint.Rect // What the buttons leave of the toolbar.
	guard        Guard

	lastUpdate, lastDraw time.Time
	drawBegan            time.Time
}

func (p *Panel) ensureWindow() *window {
	if p.window == nil {
		canvas := paint.NewCanvas()
		p.window = &window{canvas: canvas, frame: ui.NewFrame(canvas), lastUpdate: time.Now(), lastDraw: time.Now()}
	}
	return p.window
}

// Update is for the game's Update. It handles the panels' input, and calls the game's
// step unless time is paused or slowed. Faults of leaves are shown, and other errors returned.
//
// While the panels are shut, it takes only TreeKey, ProfilerKey and an editor's F2 from the keyboard.
// A finger gets a Tree button in the corner.
// It asks about unsaved edits when the window is closed, and then returns [ebiten.Termination].
func (p *Panel) Update(step func() error) error {
	w, now := p.ensureWindow(), time.Now()
	w.frame.Begin(w.screen, now.Sub(w.lastUpdate))
	w.lastUpdate, w.free, w.toolbar = now, w.screen, paint.Rect{}
	if p.Editor != nil && w.guard.Update(w.frame, p.Editor.Workspace) {
		return ebiten.Termination
	}
	steps := w.updateToolbar(p)
	p.Layout(w.frame, &w.free)
	w.frame.End()

	err := p.Advance(step)
	for ; steps > 0 && err == nil; steps-- {
		err = p.Step(step)
	}
	w.drawBegan = time.Now()
	if errors.As(err, &ai.Faults{}) {
		p.Notices.Fault(err)
		return nil
	}
	return err
}

// updateToolbar shows the toolbar and the timeline while they are of use. It returns the single steps asked for.
func (w *window) updateToolbar(p *Panel) (steps int) {
	f := w.frame
	w.hints, p.timeline.rect = paint.Rect{}, paint.Rect{}
	if !p.IsOpen() && !p.Paused && p.Slowdown <= 1 && (p.Past == nil || !p.Past.IsPast()) {
		corner := paint.R(0, 5, w.screen.W-10, f.ButtonHeight())
		if f.Pressed(p.TreeKey) || f.ByTouch() && f.Last("Tree", &corner, false) {
			p.ShowTree = true
		}
		return 0
	}
	w.toolbar = w.free.CutTop(f.ButtonHeight() + 12)
	row := w.toolbar.Inset(10, 5)
	steps = p.Toolbar(f, &row, true)
	if f.Device() == ui.Keyboard {
		w.hints = row
	}
	p.Timeline(f, &w.free)
	if f.Pressed(ebiten.KeyEscape) {
		p.Close()
	}
	if f.Pressed(ebiten.KeyX) {
		p.Export()
	}
	return steps
}

// Draw is for the end of the game's Draw.
func (p *Panel) Draw(screen *ebiten.Image) {
	w, size := p.ensureWindow(), screen.Bounds().Size()
	w.canvas.Scale = paint.ScaleFor(float64(size.X), float64(size.Y))
	w.screen = paint.R(0, 0, float64(size.X)/w.canvas.Scale, float64(size.Y)/w.canvas.Scale)
	if !p.IsOpen() && w.toolbar.H == 0 {
		w.free = w.screen
	}
	w.canvas.On(screen, func() {
		w.canvas.Fill(w.toolbar, paint.Panel)
		drawKeyHints(w.canvas, w.hints)
		p.Paint(w.canvas)
		area := w.free.Inset(10, 10)
		p.Notices.Draw(w.canvas, &area)
		w.guard.Draw(w.canvas)
		w.frame.DrawControls(w.canvas)
	})
	now := time.Now()
	interval := now.Sub(w.lastDraw)
	p.Frames.Add(FrameCost{Interval: interval, Draw: min(now.Sub(w.drawBegan), interval)})
	w.lastDraw = now
}

func drawKeyHints(c *paint.Canvas, row paint.Rect) {
	const gap = 14
	hints := [...]ui.Hint{
		{Key: "Esc", Does: "shut"}, {Key: "P", Does: "pause"}, {Key: ".", Does: "step"}, {Key: ",", Does: "slow"},
		{Key: "Tab", Does: "next control"},
	}
	for _, hint := range hints {
		if width := hint.Width(c) + gap; width <= row.W {
			hint.Draw(c, row.CutLeft(width), paint.Dim)
		}
	}
}

// Takes reports whether the editor or a control that has the focus is using a key, which the game should leave alone.
func (p *Panel) Takes(key ebiten.Key) bool {
	f := p.ensureWindow().frame
	ofFocus := [...]ebiten.Key{ebiten.KeyUp, ebiten.KeyDown, ebiten.KeyLeft, ebiten.KeyRight, ebiten.KeyEnter}
	return f.IsClaimed(key) || f.IsFocused() && slices.Contains(ofFocus[:], key)
}

// Clicked is where the last Update saw a click or a tap that was meant for the game, in pixels.
func (p *Panel) Clicked() (at image.Point, ok bool) {
	w := p.ensureWindow()
	return w.canvas.Device(paint.Box(w.frame.Cursor, 0, 0)).Min, w.frame.Clicked(w.free)
}

// Free is the part of the screen that the panels leave to the game, in pixels.
// A click outside it is theirs.
func (p *Panel) Free() image.Rectangle {
	w := p.ensureWindow()
	return w.canvas.Device(w.free)
}
