package ai_test

import (
	"errors"
	"testing"

	"github.com/porta/porta/ai"
)

func TestPanicFailsOnlyItsAgent(t *testing.T) {
	touchy := ai.Condition("Touchy", func(a *actor) bool {
		if a.flag {
			panic("ouch")
		}
		return true
	})
	crowd := crowdOf(t, ai.Sequence(touchy.Named("first"), ai.AlwaysSuccess()), 130)
	for _, i := range []int{5, 6, 63, 64, 129} {
		crowd.Agents[i].flag = true
	}
	err := crowd.Tick()
	wantError(t, err, "first failed for agent 5 and 4 more: panic: ouch, in ai_test.TestPanicFailsOnlyItsAgent.func1 (run_fault_test.go:13)")
	if faults, _ := errors.AsType[ai.Faults](err); len(faults) != 1 || faults[0].Node.ID != "Touchy" || len(faults[0].Stack) != 1 {
		t.Errorf("got %#v", err)
	}
	for i := range crowd.Agents {
		wantEqual(t, "status", crowd.Status(i), ai.SuccessIf(!crowd.Agents[i].flag))
		crowd.Agents[i].flag = false
	}
	must(t, crowd.Tick())
}

func TestPanickingHaltStillHalts(t *testing.T) {
	clingy := ai.NewAction("Clingy", func(*ai.Setup) ai.ActionHooks[actor] {
		return ai.ActionHooks[actor]{
			Tick: func(*actor, ai.Turn) ai.Status { return ai.Running },
			Halt: func(*actor, ai.Turn) { panic("no") },
		}
	})
	crowd := crowdOf(t, ai.ParallelAll(1, clingy, scripted("B", "R")), 3)
	wantTrace(t, crowd, 2, "B=R -> R")
	wantError(t, crowd.Remove(0), "Clingy failed for agent 0: panic: no")
	wantError(t, crowd.Reload(compiled(t, ai.AlwaysSuccess())), "Clingy failed for agent 0 and 1 more")
	wantTrace(t, crowd, 0, "halt:B -> S")
}

func TestBadBlackboardValueFailsTheNode(t *testing.T) {
	for want, root := range map[string]ai.Node{
		"Show failed for agent 0: port value reads {k}, which has not been set yet": ai.Sequence(show[int]("{k}"), store("{k}")),
		`port msec got "-1": it must be 0 to`:                                       ai.Sequence(ai.SetBlackboard("k", "-1"), ai.Sleep(0).With("msec", "{k}")),
		`port value got "x": it must be a whole number`:                             ai.Sequence(ai.SetBlackboard("text", "x"), ai.SetBlackboard("k", "{text}"), show[int]("{k}")),
	} {
		crowd := crowdOf(t, root, 1)
		wantError(t, crowd.Tick(), want)
		wantEqual(t, want, crowd.Status(0), ai.Failure)
	}
}
