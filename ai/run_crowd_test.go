package ai_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/digest"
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

func TestRemoveFuncKeepsEachAgentsState(t *testing.T) {
	crowd := crowdOf(t, ai.Sequence(store("{n}"), scripted("A", "R")), 130)
	must(t, crowd.Tick())
	must(t, crowd.RemoveFunc(func(a *actor) bool { return a.number%3 != 0 }))
	wantEqual(t, "agents left", crowd.Len(), 44)
	for i, a := range crowd.Agents {
		wantEqual(t, "blackboard", fmt.Sprint(crowd.Blackboard(i)), fmt.Sprintf("[{n %d}]", a.number))
	}
}

func TestShrinkingAgentsByHandIsAnErrorAndMixesNothingUp(t *testing.T) {
	crowd := crowdOf(t, ai.Sequence(store("{n}"), scripted("A", "R")), 10)
	must(t, crowd.Tick())
	crowd.Agents = slices.DeleteFunc(crowd.Agents, func(a actor) bool { return a.number == 2 })
	wantError(t, crowd.Tick(), "Crowd.RemoveFunc")
	wantEqual(t, "the next agent's blackboard", fmt.Sprint(crowd.Blackboard(2)), "[{n 3}]")
	crowd.Agents = nil
	must(t, crowd.Tick())
}

func TestALeafAddsAgentsAfterTheTick(t *testing.T) {
	var crowd *ai.Crowd[actor]
	breed := func(add func(ai.Turn, actor)) ai.Node {
		return ai.NewCondition("Breed", func(*ai.Setup) func(*actor, ai.Turn) bool {
			return func(a *actor, t ai.Turn) bool {
				add(t, actor{number: a.number + 100})
				a.flag = true
				return true
			}
		})
	}
	for want, add := range map[string]func(ai.Turn, actor){
		"":                   func(t ai.Turn, a actor) { crowd.AddAfterTick(t, a) },
		"Crowd.AddAfterTick": func(_ ai.Turn, a actor) { crowd.Agents = append(crowd.Agents, a) },
	} {
		crowd = crowdOf(t, breed(add), 100)
		if err := crowd.Tick(); want == "" {
			must(t, err)
		} else {
			wantError(t, err, want)
		}
		wantEqual(t, "agents", crowd.Len(), 200)
		for i, a := range crowd.Agents {
			if a.number != i || a.flag != (i < 100) {
				t.Fatalf("agent %d is %+v", i, a)
			}
		}
	}
}

func TestCrowdsShareRandomNumbersOnlyIfTheyShareASeed(t *testing.T) {
	tree := compiled(t, ai.Chance(0.5, ai.AlwaysSuccess()))
	rolls := func(tree *ai.Tree[actor], seed uint64) (results string) {
		crowd := ai.NewCrowd(tree, ai.Options{Seed: seed})
		crowd.Agents = make([]actor, 64)
		must(t, crowd.Tick())
		for i := range crowd.Agents {
			results += crowd.Status(i).String()
		}
		return results
	}
	first, second := rolls(tree, 0), rolls(tree, 0)
	wantEqual(t, "two crowds with no seed agree", first == second, false)
	wantEqual(t, "another run", rolls(compiled(t, ai.Chance(0.5, ai.AlwaysSuccess())), 0), first)
	seeded := rolls(tree, 7)
	wantEqual(t, "one seed", rolls(tree, 7), seeded)
	wantEqual(t, "another tree agrees", rolls(compiled(t, ai.Sequence(ai.Chance(0.5, ai.AlwaysSuccess()))), 7) == seeded, false)
}

func TestTheHashCoversTimersAndBlackboardsButNotWatching(t *testing.T) {
	hash := func(msec, value string, w *ai.Watch) uint64 {
		crowd := crowdOf(t, ai.Sequence(ai.SetBlackboard("k", value), ai.Sleep(0).With("msec", msec)), 70)
		crowd.Watch(w)
		must(t, crowd.Tick())
		d := digest.New()
		crowd.AddTo(d)
		return d.Sum()
	}
	plain := hash("100", "a", nil)
	wantEqual(t, "watched", hash("100", "a", &ai.Watch{Mark: new(2)}), plain)
	wantEqual(t, "another timer hashes alike", hash("200", "a", nil) == plain, false)
	wantEqual(t, "another value hashes alike", hash("100", "b", nil) == plain, false)
}
