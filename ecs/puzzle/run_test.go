package puzzle_test

import (
	"strings"
	"testing"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/puzzle"
)

func start(t *testing.T, p *puzzle.Puzzle, s puzzle.Solution, seed uint64) *puzzle.Run {
	run := must(p.Start(s, seed))
	t.Cleanup(run.Close)
	return run
}

func TestWatchingAndWorkersChangeNothingAndTheProfilerAgrees(t *testing.T) {
	const name = "11-full-house"
	p := builtIn(name)
	plain, watched := start(t, p, reference(name), 2), start(t, p, reference(name), 2)
	if err := watched.Do(ecs.SetWorkers(3)); err != nil {
		t.Fatal(err)
	}
	crowd := watched.Trees.Groups()[0].Crowd
	crowd.Watch(&ai.Watch{Follow: new(70), Breakpoints: []ai.Breakpoint{{Node: 2, On: ai.OnEnter}}})
	counted := profile.Of(puzzle.PlayerTree, crowd)
	want, got := must(plain.Finish()), must(watched.Finish())
	counted.Collect()
	calls := 0
	for _, node := range counted.Total {
		calls += int(node.Calls)
	}
	if got != want || got.Outcome != puzzle.Survived || got.Score.Calls != calls || plain.Hash() != watched.Hash() {
		t.Errorf("unwatched %+v, watched %+v, and the profiler has %d calls", want, got, calls)
	}
}

func TestAFailurePointsAtAMomentOfTheRunThatCanBeWatched(t *testing.T) {
	p := builtIn("3-plan-b")
	failure := must(p.Try(p.Starting)).Failure
	if !strings.Contains(failure.Message, "Door A was shut") || !strings.Contains(failure.Message, "UnlockMyDoor failed a moment ago") {
		t.Error(failure)
	}
	run := start(t, p, p.Starting, failure.Seed)
	for run.Now() < failure.Step+60 {
		shut, v := !run.Doors.Get(failure.Door).IsOpen, run.Verdict()
		if shut != (run.Now() >= failure.ShutAt) || (v.Failure != nil) != (run.Now() >= failure.Step) {
			t.Fatalf("at step %d: shut is %v, and the verdict %+v", run.Now(), shut, v)
		}
		if err := run.Step(); err != nil {
			t.Fatal(err)
		}
	}
	if _, exists := run.Inspect(failure.Keeper); *run.Verdict().Failure != *failure || !exists {
		t.Errorf("later on, %v", run.Verdict().Failure)
	}
}

func TestEachRuleHasItsFailure(t *testing.T) {
	for name, want := range map[string]puzzle.Cause{
		"5-behind-her-back": puzzle.DoorStayedShut, "4-not-yet": puzzle.AwayTooLong, "11-full-house": puzzle.OverAllowance,
	} {
		if p := builtIn(name); must(p.Try(p.Starting)).Failure.Cause != want {
			t.Errorf("%s does not fail by cause %d", name, want)
		}
	}
}

func TestAFailureNamesItsCause(t *testing.T) {
	for name, want := range map[string]string{
		"4-not-yet":         "when no door was shut",
		"5-behind-her-back": "busy with WalkHome, and nothing broke that off",
	} {
		p := builtIn(name)
		if message := must(p.Try(p.Starting)).Failure.Message; !strings.Contains(message, want) {
			t.Errorf("%s: %s", name, message)
		}
	}
}

func TestTheNightToWatchHasTheCallsOfTheScore(t *testing.T) {
	p := builtIn("3-plan-b")
	result := must(p.Try(reference(p.Name)))
	night := must(start(t, p, reference(p.Name), result.Seed).Finish())
	if night.Score.Calls != result.Score.Calls {
		t.Errorf("seed %d has %v, and the result %v", result.Seed, night.Score, result.Score)
	}
}

func TestCountsGoOnFromATallyThatIsPutBack(t *testing.T) {
	p := builtIn("1-the-door")
	run := start(t, p, reference(p.Name), 1)
	for step := range 30 { // Before the first slam, each step is two calls.
		if step == 20 {
			*arche.GetResource[puzzle.Tally](run.Arche()) = puzzle.Tally{CallsByNode: make([]int64, 5)}
		}
		if err := run.Step(); err != nil {
			t.Fatal(err)
		}
	}
	if got := run.Verdict().Score; got != (puzzle.Score{Open: 100, Nodes: 5, Calls: 20}) {
		t.Error(got)
	}
}

func solution(main, others string) puzzle.Solution {
	return puzzle.Solution{Name: "mine.xml", XML: []byte(`<root main_tree_to_execute="Mine"><include path="shared.xml"/>
<BehaviorTree ID="Mine">` + main + `</BehaviorTree>` + others + `</root>`)}
}

func TestThePaletteIsEnforced(t *testing.T) {
	const find, own = `<FindShutDoor door="{d}"/>`, `<BehaviorTree ID="Own"><FindShutDoor door="{d}"/></BehaviorTree>`
	for _, c := range []struct{ puzzle, main, others, want string }{
		{"6-which-door", `<Selector>` + find + `<WalkToDoor door="{d}" pace="2.4"/></Selector>`, "", ""},
		{"6-which-door", `<WalkHome/>`, "", "mine.xml:2:25: WalkHome is not in this puzzle's palette; use Sequence,"},
		{"6-which-door", `<Sequence>` + find + `<WalkToDoor door="{d}" pace="8"/></Sequence>`, "", "set pace on WalkToDoor"},
		{"6-which-door", `<Sequence>` + find + `<OpenDoor door="{d}" msec="1"/></Sequence>`, "", "set msec on OpenDoor"},
		{"6-which-door", `<FindShutDoor door="{d}" _skipIf="true"/>`, "", "set _skipIf"},
		{"6-which-door", `<Sequence>` + find + `<SubTree ID="GoAndOpen" door="{d}"/></Sequence>`, "", "GoAndOpen is not in"},
		{"6-which-door", `<SubTree ID="Own"/>`, own, "no subtrees of your own"},
		{"7-borrowed-wits", `<SubTree ID="Own"/>`, own, ""},
		{"7-borrowed-wits", `<SubTree ID="Own"/>`, `<BehaviorTree ID="Own"><WalkHome/></BehaviorTree>`, "WalkHome is not in"},
		{"9-two-of-a-mind", `<FindShutDoor door="{d}" _skipIf="badge == 1"/>`, "", ""},
		{"6-which-door", `<Sequence>` + strings.Repeat(find, puzzle.MaxNodes) + `</Sequence>`, "", "the limit is 500"},
		{"6-which-door", find, strings.Repeat(" ", puzzle.MaxBytes), "larger than 256 KiB"},
	} {
		err := builtIn(c.puzzle).Check(solution(c.main, c.others))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80s: got %v, want %q", c.main, err, c.want)
		}
	}
}

func TestASubtreeCountsOnceAndAFaultIsTold(t *testing.T) {
	result := must(builtIn("7-borrowed-wits").Try(solution(`<Sequence><SubTree ID="Own"/><SubTree ID="Own"/></Sequence>`,
		`<BehaviorTree ID="Own"><Sequence><WalkToDoor door="{d}"/><FindShutDoor door="{d}"/></Sequence></BehaviorTree>`)))
	if result.Score.Nodes != 6 || result.Fault == nil || result.Solved() {
		t.Errorf("%+v", result)
	}
}
