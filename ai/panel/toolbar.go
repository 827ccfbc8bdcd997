package panel

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

const slowest = 16

// Toolbar shows the buttons for time and for the panels at the right of a row, and
// cuts them off it. It returns how many single steps were asked for. keys also lets
// P pause, the full stop take a step, and the comma slow time.
func (p *Panel) Toolbar(f *ui.Frame, row *paint.Rect, keys bool) (steps int) {
	button := func(label string, width float64, on bool) bool {
		place := row.CutRight(width)
		row.CutRight(4)
		return f.Toggle(label, place, on)
	}
	if button("Tree", 44, p.ShowTree) || f.Pressed(p.TreeKey) {
		p.toggle(treePane, &p.ShowTree)
		if p.IsEditing() && !p.Editor.Pinned {
			p.Editor.Close()
			p.ShowTree = true
		}
	}
	if button("Profiler", 60, p.ShowProfiler) {
		p.toggle(profilerPane, &p.ShowProfiler)
	}
	slow := "Slow"
	if p.Slowdown > 1 {
		slow = p.slowLabel.Get(p.Slowdown, func() string { return fmt.Sprint("1/", p.Slowdown) })
	}
	if button(slow, 44, p.Slowdown > 1) || keys && f.Typed(',') > 0 {
		p.Slowdown *= 4
		if p.Slowdown > slowest {
			p.Slowdown = 1
		}
	}
	if button("Step", 44, false) {
		steps++
	}
	if button("Pause", 52, p.Paused) || keys && f.Pressed(ebiten.KeyP) {
		p.Paused = !p.Paused
	}
	if keys {
		steps += f.Typed('.')
	}
	p.Paused = p.Paused || steps > 0
	return steps
}
