package debug

import "github.com/porta/porta/ai"

// Breakpoint says when to pause at a node. The zero Breakpoint is none.
type Breakpoint struct {
	On            ai.Trigger
	OnlyInspected bool
}

// Breakpoint is the one at a node.
func (t *Tree) Breakpoint(node int) Breakpoint { return t.breakpoints[t.keys[node]] }

// SetBreakpoint sets the one at a node. It outlasts a reload if the node's path is unchanged.
func (t *Tree) SetBreakpoint(node int, b Breakpoint) {
	t.breakpoints[t.keys[node]] = b
	if b == (Breakpoint{}) {
		delete(t.breakpoints, t.keys[node])
	}
}

// HasBreakpoints reports whether any tree has one.
func (d *Debugger) HasBreakpoints() bool {
	for _, t := range d.trees {
		for _, b := range t.breakpoints {
			if b.On != 0 {
				return true
			}
		}
	}
	return false
}

// ClearBreakpoints removes all.
func (d *Debugger) ClearBreakpoints() {
	for _, breakpoints := range d.breakpoints {
		clear(breakpoints)
	}
}

// Hit is a breakpoint that an agent set off.
type Hit struct {
	Tree *Tree
	Node int
	On   ai.Trigger

	key NodeKey
}

// isAt is false of a nil Hit.
func (h *Hit) isAt(t *Tree, node int) bool { return h != nil && h.Tree == t && h.key == t.keys[node] }

// Hit is the breakpoint that the last step set off, or nil. Its agent is now the inspected one.
func (d *Debugger) Hit() *Hit { return d.hit }

// GoOnWithoutHit removes the breakpoint that has paused the game, and lets the game run.
func (d *Debugger) GoOnWithoutHit() {
	if d.hit != nil {
		delete(d.hit.Tree.breakpoints, d.hit.key)
		d.Paused, d.hit = false, nil
	}
}

// PassSteps is how long a game that runs on from a breakpoint is let past that one. In a crowd, somebody
// would set it off again at once. Other breakpoints still stop the game, and single steps miss no hit.
const PassSteps = 60

type pass struct {
	hit  *Hit // Nil unless its breakpoint is being passed.
	left int
}

// passHit is for before each step.
func (d *Debugger) passHit() {
	if d.hit != nil && !d.Paused {
		d.pass = pass{d.hit, PassSteps}
	}
	if d.pass.left == 0 {
		d.pass = pass{}
	} else {
		d.pass.left--
	}
}

func (d *Debugger) checkBreakpoints() {
	for _, t := range d.trees {
		hit, ok := t.Crowd.Hit()
		if !ok || len(t.watch) == 0 {
			continue
		}
		d.Paused, d.hit = true, &Hit{t, hit.Node, hit.On, t.keys[hit.Node]}
		// The game's step may have removed it already.
		if hit.Agent >= 0 && d.Inspect(d.target.AgentAt(t.Group, hit.Agent)) {
			d.inspection.shown.Hit = d.hit
		}
		return
	}
}
