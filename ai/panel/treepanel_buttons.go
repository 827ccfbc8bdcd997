package panel

import (
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// treeButtons are the tree panel's: a bar at the top, and those for the chosen node. In a large panel the latter
// are in rows at the bottom, and in a small one they are in sheets.
type treeButtons struct {
	bar           commandBar
	next          *command // It names the tree, and goes to the next.
	nextName      ui.Memo[treeName, string]
	breaks, finds nodeRow
}

type nodeRow struct {
	title     string
	commands  []*command
	titleRect paint.Rect
}

type treeName struct {
	name    string
	hasNext bool
}

func (t *treePanel) makeButtons(p *Panel) {
	hasTree := func() bool { return p.Tree(t.name) != nil }
	isInspecting := func() bool { return hasTree() && p.Inspection() != nil }
	hidesFacts := func() bool { return isInspecting() && p.isCramped }
	hasNodeSheets := func() bool { return t.isSmall && t.chosen(p) >= 0 }
	hasFindSheet := func() bool { return hasNodeSheets() && p.Past != nil }
	isSeeking := func() bool { return t.wantsCostliest }
	diagram := func() *Diagram {
		shown, _ := t.shown(p)
		return shown
	}
	t.next = &command{do: func() { t.showNextTree(p) }, offered: hasTree}
	t.breaks = nodeRow{title: "Break on", commands: t.breakCommands(p)}
	t.finds = nodeRow{title: "Find the", commands: t.findCommands(p)}
	t.bar.shut = &command{name: shutLabel, do: func() { t.shut(p) }}
	t.bar.commands = []*command{
		t.next,
		{name: "Facts", do: func() { p.stack.raise(inspectorPane) }, offered: hidesFacts, isMain: true},
		{name: "Break…", do: func() { t.sheet = t.breaks.sheet() }, offered: hasNodeSheets, isMain: true},
		{name: "Find…", do: func() { t.sheet = t.finds.sheet() }, offered: hasFindSheet, isMain: true},
		goOnCommand(func() *Panel { return p }),
		{name: "Edit", key: "F2", do: p.Edit, offered: func() bool { return p.Editor != nil }},
		{
			name: "Crowd", do: func() { t.ofAgent = false },
			offered: isInspecting, lit: func() bool { return !t.ofAgent },
		},
		{name: "Agent", do: p.showInspected, offered: isInspecting, lit: func() bool { return t.ofAgent }},
		{name: "Costliest", do: func() { t.seekCostliest(p) }, offered: hasTree, lit: isSeeking},
		{name: "Fit", do: func() { diagram().Fit() }, offered: hasTree},
		{name: "Unfold", do: func() { diagram().Unfold() }, offered: hasTree},
		{name: "Clear breakpoints", do: p.ClearBreakpoints, offered: p.HasBreakpoints},
	}
}

// shut takes an agent's facts along on a small screen, where its two panels are as one.
func (t *treePanel) shut(p *Panel) {
	if p.isCramped && t.showsAgent(p) {
		p.StopInspecting()
	}
	p.ShowTree = false
}

// goOnCommand is offered while a breakpoint has the game paused.
func goOnCommand(host func() *Panel) *command {
	return &command{
		name: goOnLabel, isMain: true,
		do:      func() { host().GoOnWithoutHit() },
		offered: func() bool { return host().Hit() != nil && host().Paused },
	}
}

const goOnLabel = "Go on without it"

func (t *treePanel) nameTreeButton(p *Panel) {
	now := treeName{t.name, len(p.Trees()) > 1}
	t.next.name = t.nextName.Get(now, now.label)
}

func (n treeName) label() string {
	const longest = 24
	label := "Tree: " + n.name
	if runes := []rune(label); len(runes) > longest {
		label = string(runes[:longest-1]) + "…"
	}
	if n.hasNext {
		label += " ►"
	}
	return label
}

func (t *treePanel) showNextTree(p *Panel) {
	if trees := p.Trees(); len(trees) > 1 {
		next := (slices.Index(trees, p.Tree(t.name)) + 1) % len(trees)
		t.name, t.ofAgent = trees[next].Name, false
	}
}

func (t *treePanel) seekCostliest(p *Panel) {
	t.ofAgent, t.wantsCostliest = false, true
	p.Tree(t.name).Mark(-1)
}

// breakpoint is that of the chosen node, if there is one.
func (t *treePanel) breakpoint(p *Panel) debug.Breakpoint {
	if node := t.chosen(p); node >= 0 {
		return p.Tree(t.name).Breakpoint(node)
	}
	return debug.Breakpoint{}
}

func (t *treePanel) breakCommands(p *Panel) []*command {
	change := func(how func(*debug.Breakpoint)) {
		if node, b := t.chosen(p), t.breakpoint(p); node >= 0 {
			how(&b)
			p.Tree(t.name).SetBreakpoint(node, b)
		}
	}
	on := func(name string, trigger ai.Trigger) *command {
		return &command{
			name: name, isSwitch: true,
			do:  func() { change(func(b *debug.Breakpoint) { b.On ^= trigger }) },
			lit: func() bool { return t.breakpoint(p).On&trigger != 0 },
		}
	}
	only := &command{
		name: "only the inspected agent", isSwitch: true,
		do:  func() { change(func(b *debug.Breakpoint) { b.OnlyInspected = !b.OnlyInspected }) },
		lit: func() bool { return t.breakpoint(p).OnlyInspected },
	}
	return []*command{on("enter", ai.OnEnter), on("fail", ai.OnFail), on("halt", ai.OnHalt), only}
}

func (t *treePanel) findCommands(p *Panel) []*command {
	last := func(name string, trigger ai.Trigger) *command {
		find := func() {
			if node := t.chosen(p); node >= 0 {
				p.findNode(p.Tree(t.name), node, trigger, !t.showsAgent(p))
			}
		}
		return &command{name: name, do: find, lit: func() bool { return p.sought.on == trigger }}
	}
	return []*command{last("last entry", ai.OnEnter), last("last failure", ai.OnFail), last("last halt", ai.OnHalt)}
}

func (t *treePanel) showsAgent(p *Panel) bool { return t.ofAgent && p.Inspection() != nil }

func (t *treePanel) updateNodeRows(f *ui.Frame, room *paint.Rect, p *Panel) {
	t.finds.title = "Find any agent's"
	if t.showsAgent(p) {
		t.finds.title = "Find this agent's"
	}
	t.breaks.titleRect, t.finds.titleRect = paint.Rect{}, paint.Rect{}
	if t.isSmall || t.chosen(p) < 0 {
		return
	}
	t.breaks.update(f, room)
	if p.Past != nil {
		t.finds.update(f, room)
	}
}

func (t *treePanel) drawNodeRows(c *paint.Canvas) {
	for _, row := range [...]*nodeRow{&t.breaks, &t.finds} {
		if row.titleRect.W > 0 {
			c.Text(row.title, row.titleRect, label())
		}
	}
}

func (r *nodeRow) update(f *ui.Frame, room *paint.Rect) {
	const titleWidth = 96
	rows := f.RowsAtBottom(room)
	r.titleRect = rows.Room(titleWidth).CutLeft(titleWidth)
	for _, c := range r.commands {
		if rows.Toggle(c.name, c.isLit()) {
			c.do()
		}
	}
}

func (r *nodeRow) sheet() *sheet { return sheetOf(r.title, r.commands, false) }
