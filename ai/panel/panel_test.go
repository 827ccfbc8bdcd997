package panel

import (
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/profile"
)

func TestTheGamesAllocationsAreToldFromTheWindows(t *testing.T) {
	kept := make([]*[8]int, 3000)
	allocate := func(count int) {
		for i := range count {
			kept[i] = new([8]int)
		}
	}
	for _, inStep := range []int{0, 1000} {
		a := newAllocations()
		a.refresh()
		for range 100 {
			_ = a.during(func() error { allocate(inStep); return nil })
			allocate(len(kept))
			a.total.frames++
		}
		if game, window := a.refresh(); game < int64(inStep*9/10) || game > int64(inStep*11/10+5) || window < 2700 || window > 3300 {
			t.Errorf("%d a step and %d a frame, want about %d and %d", game, window, inStep, len(kept))
		}
	}
}

func TestANodeTellsOfSleep(t *testing.T) {
	tree := &debug.Tree{
		Nodes:  []ai.NodeInfo{{Parent: -1, Children: []int{1, 2, 3}}, {}, {}, {}},
		Latest: []ai.NodeStats{{Calls: 6000}, {Calls: 6000, KeptAwake: 6000}, {}, {}},
	}
	for node, asleep := range []int{5000, 0, 5000, 0} {
		tree.Costs = append(tree.Costs, profile.Cost{NodeStats: tree.Latest[node], Asleep: asleep})
	}
	h := newHeat(New(debug.Crowds{}), tree)
	for node, want := range []string{"5.0k asleep", "keeps 6.0k awake", "5.0k asleep", ""} {
		if look := h.look(node, false); look.Note != want || look.Line == "not reached" {
			t.Errorf("node %d says %q and %q", node, look.Line, look.Note)
		}
	}
	if folded := h.look(0, true); folded.Note != "keeps 6.0k awake" {
		t.Errorf("folded, the root says %q", folded.Note)
	}
}

func TestTheInspectorShortensKeysAndHidesTheGamesOwn(t *testing.T) {
	var in inspector
	moment := &debug.Moment{Blackboard: []ai.Entry{{Key: "_own", Value: 1}, {Key: "A/B/door", Value: 2}, {Key: "pace", Value: 3}}}
	facts := in.blackboardOf(moment, Look{HiddenKeys: []string{"_own"}})[1:]
	if len(facts) != 2 || facts[0].Fact != (debug.Fact{Name: "B/door", Value: "2"}) || facts[1].Name != "pace" {
		t.Error(facts)
	}
}
