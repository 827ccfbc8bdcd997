package debug

import (
	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/profile"
)

// Tree is all that a debugger keeps about one crowd's tree.
type Tree struct {
	Group
	Nodes []ai.NodeInfo
	// Costs is by node, over the last few seconds, and Latest is from the last step.
	// Both are nil until a step has been profiled.
	Costs  []profile.Cost
	Latest []ai.NodeStats

	keys        []NodeKey
	marked      *NodeKey
	knowsMarks  bool
	breakpoints map[NodeKey]Breakpoint
	watching    bool // The crowd's Watch is the debugger's.
	watch       []ai.Breakpoint

	// Nil unless profiling. shown is a few seconds long, and next is to take its place.
	whole, shown, next *profile.Profile
}

func (d *Debugger) newTree(group Group) *Tree {
	if d.breakpoints[group.Name] == nil {
		d.breakpoints[group.Name] = map[NodeKey]Breakpoint{}
	}
	return &Tree{Group: group, breakpoints: d.breakpoints[group.Name]}
}

func (t *Tree) isOf(group Group) bool {
	return t.Group == group && SameNodes(group.Crowd.Nodes(), t.Nodes)
}

// followReload reports whether the counts have had to start again.
func (t *Tree) followReload() (restarted bool) {
	nodes := t.Crowd.Nodes()
	if SameNodes(nodes, t.Nodes) {
		return false
	}
	t.Nodes, t.keys = nodes, KeysOf(nodes)
	return true
}

// setProfiling reports whether that changed anything.
func (t *Tree) setProfiling(on bool) (changed bool) {
	if on == (t.whole != nil) {
		return false
	}
	for _, p := range []**profile.Profile{&t.whole, &t.shown, &t.next} {
		if on {
			*p = profile.Of(t.Name, t.Crowd)
		} else {
			(*p).Close()
			*p = nil
		}
	}
	return true
}

// aim has the crowd observe just what is asked for. A Watch of the game's own is
// left alone while that is nothing.
func (t *Tree) aim(inspection *Inspection, breakpoints map[NodeKey]Breakpoint, passed *Hit, marks bool) {
	t.watch = t.watch[:0]
	for node := 0; len(breakpoints) > 0 && node < len(t.keys); node++ {
		if b := breakpoints[t.keys[node]]; b.On != 0 && !passed.isAt(t, node) {
			t.watch = append(t.watch, ai.Breakpoint{Node: node, On: b.On, OnlyFollowed: b.OnlyInspected})
		}
	}
	watch := ai.Watch{Breakpoints: t.watch}
	if node := t.Marked(); node >= 0 && marks {
		watch.Mark = &node
	}
	if inspection != nil && !inspection.Gone && inspection.group == t.Group {
		watch.Follow, inspection.followed = &inspection.index, true
	}
	wanted := watch.Mark != nil || watch.Follow != nil || len(watch.Breakpoints) > 0
	switch {
	case wanted:
		t.Crowd.Watch(&watch)
	case t.watching:
		t.Crowd.Watch(nil)
	}
	t.watching = wanted
}
