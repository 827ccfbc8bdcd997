package debug

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/cmd/game/internal/paint"
	"github.com/porta/porta/cmd/game/internal/ui"
	"github.com/porta/porta/ecs"
)

// treePanel shows one tree: for the whole crowd, or for the inspected agent.
type treePanel struct {
	views   map[string]*treeView
	ids     []string // Of the trees in use.
	shown   string
	ofAgent bool

	rect, footer paint.Rect
	past         Diagram // For an agent's steps from before a reload.
}

const footerHeight = 66

// follow keeps a view for each tree in use.
func (p *treePanel) follow(w *ecs.World, in *inspector) {
	p.ids = p.ids[:0]
	for _, live := range w.Profiles() {
		if p.views[live.Tree] == nil {
			p.views[live.Tree] = &treeView{stops: map[nodeKey]ai.Breakpoint{}}
		}
		p.views[live.Tree].track(live)
		p.ids = append(p.ids, live.Tree)
	}
	if len(p.ids) > 0 && !slices.Contains(p.ids, p.shown) && !(in.open() && in.shown().Tree == p.shown) {
		p.shown = p.ids[0]
	}
}

func (p *treePanel) view() *treeView { return p.views[p.shown] }

func (p *treePanel) addStep() {
	for _, id := range p.ids {
		p.views[id].addStep()
	}
}

func (p *treePanel) breakpoints() map[string][]ai.Breakpoint {
	var all map[string][]ai.Breakpoint
	for _, id := range p.ids {
		if list := p.views[id].breakpoints(); list != nil {
			if all == nil {
				all = map[string][]ai.Breakpoint{}
			}
			all[id] = list
		}
	}
	return all
}

func (p *treePanel) clearBreakpoints() {
	for _, v := range p.views {
		clear(v.stops)
	}
}

// costliest names the node that takes most time, of all trees.
func (p *treePanel) costliest() string {
	name, most := "–", 0.0
	for _, id := range p.ids {
		v := p.views[id]
		v.refresh()
		if c := v.costs[v.hottest]; float64(c.Own)/float64(v.steps) > most {
			name, most = c.Info().Label(), float64(c.Own)/float64(v.steps)
		}
	}
	return name
}

// diagram is the one to show, and the agent's mind if that is what it shows.
func (p *treePanel) diagram(in *inspector) (*Diagram, *ecs.Mind) {
	if !p.ofAgent || !in.open() || in.shown().Tree != p.shown {
		return &p.view().Diagram, nil
	}
	mind := in.shown()
	if &mind.Nodes[0] == &p.view().nodes[0] {
		return &p.view().Diagram, &mind
	}
	p.past.Show(mind.Nodes)
	return &p.past, &mind
}

// update reports whether the panel is to stay open.
func (p *treePanel) update(f *ui.Frame, rect paint.Rect, in *inspector) bool {
	p.rect = rect
	room := inside(rect)
	row := room.CutTop(buttonHeight)
	stay := !f.Button("×", row.CutRight(buttonHeight))
	if p.view() == nil {
		return stay
	}
	p.toolbar(f, row, in)
	p.footer = room.CutBottom(footerHeight)

	v := p.view()
	v.refresh()
	diagram, _ := p.diagram(in)
	if node, clicked := diagram.Update(f, room.Inset(0, 6)); clicked && diagram == &v.Diagram {
		v.choose(node)
	}
	if node := v.chosen(); node >= 0 && diagram == &v.Diagram {
		footer := p.footer
		p.breakButtons(f, footer.CutBottom(buttonHeight), v.keys[node])
	}
	return stay
}

