package ai_test

import (
	"fmt"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

func TestReloadKeepsTheValuesThatStillFit(t *testing.T) {
	sub := func(id string) ai.Node { return ai.SubTree(id, store("{local}")) }
	crowd := crowdOf(t, ai.Sequence(store("{kept}"), store("{retyped}"), store("{dropped}"), sub("Same"), sub("Old")), 70)
	must(t, crowd.Tick())
	must(t, crowd.Reload(compiled(t, ai.Sequence(sub("New"), sub("Same"), ai.SetBlackboard("retyped", "text"), store("{kept}")))))
	wantEqual(t, "blackboard", fmt.Sprint(crowd.Blackboard(69)), "[{Same/local 69} {kept 69}]")
}

func TestReloadTakesAnEditedSubtreeArgument(t *testing.T) {
	call := ai.SubTree("Sub", ai.Sequence(show[int]("{p}"), store("{p}")))
	crowd := crowdOf(t, call.With("p", "5"), 1)
	wantTrace(t, crowd, 0, "5 -> S", "0 -> S")
	must(t, crowd.Reload(compiled(t, call.With("p", "6"))))
	wantTrace(t, crowd, 0, "6 -> S")
}

func TestAReloadOfTheSameMeaningInterruptsNothing(t *testing.T) {
	build := func(label, msec string, line int) ai.Node {
		body := ai.Sequence(store("{n}"), ai.Parallel(1, 2, ai.Sleep(0).With("msec", msec), scripted("Walk", "R")))
		body.Pos = diag.Pos{File: "t.xml", Line: line, Column: 1}
		return ai.SubTree("Sub", body).Named(label)
	}
	crowd := crowdOf(t, build("old", "30", 1), 70)
	wantTrace(t, crowd, 69, "Walk=R -> R", "Walk=R -> R")
	must(t, crowd.Reload(compiled(t, build("new", " 030", 2))))
	wantEqual(t, "line", crowd.Nodes()[1].Pos.Line, 2)
	wantEqual(t, "blackboard", fmt.Sprint(crowd.Blackboard(69)), "[{Sub:new/n 69}]")
	wantTrace(t, crowd, 69, "Walk=R -> R", "halt:Walk -> S")
}

// counting is a leaf that notes how often it has been ticked.
func counting() ai.Node {
	return ai.NewCondition("Count", func(s *ai.Setup) func(*actor, ai.Turn) bool {
		count := ai.State[int](s)
		return func(a *actor, t ai.Turn) bool {
			*count.Of(t)++
			a.note("#%d", *count.Of(t))
			return true
		}
	})
}

func TestUnchangedNodesKeepTheirCooldownsAndState(t *testing.T) {
	shout, rest := ai.Cooldown(10*step, scripted("Shout", "S")), scripted("Rest", "R")
	for name, c := range map[string]struct {
		edited ai.Node
		want   string
	}{
		"a sibling is added":       {ai.Sequence(counting(), ai.Fallback(ai.AlwaysFailure(), shout, rest)), "halt:Rest #3 Rest=R -> R"},
		"the root is wrapped":      {ai.ForceSuccess(ai.Sequence(counting(), ai.Fallback(shout, rest))), "halt:Rest #3 Rest=R -> R"},
		"a twin comes first":       {ai.Sequence(counting(), ai.Fallback(ai.Cooldown(10*step, scripted("New", "F")), shout, rest)), "halt:Rest #3 New=F Rest=R -> R"},
		"its child is changed":     {ai.Sequence(counting(), ai.Fallback(ai.Cooldown(10*step, scripted("Yell", "S")), rest)), "halt:Rest #3 Rest=R -> R"},
		"the cooldown is retimed":  {ai.Sequence(counting(), ai.Fallback(ai.Cooldown(20*step, scripted("Shout", "S")), rest)), "halt:Rest #3 Shout=S -> S"},
		"a copy is made elsewhere": {ai.Sequence(counting(), ai.Fallback(shout, ai.Inverter(ai.Inverter(shout)))), "halt:Rest #3 Shout=S -> S"},
	} {
		t.Run(name, func(t *testing.T) {
			crowd := crowdOf(t, ai.Sequence(counting(), ai.Fallback(shout, rest)), 70)
			wantTrace(t, crowd, 69, "#1 Shout=S -> S", "#2 Rest=R -> R")
			must(t, crowd.Reload(compiled(t, c.edited)))
			wantTrace(t, crowd, 69, c.want)
		})
	}
}

func TestAWatchFollowsItsNodesThroughAReload(t *testing.T) {
	crowd := crowdOf(t, ai.Fallback(flagged(), scripted("Walk", "F")), 3)
	crowd.Watch(&ai.Watch{Follow: new(1), Mark: new(2), Breakpoints: []ai.Breakpoint{{Node: 2, On: ai.OnFail}}})
	must(t, crowd.Reload(compiled(t, ai.Fallback(ai.AlwaysFailure(), flagged(), scripted("Walk", "F")))))
	must(t, crowd.Tick())
	hit, _ := crowd.Hit()
	wantEqual(t, "hit", hit, ai.Hit{Node: 3, On: ai.OnFail})
	wantEqual(t, "events", len(crowd.Events()), 4)
	wantEqual(t, "marked", crowd.Marked(2), true)
}
