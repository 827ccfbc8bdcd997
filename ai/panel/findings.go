package panel

import (
	"fmt"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/panel/ui"
)

// This file tells the user why time has stopped: at a breakpoint, or at the end of a search.

func (p *Panel) showHit(f *ui.Frame) {
	hit := p.Hit()
	if hit == nil || hit == p.lastHit {
		return
	}
	p.lastHit = hit
	who := "an agent that has since been removed"
	if in := p.Inspection(); in != nil && in.Shown().Hit == hit {
		who = in.Shown().Title
		p.showAgent(false)
	}
	p.ShowTree, p.trees.name = true, hit.Tree.Name
	p.stack.raise(treePane)
	if hit.Node >= len(hit.Tree.Nodes) { // The tree has been reloaded since.
		return
	}
	p.trees.choose(p, hit.Tree, hit.Node)
	if p.IsEditing() && !p.Editor.Pinned {
		p.Edit()
	}
	onward := "If you go on, it will not stop the game again for a second."
	if f.Device() == ui.Keyboard {
		onward = "P goes on, and it will not stop the game again for a second."
	}
	node := hit.Tree.Nodes[hit.Node].Label()
	p.Notices.Tell(fmt.Sprintf("Breakpoint: %s %s %s. %s", who, verbOf(hit.On), node, onward))
}

func verbOf(on ai.Trigger) string {
	return map[ai.Trigger]string{ai.OnEnter: "entered", ai.OnFail: "failed at", ai.OnHalt: "was halted at"}[on]
}

// sought is what the user has asked to find: a value's name, or a node's label and what happened there.
type sought struct {
	what   string
	on     ai.Trigger
	anyone bool
}

func (p *Panel) findNode(tree *debug.Tree, node int, on ai.Trigger, anyone bool) {
	p.FindNode(tree, node, debug.Breakpoint{On: on, OnlyInspected: !anyone})
	p.sought = sought{tree.Nodes[node].Label(), on, anyone}
}

func (p *Panel) findChange(line factLine) {
	if line.key != "" {
		p.FindKey(line.key)
	} else {
		p.FindFact(line.Name)
	}
	p.sought = sought{what: line.Name}
}

func (p *Panel) showFound() {
	s, found, in := p.sought, p.Found(), p.Inspection()
	if s.what == "" || p.IsSeeking() {
		return
	}
	p.sought = sought{}
	const reach = ", as far back as the timeline goes."
	switch {
	case found == nil: // The user has gone elsewhere.
	case !found.OK && s.on == 0:
		p.Notices.Tell(fmt.Sprintf("No earlier change to %s"+reach, s.what))
	case !found.OK && s.anyone:
		p.Notices.Tell(fmt.Sprintf("Nobody %s %s before this"+reach, verbOf(s.on), s.what))
	case !found.OK:
		p.Notices.Tell(fmt.Sprintf("This agent never %s %s before this"+reach, verbOf(s.on), s.what))
	case s.on == 0:
		step := ui.Count(found.Step)
		p.Notices.Tell(fmt.Sprintf("Step %s: %s changed from %s to %s.", step, s.what, found.Was, found.Is))
	case in != nil:
		p.showAgent(false)
		p.Notices.Tell(fmt.Sprintf("Step %s: %s %s %s.", ui.Count(found.Step), in.Shown().Title, verbOf(s.on), s.what))
	}
}
