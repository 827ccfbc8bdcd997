package debug_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/debug"
	"github.com/porta/porta/ai/internal/fakeclock"
)

type walker struct {
	Name  string
	Tired bool
}

// The nodes of walkTree.
const tiredNode, walkNode = 1, 2

func walkTree(first ...ai.Node) ai.Node {
	return ai.ReactiveFallback(append(first,
		ai.Condition("IsTired", func(w *walker) bool { return w.Tired }),
		ai.Action("Walk", func(*walker) ai.Status { return ai.Running }))...)
}

// A game is a crowd under a debugger.
type game struct {
	*debug.Debugger
	t     *testing.T
	crowd *ai.Crowd[walker]
}

func newGame(t *testing.T, root ai.Node, agents int, options ai.Options) game {
	g := game{t: t}
	g.crowd = ai.NewCrowd(g.compile(root), options)
	for i := range agents {
		g.crowd.Agents = append(g.crowd.Agents, walker{Name: fmt.Sprint("w", i)})
	}
	g.Debugger = debug.New(debug.Crowd("Walker", g.crowd))
	return g
}

func (g game) compile(root ai.Node) *ai.Tree[walker] {
	tree, err := ai.Compile[walker](root)
	g.must(err)
	return tree
}

func (g game) must(err error) {
	if err != nil {
		g.t.Helper()
		g.t.Fatal(err)
	}
}

func (g game) frames(count int) {
	for range count {
		g.must(g.Advance(g.crowd.Tick))
	}
}

func (g game) inspect(index int) *debug.Inspection {
	if !g.Inspect(debug.Member{Crowd: g.crowd, Index: index}) {
		g.t.Fatal("there is no agent ", index)
	}
	return g.Inspection()
}

func TestTimeCanBePausedAndSlowed(t *testing.T) {
	g := newGame(t, walkTree(), 1, ai.Options{})
	g.frames(2)
	g.Slowdown = 4
	g.frames(8)
	g.Paused = true
	g.frames(8)
	if g.must(g.Step(g.crowd.Tick)); g.crowd.Step() != 5 {
		t.Errorf("took %d steps", g.crowd.Step())
	}
}

func TestAnInspectionFollowsItsAgentThroughRemovalsAndOutlastsIt(t *testing.T) {
	g := newGame(t, walkTree(), 100, ai.Options{})
	in := g.inspect(99)
	g.frames(2)
	g.must(g.crowd.Remove(3))
	g.crowd.Agents[3].Tired = true
	g.frames(1)
	if now := in.Shown(); now.Facts[0].Value != "w99" || fmt.Sprint(now.Events) != "[{1 Success false} {2 Failure true} {0 Success false}]" {
		t.Errorf("once moved: %+v", now)
	}
	g.must(g.crowd.Remove(3))
	g.frames(5)
	if last := in.Shown(); !in.Gone || last.Facts[1] != (debug.Fact{Name: "walker.Tired", Value: "true"}) {
		t.Errorf("once removed: gone %v, and last seen as %+v", in.Gone, last)
	}
}

func TestABreakpointPausesOnItsAgentAndOutlastsAReload(t *testing.T) {
	g := newGame(t, walkTree(), 100, ai.Options{})
	g.Tree("Walker").SetBreakpoint(walkNode, debug.Breakpoint{On: ai.OnHalt})
	g.frames(3)
	g.must(g.crowd.Reload(g.compile(walkTree(ai.AlwaysFailure()))))
	g.frames(3)
	if g.Paused {
		t.Fatal("it paused with no halt in a step")
	}
	g.crowd.Agents[70].Tired = true
	g.frames(3)
	if hit := g.Hit(); !g.Paused || g.crowd.Step() != 7 || hit.Node != walkNode+1 || g.Inspection().Shown().Facts[0].Value != "w70" {
		t.Errorf("paused %v at step %d, by %+v", g.Paused, g.crowd.Step(), hit)
	}
	g.ClearBreakpoints()
	g.Paused, g.crowd.Agents[71].Tired = false, true
	if g.frames(3); g.Paused {
		t.Error("a cleared breakpoint still pauses")
	}
}

func TestABreakpointCanBeForTheInspectedAgentAlone(t *testing.T) {
	g := newGame(t, walkTree(), 100, ai.Options{})
	g.Tree("Walker").SetBreakpoint(walkNode, debug.Breakpoint{On: ai.OnHalt, OnlyInspected: true})
	g.inspect(80)
	for _, agent := range []int{5, 80} {
		g.frames(1)
		g.crowd.Agents[agent].Tired = true
		if g.frames(1); g.Paused != (agent == 80) {
			t.Errorf("agent %d: paused %v", agent, g.Paused)
		}
	}
}

