// Package panel adds a behaviour-tree debugger to an Ebitengine game: the tree with
// its traffic and heat, a profiler, an inspector, breakpoints and a timeline.
// It is the only part of ai that links Ebitengine.
//
//	g.panel = panel.New(trees) // A btsys.System, or debug.Crowd("Guard", crowd).
//
//	func (g *Game) Update() error             { return g.panel.Update(g.step) }
//	func (g *Game) Draw(screen *ebiten.Image) { g.drawWorld(screen); g.panel.Draw(screen) }
//
// One more line lets the player edit the trees; see [Editor].
//
//	g.panel.Editor = panel.NewEditor(edit.New(trees, edit.Options{Store: edit.Folder("trees")}))
//
// Another gives it a timeline that rewinds the whole game; see package rewind.
//
//	g.panel.Past = rewind.New(rewind.Game[State]{Snapshot: g.snapshot, Restore: g.restore, Step: g.step}, rewind.Options{})
//
// Call [Panel.Select] when the player clicks an agent. A game that lays out its own
// screen with packages ui and paint uses [Panel.Toolbar], [Panel.Timeline], [Panel.Layout] and
// [Panel.Paint] instead of Update and Draw.
package panel

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/ui"
)

// Panel is the debugger's panels, which start shut and then cost nothing.
type Panel struct {
	*debug.Debugger
	ShowProfiler, ShowTree bool
	// TreeKey and ProfilerKey open the panels. They start as T and G.
	TreeKey, ProfilerKey ebiten.Key
	// Editor, if set, takes the tree's place while it is open. F2 opens it.
	Editor *Editor
	// ExportDir is where exports go. Empty means a new folder each time.
	ExportDir string
	// Look lets the inspector use the game's own art.
	Look Look
	// CanFollow offers a Follow button, which sets Following, for a game that has a camera.
	CanFollow, Following bool
	// Notices is what the user is being told. The game may add to it.
	Notices Notices
	// Frames is what the latest drawn frames cost. Draw keeps it; with Paint, that is the game's to do.
	Frames debug.History[FrameCost]

	target      debug.Target
	profiler    *profiler // Nil while it is shut.
	wantsExport bool      // Steps are being recorded for it.
	trees       treePanel
	inspector   inspector
	timeline    timeline
	stack       stack
	shown       shownPanes
	isCramped   bool // There is room for only one panel.
	sought      sought
	lastHit     *debug.Hit
	slowLabel   ui.Memo[int, string]
	window      *window // Nil unless Update and Draw are used.
}

// FrameCost is what one drawn frame cost, apart from its steps.
type FrameCost struct {
	Interval time.Duration // Since the one before.
	Draw     time.Duration // On the CPU.
	Steps    int
}

const keptFrames = 600

// New returns the panels for a game's agents.
func New(target debug.Target) *Panel {
	p := &Panel{
		Debugger: debug.New(target), TreeKey: ebiten.KeyT, ProfilerKey: ebiten.KeyG,
		target: target, Frames: debug.NewHistory[FrameCost](keptFrames),
	}
	p.trees.diagrams = map[string]*Diagram{}
	p.trees.makeButtons(p)
	return p
}

// Select inspects an agent and shows its tree.
func (p *Panel) Select(agent debug.Agent) {
	if p.Inspect(agent) {
		p.showInspected()
	}
}

func (p *Panel) showInspected() {
	p.ShowTree, p.trees.name, p.trees.ofAgent = true, p.Inspection().Shown().Tree, true
	p.trees.wantsLeaf = true
	p.stack.raise(inspectorPane)
	p.stack.raise(treePane)
	if p.IsEditing() && !p.Editor.Pinned {
		p.Edit()
	} else if p.IsEditing() {
		p.revealLeaf()
	}
}

// IsOpen reports whether any panel is.
func (p *Panel) IsOpen() bool {
	return p.ShowProfiler || p.ShowTree || p.Inspection() != nil || p.IsEditing()
}

// Close shuts every panel but a pinned editor and clears the breakpoints, and reports whether it shut any.
func (p *Panel) Close() bool {
	wasOpen := p.ShowProfiler || p.ShowTree || p.Inspection() != nil
	if p.IsEditing() && !p.Editor.Pinned {
		p.Editor.Close()
		wasOpen = true
	}
	p.ShowProfiler, p.ShowTree, p.Following = false, false, false
	p.StopInspecting()
	p.ClearBreakpoints()
	return wasOpen
}

// MarkedTree is the name of the tree in which a node is chosen. Its crowd's [ai.Crowd.Marked] tells the agents there,
// for the game to ring. It is "" if there is none, if those agents are not known yet, or if they would leave out
// the one that has just set off a breakpoint there, as a halted agent does not reach the node.
func (p *Panel) MarkedTree() string {
	t := p.Tree(p.trees.name)
	if t == nil || !t.KnowsMarks() {
		return ""
	}
	if hit, in := p.Hit(), p.Inspection(); hit != nil && in != nil && in.Shown().Hit == hit && hit.Node == t.Marked() {
		if _, index, ok := p.target.Locate(in.Agent); ok && !t.Crowd.Marked(index) {
			return ""
		}
	}
	return t.Name
}

// Highlights reports whether the game should ring an agent: it is the inspected one,
// or has just reached the node that is chosen in the tree.
func (p *Panel) Highlights(agent debug.Agent) bool {
	if in := p.Inspection(); in != nil && !in.Gone && in.Agent == agent {
		return true
	}
	group, index, ok := p.target.Locate(agent)
	return ok && group.Name == p.MarkedTree() && group.Crowd.Marked(index)
}
