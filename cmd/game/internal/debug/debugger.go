// Package debug is the panels that look inside a running world: the profiler,
// the tree of a crowd, and one agent's mind. Start at [Debugger.Update].
package debug

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/cmd/game/internal/ui"
	"github.com/porta/porta/ecs"
)

// Debugger is the panels of one session.
type Debugger struct {
	ShowProfiler, ShowTree bool

	session   *session.Session
	tell      func(string)
	profiler  profiler
	exporter  exporter
	trees     treePanel
	inspector inspector
	watch     ecs.Watch
	watching  bool
}

// New returns a debugger with every panel shut. It tells the user things through
// tell, and exports to exportDir or, if that is empty, to a new folder each time.
func New(s *session.Session, exportDir string, tell func(string)) *Debugger {
	d := &Debugger{session: s, tell: tell, exporter: exporter{dir: exportDir}, trees: treePanel{views: map[string]*treeView{}}}
	s.AfterStep = d.afterStep
	return d
}

// Select inspects an agent.
func (d *Debugger) Select(agent ecs.Entity) {
	if d.inspector.choose(d.session.World, agent) {
		d.ShowTree, d.trees.shown, d.trees.ofAgent = true, d.inspector.shown().Tree, true
	}
}

// Close shuts every panel and clears the breakpoints, and reports whether any panel was open.
func (d *Debugger) Close() bool {
	open := d.ShowProfiler || d.ShowTree || d.inspector.open()
	d.ShowProfiler, d.ShowTree, d.inspector = false, false, inspector{}
	d.trees.clearBreakpoints()
	return open
}

// MarkedTree is the ID of the tree in which a node is chosen, if one is.
func (d *Debugger) MarkedTree() string { return d.watch.MarkTree }

const (
	treeShare                       = 0.62
	profilerHeight, inspectorHeight = 186, 176
	leastWorldHeight                = 150
)

// Update handles the panels' input, and cuts their room off an area.
func (d *Debugger) Update(f *ui.Frame, area *paint.Rect) {
	if f.Pressed(ebiten.KeyG) {
		d.ShowProfiler = !d.ShowProfiler
	}
	d.inspector.checkOn(d.session.World)
	d.trees.follow(d.session.World, &d.inspector)
	if d.ShowTree {
		d.ShowTree = d.trees.update(f, area.CutRight(area.W*treeShare), &d.inspector)
	}
	export := f.Pressed(ebiten.KeyX)
	if d.ShowProfiler {
		export = d.profiler.update(f, area.CutBottom(profilerHeight), d.session, d.trees.costliest()) || export
	}
	// In a small window the profiler, while it is open, takes the inspector's place.
	d.inspector.rect = paint.Rect{}
	if d.inspector.open() && (!d.ShowProfiler || area.H >= inspectorHeight+leastWorldHeight) {
		d.inspector.update(f, area.CutBottom(inspectorHeight), d.session)
	}
	if export {
		d.exporter.request(d.session, d.watching, d.tell)
	}
	d.aim()
}

// aim has the world observe just what the open panels need, and nothing when all are shut.
func (d *Debugger) aim() {
	d.watch = ecs.Watch{Follow: d.inspector.agent, Breakpoints: d.trees.breakpoints()}
	if view := d.trees.view(); d.ShowTree && view != nil && view.chosen() >= 0 {
		d.watch.MarkTree, d.watch.MarkNode = d.trees.shown, view.chosen()
	}
	d.watching = d.ShowProfiler || d.ShowTree || d.inspector.open() || len(d.watch.Breakpoints) > 0 || d.exporter.stepsLeft > 0
	if d.watching {
		d.session.World.Watch(&d.watch)
	} else {
		d.session.World.Watch(nil)
	}
}

func (d *Debugger) afterStep() {
	if !d.watching {
		return
	}
	world := d.session.World
	d.trees.follow(world, &d.inspector)
	d.trees.addStep()
	d.inspector.record(world)
	d.exporter.afterStep(d.session, d.tell)
	if agent, hit, ok := world.Hit(); ok {
		d.session.Paused = true
		d.Select(agent)
		d.inspector.hit, d.inspector.hitAt = hit, world.Now()
		d.inspector.following = d.inspector.following || world.Wings() > 1 // Or it would be out of sight.
		d.trees.view().choose(hit.Node)
		d.tell("Breakpoint: " + d.inspector.describeHit(hit) + ". P goes on.")
	}
}

// Draw draws the open panels.
func (d *Debugger) Draw(c *paint.Canvas) {
	if d.ShowTree {
		d.trees.draw(c, &d.inspector)
	}
	if d.ShowProfiler {
		d.profiler.draw(c, d.session)
	}
	if d.inspector.open() && d.inspector.rect.H > 0 {
		d.inspector.draw(c)
	}
}

// panel draws a panel's ground, and returns the room inside it.
func panel(c *paint.Canvas, r paint.Rect) paint.Rect {
	c.Fill(r, paint.Edge)
	c.Fill(paint.R(r.X+1, r.Y+1, r.W-1, r.H-1), paint.Panel)
	return inside(r)
}

func inside(panel paint.Rect) paint.Rect { return panel.Inset(10, 7) }

const buttonHeight = 24

func heading() paint.Style { return paint.Font(12, paint.Paper).Bold() }
func label() paint.Style   { return paint.Font(11.5, paint.Dim) }
func value() paint.Style   { return paint.Font(11.5, paint.Paper) }

// fact draws a name and its value on the top line of an area, and cuts that off.
func fact(c *paint.Canvas, area *paint.Rect, name, text string) {
	if row := area.CutTop(16); row.H == 16 {
		c.Text(name, row.CutLeft(min(c.Width(name, label()), row.W*0.6)+8), label())
		c.Text(text, row, value().Right())
	}
}
