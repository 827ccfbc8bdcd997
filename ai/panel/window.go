package panel

import (
	"errors"
	"image"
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
	guard        Guard

	lastUpdate, lastDraw time.Time
	drawBegan            time.Time
}

const toolbarHeight = 36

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
// It asks about unsaved edits when the window is closed, and then returns [ebiten.Termination].
func (p *Panel) Update(step func() error) error {
	w, now := p.ensureWindow(), time.Now()
	w.frame.Begin(w.screen, now.Sub(w.lastUpdate))
	w.lastUpdate, w.free, w.toolbar = now, w.screen, paint.Rect{}
	if p.Editor != nil && w.guard.Update(w.frame, p.Editor.Workspace) {
		return ebiten.Termination
	}
	steps := 0
	p.timeline.rect = paint.Rect{}
	if p.IsOpen() || p.Paused || p.Slowdown > 1 || p.Past != nil && p.Past.IsPast() {
		w.toolbar = w.free.CutTop(toolbarHeight)
		row := w.toolbar.Inset(10, 5)
		steps = p.Toolbar(w.frame, &row, true)
		p.Timeline(w.frame, &w.free)
		if w.frame.Pressed(ebiten.KeyEscape) {
			p.Close()
		}
		if w.frame.Pressed(ebiten.KeyX) {
			p.Export()
		}
	} else if w.frame.Pressed(p.TreeKey) {
		p.ShowTree = true
	}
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

// Draw is for the end of the game's Draw. The panels want a screen of 640 by 400 or more.
func (p *Panel) Draw(screen *ebiten.Image) {
	w, size := p.ensureWindow(), screen.Bounds().Size()
	w.canvas.Scale = paint.ScaleFor(float64(size.X), float64(size.Y))
	w.screen = paint.R(0, 0, float64(size.X)/w.canvas.Scale, float64(size.Y)/w.canvas.Scale)
	if !p.IsOpen() && w.toolbar.H == 0 {
		w.free = w.screen
	}
	w.canvas.On(screen, func() {
		w.canvas.Fill(w.toolbar, paint.Panel)
		if row := w.toolbar.Inset(12, 0); w.toolbar.H > 0 {
			row.CutRight(270)
			drawKeyHints(w.canvas, row)
		}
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
	hints := [...]ui.Hint{{Key: "Esc", Does: "shut"}, {Key: "P", Does: "pause"}, {Key: ".", Does: "step"}, {Key: ",", Does: "slow"}}
	for _, hint := range hints {
		if width := hint.Width(c) + gap; width <= row.W {
			hint.Draw(c, row.CutLeft(width), paint.Dim)
		}
	}
}

// Takes reports whether the editor is using a key, so that the game should leave it alone.
func (p *Panel) Takes(key ebiten.Key) bool { return p.ensureWindow().frame.IsClaimed(key) }

// Free is the part of the screen that the panels leave to the game, in pixels.
// A click outside it is theirs.
func (p *Panel) Free() image.Rectangle {
	w := p.ensureWindow()
	return w.canvas.Device(w.free)
}
