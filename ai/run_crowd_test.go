package ai_test

import (
	"fmt"
	"testing"

	"github.com/porta/porta/ai"
)

func TestPreemptedActionIsHaltedOnceAndAFinishedOneNever(t *testing.T) {
	crowd := crowdOf(t, ai.ReactiveFallback(scripted("Flee", "FRSFS"), scripted("Walk", "RRRS")), 1)
	wantTrace(t, crowd, 0, "Flee=F Walk=R -> R", "Flee=R halt:Walk -> R", "Flee=S -> S", "Flee=F Walk=S -> S", "Flee=S -> S")
	must(t, crowd.Reset(0))
	wantEqual(t, "halts after finishing", crowd.Agents[0].takeLog(), "")
}

func TestOldActionsHaltCanSpareTheNewOnesDestination(t *testing.T) {
	walk := ai.NewAction("Walk", func(s *ai.Setup) ai.ActionHooks[actor] {
		return ai.ActionHooks[actor]{
			Start: func(a *actor, _ ai.Turn) { a.number = s.Index() },
			Tick:  func(*actor, ai.Turn) ai.Status { return ai.Running },
			Halt: func(a *actor, _ ai.Turn) {
				a.note("still mine: %v", a.number == s.Index())
			},
		}
	})
	crowd := crowdOf(t, ai.ReactiveFallback(ai.Sequence(flagged(), walk), walk), 1)
	wantTrace(t, crowd, 0, "-> R")
	crowd.Agents[0].flag = true
	wantTrace(t, crowd, 0, "still mine: false -> R")
}

func TestResetAndReloadHaltAndThenForget(t *testing.T) {
	for name, interrupt := range map[string]func(*ai.Crowd[actor]) error{
		"Reset":  func(c *ai.Crowd[actor]) error { return c.Reset(64) },
		"Reload": func(c *ai.Crowd[actor]) error { return c.Reload(c.Tree()) },
	} {
		t.Run(name, func(t *testing.T) {
			crowd := crowdOf(t, ai.SequenceWithMemory(scripted("A", "S"), scripted("B", "R")), 65)
			wantTrace(t, crowd, 64, "A=S -> R", "B=R -> R")
			must(t, interrupt(crowd))
			wantTrace(t, crowd, 64, "halt:B A=S -> R")
		})
	}
}

func TestRemoveHaltsAndTheFreedSlotStartsBlank(t *testing.T) {
	var halted []int
	wait := ai.NewAction("Wait", func(*ai.Setup) ai.ActionHooks[actor] {
		return ai.ActionHooks[actor]{
			Tick: func(*actor, ai.Turn) ai.Status { return ai.Running },
			Halt: func(a *actor, _ ai.Turn) { halted = append(halted, a.number) },
		}
	})
	crowd := crowdOf(t, ai.SequenceWithMemory(scripted("A", "S"), ai.Sequence(store("{n}"), wait)), 66)
	wantTrace(t, crowd, 0, "A=S -> R", "-> R")
	must(t, crowd.Remove(3))
	crowd.Agents = append(crowd.Agents, actor{})
	wantEqual(t, "halted", fmt.Sprint(halted), "[3]")
	wantEqual(t, "the moved agent's blackboard", fmt.Sprint(crowd.Blackboard(3)), "[{n 65}]")
	wantEqual(t, "the new agent's blackboard", len(crowd.Blackboard(65)), 0)
	wantTrace(t, crowd, 65, "A=S -> R")
}

func TestCopyStateAndForgetHaltNothing(t *testing.T) {
	from := crowdOf(t, ai.Sequence(store("{n}"), scripted("A", "SF"), scripted("B", "R")), 70)
	wantTrace(t, from, 69, "A=S B=R -> R")
	to := ai.NewCrowd(from.Tree(), ai.Options{FirstStep: 1})
	to.Agents = make([]actor, 2)
	to.CopyState(1, from, 69)
	from.Forget(69)
	wantEqual(t, "blackboard", fmt.Sprint(to.Blackboard(1)), "[{n 69}]")
	wantTrace(t, to, 1, "B=R -> R")
	wantTrace(t, from, 69, "A=F -> F")
}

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
