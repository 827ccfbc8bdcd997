package debug_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/rewind"
)

// withPast has run 500 steps, in which walker 70 was tired for steps 101 to 150, and walker 3 from 301 on.
func withPast(t *testing.T, root ai.Node) game {
	g := newGame(t, root, 100, ai.Options{})
	g.Past = rewind.New(rewind.Game[ai.Snapshot[walker]]{
		Snapshot: g.crowd.Snapshot, Step: g.crowd.Tick,
		Restore: func(from *ai.Snapshot[walker]) error { g.crowd.Restore(from); return nil },
	}, rewind.Options{Clock: clock.Func(func() time.Duration { return 0 })})
	g.Profiling = true
	for _, c := range []struct{ after, walker int }{{100, 70}, {50, 70}, {150, 3}} {
		g.frames(c.after)
		g.toggle(c.walker)
	}
	g.frames(200)
	return g
}

func (g game) toggle(index int) {
	change := func() error { g.crowd.Agents[index].Tired = !g.crowd.Agents[index].Tired; return nil }
	g.must(change())
	g.Past.Note(change)
}

func (g game) arrive() {
	for g.IsSeeking() {
		g.frames(1)
	}
}

const halted = "[{1 Success false} {2 Failure true} {0 Success false}]"

func TestAnyAgentsMindCanBeReadAtAnyStep(t *testing.T) {
	g := withPast(t, walkTree())
	g.Seek(101)
	g.arrive()
	in := g.inspect(70)
	if g.arrive(); g.crowd.Step() != 101 || fmt.Sprint(in.Shown().Events) != halted {
		t.Errorf("at step %d: %+v", g.crowd.Step(), in.Shown())
	}
	g.Seek(-5)
	if g.arrive(); g.crowd.Step() != 0 || in.Shown().Events != nil {
		t.Errorf("at step %d: %+v", g.crowd.Step(), in.Shown())
	}
}

func TestASeekSetsOffNoBreakpointAndIsNotProfiled(t *testing.T) {
	g := withPast(t, walkTree())
	tree := g.Tree("Walker")
	g.Paused = true
	g.Sync()
	calls := tree.Costs[0].Calls
	tree.SetBreakpoint(walkNode, debug.Breakpoint{On: ai.OnHalt})
	g.Seek(101)
	g.arrive()
	if g.Hit() != nil || g.Steps.Len() != 500 || tree.Costs[0].Calls != calls || tree.Latest[walkNode].Halts != 1 {
		t.Errorf("hit %v, %d steps, %d calls of %d, and this step's %+v",
			g.Hit(), g.Steps.Len(), tree.Costs[0].Calls, calls, tree.Latest)
	}
	g.Paused = false
	g.frames(300)
	if in := g.Inspection(); g.crowd.Step() != 301 || in.Shown().Hit != g.Hit() ||
		fmt.Sprint(in.Shown().Events) != halted {
		t.Errorf("running on stopped at step %d, with %+v", g.crowd.Step(), in.Shown())
	}
}

func TestASlowSeekIsSpreadOverFrames(t *testing.T) {
	g := withPast(t, walkTree())
	var now time.Duration
	g.Clock = clock.Func(func() time.Duration { now += 10 * time.Millisecond; return now })
	g.Seek(100)
	if g.frames(1); !g.IsSeeking() || g.Goal() != 100 || g.crowd.Step() > 10 {
		t.Errorf("one frame got to step %d", g.crowd.Step())
	}
	if g.must(g.Step(g.crowd.Tick)); g.crowd.Step() != 101 {
		t.Errorf("a step in mid-seek led to %d", g.crowd.Step())
	}
}

func TestSearchesFindThePreviousTime(t *testing.T) {
	g := withPast(t, ai.ReactiveSequence(ai.ForceSuccess(ai.Sequence(
		ai.Condition("IsTired", func(w *walker) bool { return w.Tired }), ai.Script("rested := 1"))), walkTree()))
	tree := g.Tree("Walker")
	tired, walk := len(tree.Nodes)-2, len(tree.Nodes)-1
	node := func(node int, on ai.Trigger, onlyInspected bool) func() {
		return func() { g.FindNode(tree, node, debug.Breakpoint{On: on, OnlyInspected: onlyInspected}) }
	}
	fact := func() { g.FindFact("walker.Tired") }
	for i, c := range []struct {
		find func()
		want string
	}{
		{node(walk, ai.OnHalt, false), "301 w3 &{true 301  }"},
		{node(walk, ai.OnHalt, true), "301 w3 &{false 0  }"},
		{node(tired, ai.OnFail, true), "300 w3 &{true 300  }"},
		{node(walk, ai.OnHalt, false), "101 w70 &{true 101  }"},
		{func() { g.Seek(500); fact() }, "151 w70 &{true 151 true false}"},
		{fact, "101 w70 &{true 101 false true}"},
		{fact, "101 w70 &{false 0  }"},
		{func() { g.Seek(500); g.FindKey("rested") }, "101 w70 &{true 101 unset 1}"},
	} {
		c.find()
		g.arrive()
		if got := fmt.Sprint(g.crowd.Step(), " ", g.Inspection().Shown().Facts[0].Value, " ", g.Found()); got != c.want {
			t.Errorf("search %d: %s, want %s", i, got, c.want)
		}
	}
}

func TestSeeksCrossAReloadWithTheProfilerOn(t *testing.T) {
	g := withPast(t, walkTree())
	g.Tree("Walker").SetBreakpoint(walkNode, debug.Breakpoint{On: ai.OnFail})
	edited := g.compile(walkTree(ai.AlwaysFailure()))
	g.must(g.crowd.Reload(edited))
	g.Past.NoteEdit(func() error { return g.crowd.Reload(edited) })
	g.frames(50)
	in := g.inspect(0)
	for _, c := range []struct{ step, nodes int }{{400, 3}, {501, 4}, {500, 3}, {550, 4}} {
		g.Seek(c.step)
		g.arrive()
		if tree := g.Tree("Walker"); len(tree.Nodes) != c.nodes || len(in.Shown().Events) != c.nodes ||
			tree.Breakpoint(c.nodes-1).On == 0 {
			t.Errorf("step %d has %d nodes, and the events %v", c.step, len(tree.Nodes), in.Shown().Events)
		}
	}
}

func TestMarkingInAPausedGameTellsWhoReachedTheNodeInThatStep(t *testing.T) {
	g := withPast(t, walkTree())
	tree := g.Tree("Walker")
	g.Paused = true
	for _, c := range []struct{ node, want int }{{tiredNode, 100}, {walkNode, 99}} {
		if g.Mark(tree, c.node); tree.KnowsMarks() {
			t.Error("the marks are said to be known before the step is taken again")
		}
		g.arrive()
		marked := 0
		for agent := range g.crowd.Len() {
			if g.crowd.Marked(agent) {
				marked++
			}
		}
		if !tree.KnowsMarks() || marked != c.want || g.crowd.Step() != 500 {
			t.Errorf("at step %d, node %d has %d", g.crowd.Step(), c.node, marked)
		}
	}
}
