package dryrun_test

import (
	"fmt"
	"log"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/dryrun"
)

const sentry = `<root><BehaviorTree ID="Sentry">
  <ReactiveFallback _skipIf="shifts == 0">
    <HearsNoise _onSuccess="shifts -= 1"/>
    <Patrol/>
  </ReactiveFallback>
</BehaviorTree></root>`

func ExampleTrace() {
	files := fstest.MapFS{"sentry.xml": {Data: []byte(sentry)}} // Or os.DirFS.
	lines, err := dryrun.Trace(files, "sentry.xml", 3, dryrun.Options{
		Stubs: map[string]string{"HearsNoise": "FS", "Patrol": "R"},
		Keys:  map[string]string{"shifts": "1"},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(lines, "\n"))
	// Output:
	// HearsNoise=F Patrol=R -> R
	// HearsNoise=S halt:Patrol -> S
	// -> K
}

func TestRealLeavesRunBesideStubs(t *testing.T) {
	type guard struct{ shifts, paces int }
	patrol := ai.Action("Patrol", func(g *guard) ai.Status { g.paces++; return ai.Running })
	deaf := ai.Condition("HearsNoise", func(*guard) bool { return false })
	run, err := dryrun.Start[guard](btxml.Source{FS: fstest.MapFS{"a.xml": {Data: []byte(sentry)}}, Path: "a.xml"}, dryrun.Options{
		Stubs: map[string]string{"HearsNoise": "FS"},
		Nodes: []ai.Node{patrol, deaf, ai.Field("shifts", func(g *guard) *int { return &g.shifts })},
	})
	if err != nil {
		t.Fatal(err)
	}
	run.Crowd.Agents[0].shifts = 2
	for range 6 {
		if _, err := run.Tick(); err != nil {
			t.Fatal(err)
		}
	}
	if got := run.Crowd.Agents[0]; got != (guard{0, 2}) {
		t.Errorf("got %+v", got)
	}
}

func TestAnotherGamesTreeRunsOnStatedAssumptions(t *testing.T) {
	const foreign = `<root>
	<BehaviorTree ID="Part"><Cooldown turns="3"><Attack/></Cooldown></BehaviorTree>
	<BehaviorTree ID="Whole"><Pipeline hz="2">
		<SubTree ID="Part"/> <SubTree ID="Open Gripper" _autoremap="true" _onSuccess="done := true"/> <OnSignal pin="3" _skipIf="done"/> <Beep _skipIf="mode > 1"/>
	</Pipeline></BehaviorTree>
	<TreeNodesModel><Decorator ID="Cooldown"><input_port name="turns"/></Decorator></TreeNodesModel></root>`
	run, err := dryrun.Start[int](btxml.Source{FS: fstest.MapFS{"a.xml": {Data: []byte(foreign)}}, Path: "a.xml"},
		dryrun.Options{Stubs: map[string]string{dryrun.Any: "S"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"it is Whole, the first that no other calls", "Cooldown is unknown, so it passes", "Pipeline is unknown, so it runs as a Sequence",
		"Open Gripper is nowhere to be found", "nothing here writes {mode}", "OnSignal lacks the ports",
	} {
		if !strings.Contains(run.Assumed.Error(), want) {
			t.Errorf("%q is not among:\n%v", want, run.Assumed)
		}
	}
	if err := run.Crowd.SetKey(0, "mode", 0); err != nil {
		t.Fatal(err)
	}
	if line, err := run.Tick(); line != "Attack=S Open Gripper=S Beep=S -> S" || err != nil {
		t.Errorf("got %q, %v", line, err)
	}
}