func (p *treePanel) toolbar(f *ui.Frame, row paint.Rect, in *inspector) {
	name := "Tree: " + p.shown
	if runes := []rune(name); len(runes) > 24 {
		name = string(runes[:23]) + "…"
	}
	if len(p.ids) > 1 {
		name += " ►"
	}
	if f.Next(name, &row, false) && len(p.ids) > 0 {
		p.shown = p.ids[(slices.Index(p.ids, p.shown)+1)%len(p.ids)]
	}
	diagram, mind := p.diagram(in)
	if in.open() && f.Next("Crowd", &row, mind == nil) {
		p.ofAgent = false
	}
	if in.open() && f.Next("Agent", &row, mind != nil) {
		p.ofAgent, p.shown = true, in.shown().Tree
	}
	row.CutLeft(8)
	if f.Next("Costliest", &row, false) {
		p.ofAgent = false
		p.view().choose(p.view().hottest)
	}
	if f.Next("Fit", &row, false) {
		diagram.Fit()
	}
	if f.Next("Unfold", &row, false) {
		diagram.Unfold()
	}
	if p.breakpoints() != nil && f.Next("Clear breakpoints", &row, false) {
		p.clearBreakpoints()
	}
}

const breakLabelWidth = 58

func (p *treePanel) breakButtons(f *ui.Frame, row paint.Rect, node nodeKey) {
	stop := p.view().stops[node]
	row.CutLeft(breakLabelWidth)
	for i, name := range []string{"enter", "fail", "halt"} { // In the order of their bits.
		if trigger := ai.OnEnter << i; f.Next(name, &row, stop.On&trigger != 0) {
			stop.On ^= trigger
		}
	}
	row.CutLeft(8)
	if f.Next("only the inspected agent", &row, stop.OnlyFollowed) {
		stop.OnlyFollowed = !stop.OnlyFollowed
	}
	p.view().stops[node] = stop
}

func (p *treePanel) draw(c *paint.Canvas, in *inspector) {
	room, v := panel(c, p.rect), p.view()
	if v == nil {
		c.Text("No agent is running a tree.", room, label().Centred())
		return
	}
	diagram, mind := p.diagram(in)
	look, chosen := v.crowdLook, v.chosen()
	if mind != nil {
		look = in.looks()
	}
	diagram.Draw(c, func(node int) NodeLook {
		l, key := look(node), diagram.keys[node]
		l.Chosen, l.Stop = chosen >= 0 && key == v.choice, v.stops[key].On != 0
		return l
	})

	footer := p.footer
	switch {
	case diagram == &p.past:
		c.Paragraph("This is the agent's tree from before the reload. Take a step, or choose Crowd, to see the new one.", &footer, label())
	case chosen >= 0:
		p.drawNode(c, footer, chosen)
	case mind == nil && v.costs[0].Calls == 0:
		c.Paragraph("Nothing has been counted yet. Press . for a step, or P to go on.\n"+handling, &footer, label())
	case mind != nil && mind.Events == nil:
		c.Paragraph("Only where it is running is known: it was not being followed in this step, or had no turn.\n"+handling, &footer, label())
	case mind != nil:
		c.Paragraph("What each node did for this agent in the step shown. Round nodes are conditions; violet ones call a subtree.\n"+handling, &footer, label())
	default:
		c.Paragraph("Under each name: agents that reach the node, ►those running in it, and its success rate.\nRed heat and the badge are its own share of the time; the bar is its total.\n"+handling, &footer, label())
	}
}

const handling = "Click a node to find its agents or set a breakpoint. Drag, scroll, and fold with the knobs."

func (p *treePanel) drawNode(c *paint.Canvas, room paint.Rect, node int) {
	n, row := p.view().nodes[node], room.CutTop(19)
	place := fmt.Sprintf("%s:%d", filepath.Base(n.Pos.File), n.Pos.Line)
	c.Text(place, row.CutRight(c.Width(place, value())+2), paint.Font(11.5, paint.Amber).Right())
	c.Flow(n.ID, &row, heading(), 8)
	for _, attr := range n.Attrs {
		c.Flow(fmt.Sprintf("%s=%q", attr.Port, attr.Value), &row, label(), 8)
	}
	c.Text(p.view().numbers(node), room.CutTop(19), value())
	c.Text("Break on", room.CutBottom(buttonHeight), label())
}