func TestMarksTellWhoReachesANodeAndTheGamesOwnWatchIsLeftAlone(t *testing.T) {
	g := newGame(t, walkTree(), 2, ai.Options{})
	g.crowd.Agents[0].Tired, g.Profiling = true, true
	g.crowd.Watch(&ai.Watch{Follow: new(1)})
	if g.frames(1); len(g.crowd.Events()) != 3 {
		t.Errorf("the game's watch has the events %v", g.crowd.Events())
	}
	g.Tree("Walker").Mark(walkNode)
	if g.frames(1); g.crowd.Marked(0) || !g.crowd.Marked(1) || g.Tree("Walker").Latest[tiredNode].Successes != 1 {
		t.Error("the wrong agents are marked or counted")
	}
}

// costly is a game whose leaves spend set times for each block, on a fake clock.
func costly(t *testing.T, clock *fakeclock.Clock, costs ...*time.Duration) game {
	var leaves []ai.Node
	for i, cost := range costs {
		leaves = append(leaves, ai.NewCondition(fmt.Sprint("Leaf", i), func(*ai.Setup) func(*walker, ai.Turn) bool {
			return func(_ *walker, t ai.Turn) bool {
				if t.Index()%64 == 0 {
					clock.Spend(*cost)
				}
				return true
			}
		}))
	}
	g := newGame(t, ai.Sequence(leaves...), 30*64, ai.Options{Clock: clock})
	g.Profiling, g.Clock = true, clock
	return g
}

func (g game) leader() string {
	if leader := g.Costliest(); leader.Tree != nil {
		return leader.Tree.Nodes[leader.Node].ID
	}
	return ""
}

func TestCostliestIsNeverWrongOnACoarseClockAndFollowsAChange(t *testing.T) {
	const us = time.Microsecond
	for _, tick := range []time.Duration{100 * us, 1000 * us} {
		first, second := 13*us, 20*us
		g := costly(t, &fakeclock.Clock{Tick: tick, ReadCost: 250}, &first, &second, new(11*us))
		if g.frames(1); g.leader() != "" {
			t.Errorf("tick %v: after one step it names %s", tick, g.leader())
		}
		for step := range 2000 {
			if g.frames(1); g.leader() != "Leaf1" && (g.leader() != "" || step > 1500) {
				t.Fatalf("tick %v, step %d: it names %q", tick, step, g.leader())
			}
		}
		summary, steps := g.Summary()
		thinking := g.SummaryThinkTime()
		if ratio := float64(summary.Thinking) / float64(thinking) / float64(steps); ratio < 0.95 || ratio > 1.05 {
			t.Errorf("tick %v: the nodes come to %.2f of the thinking", tick, ratio)
		}
		first = 60 * us
		if g.frames(3000); g.leader() != "Leaf0" {
			t.Errorf("tick %v: after a change it names %q", tick, g.leader())
		}
	}
}

func TestThinkTimeLeavesOutTheMachinesPauses(t *testing.T) {
	const ms = time.Millisecond
	g := costly(t, &fakeclock.Clock{ReadCost: 40, Pause: 4 * ms, Between: 4 * ms}, new(ms/60), new(ms/60))
	g.frames(2000)
	if thinking, paused := g.ThinkTime(2000); thinking < ms*9/10 || thinking > ms*11/10 || paused < ms*8/10 {
		t.Errorf("of a millisecond each, it gives %v of thinking and %v of pauses", thinking, paused)
	}
}

func TestOfTwoLevelNodesOneStaysCostliestAndTheOtherIsNamed(t *testing.T) {
	cost := 20 * time.Microsecond
	g := costly(t, &fakeclock.Clock{Tick: 100 * time.Microsecond, ReadCost: 250}, &cost, &cost)
	named := map[string]bool{}
	for range 2000 {
		g.frames(1)
		named[g.leader()] = true
	}
	if delete(named, ""); len(named) != 1 || g.Costliest().Rival == "" {
		t.Errorf("it named %v, and the rival %q", named, g.Costliest().Rival)
	}
}

func TestExportWritesTheStepsAndNodes(t *testing.T) {
	g, dir := newGame(t, walkTree(), 10, ai.Options{}), t.TempDir()
	g.Profiling = true
	g.frames(7)
	g.must(g.Export(dir))
	frames, _ := os.ReadFile(filepath.Join(dir, "frames.csv"))
	nodes, _ := os.ReadFile(filepath.Join(dir, "nodes.csv"))
	if strings.Count(string(frames), "\n") != 8 || !strings.Contains(string(frames), "think_ms") || !strings.Contains(string(nodes), "Walk,,,0,70,") {
		t.Errorf("got\n%s\n%s", frames, nodes)
	}
}

func TestAPauseShowsTheFiguresOfItsOwnStep(t *testing.T) {
	g := newGame(t, walkTree(), 100, ai.Options{})
	g.Profiling = true
	tree := g.Tree("Walker")
	tree.SetBreakpoint(walkNode, debug.Breakpoint{On: ai.OnHalt})
	g.frames(5)
	g.crowd.Agents[7].Tired = true
	if g.frames(1); !g.Paused || tree.Latest[walkNode].Calls != 99 {
		t.Errorf("paused %v, and shows %+v", g.Paused, tree.Latest[walkNode])
	}
}
