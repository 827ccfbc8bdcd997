package panel

import (
	"slices"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// A pane is one of the panels that share the screen with the game. The editor takes the tree's.
type pane int

// When several open at once, the last of these comes to the front.
const (
	inspectorPane pane = iota
	treePane
	profilerPane
)

// A stack is the open panes, with the one that was last asked for on top. A small screen shows only that one.
type stack []pane

func (s *stack) raise(p pane) {
	s.setOpen(p, false)
	s.setOpen(p, true)
}

func (s *stack) setOpen(p pane, isOpen bool) {
	switch at := slices.Index(*s, p); {
	case isOpen && at < 0:
		*s = append(*s, p)
	case !isOpen && at >= 0:
		*s = slices.Delete(*s, at, at+1)
	}
}

const (
	treeShare                       = 0.62
	profilerHeight, inspectorHeight = 186, 146
	leastWorldHeight                = 150
)

// Layout handles the open panels' input, and cuts their room off an area: from its bottom if the screen is upright.
// Take steps with [Panel.Step].
func (p *Panel) Layout(f *ui.Frame, area *paint.Rect) {
	p.Notices.age += f.Elapsed
	p.isCramped = f.IsSmall()
	if f.Pressed(p.ProfilerKey) {
		p.toggle(profilerPane, &p.ShowProfiler)
	}
	p.showHit(f)
	p.showFound()
	p.trees.follow(p)
	p.openEditorIfAsked(f)
	p.stack.setOpen(inspectorPane, p.Inspection() != nil && !p.IsEditing())
	p.stack.setOpen(treePane, p.ShowTree || p.IsEditing())
	p.stack.setOpen(profilerPane, p.ShowProfiler)
	p.layOutPanes(f, area)

	p.Following = p.Following && p.Inspection() != nil && !p.Inspection().Gone
	p.exportWhenReady()
	p.Profiling = p.IsOpen() || p.wantsExport
	p.trees.follow(p)
	p.Sync()
}

// isInView reports whether a pane is open, and not behind another.
func (p *Panel) isInView(which pane) bool {
	at := slices.Index(p.stack, which)
	return at >= 0 && (!p.isCramped || at == len(p.stack)-1)
}

// toggle opens a pane, brings it to the front, or shuts it.
func (p *Panel) toggle(which pane, isOpen *bool) {
	*isOpen = !*isOpen || !p.isInView(which)
	p.stack.raise(which)
}

// shownPanes are those that were laid out in this frame, and so can be drawn.
type shownPanes struct{ editor, tree, profiler, inspector bool }

func (p *Panel) layOutPanes(f *ui.Frame, area *paint.Rect) {
	p.shown = shownPanes{
		editor:   p.isInView(treePane) && p.IsEditing() && !p.Editor.Hidden,
		tree:     p.isInView(treePane) && !p.IsEditing(),
		profiler: p.isInView(profilerPane), inspector: p.isInView(inspectorPane),
	}
	if p.shown.editor {
		p.updateEditor(f, cutSide(f, area, p.editorShare(f, *area)))
	}
	if p.shown.tree {
		p.trees.update(f, cutSide(f, area, treeShare), p)
	}
	if !p.shown.profiler {
		p.profiler = nil
	} else {
		if p.profiler == nil {
			p.profiler = newProfiler(p)
		}
		p.profiler.update(f, p.cutStrip(f, area, profilerHeight), p)
	}
	if p.shown.profiler && area.H < inspectorHeight+leastWorldHeight {
		p.shown.inspector = false
	}
	if p.shown.inspector && p.Inspection() != nil {
		p.inspector.update(f, p.cutStrip(f, area, inspectorHeight), p)
	}
}

// cutSide takes a share of an area: beside the game, or under it if the screen is upright.
func cutSide(f *ui.Frame, area *paint.Rect, share float64) paint.Rect {
	if f.IsUpright() {
		return area.CutBottom(area.H * share)
	}
	return area.CutRight(area.W * share)
}

// cutStrip takes the room for a panel that goes under the game, unless it is the only one on show.
func (p *Panel) cutStrip(f *ui.Frame, area *paint.Rect, height float64) paint.Rect {
	switch {
	case !p.isCramped:
		return area.CutBottom(height + f.ButtonHeight() - buttonHeight)
	case p.IsEditing(): // The game is not to move when the profiler comes in front of the editor.
		return cutSide(f, area, p.editorShare(f, *area))
	}
	return cutSide(f, area, treeShare)
}

// editorShare is more than the editor asks for if that would be too little to work in.
func (p *Panel) editorShare(f *ui.Frame, area paint.Rect) float64 {
	const wantedWidth, wantedHeight, mostShare = 660, 460, 0.83
	if p.ShowProfiler && !p.isCramped {
		return min(p.Editor.Share, treeShare)
	}
	wanted := wantedWidth / area.W
	if f.IsUpright() {
		wanted = wantedHeight / area.H
	}
	return max(p.Editor.Share, min(wanted, mostShare))
}

// Paint draws the open panels.
func (p *Panel) Paint(c *paint.Canvas) {
	p.timeline.draw(c, p)
	if p.shown.editor {
		p.Editor.draw(c, p)
	}
	if p.shown.tree {
		p.trees.draw(c, p)
	}
	if p.shown.profiler {
		p.profiler.draw(c, p)
	}
	if p.shown.inspector && p.Inspection() != nil {
		p.inspector.draw(c, p)
	}
}
