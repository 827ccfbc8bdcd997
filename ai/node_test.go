package ai_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/porta/porta/ai"
)

func TestNodes(t *testing.T) {
	a, b, c := scripted("A", "S"), scripted("B", "S"), scripted("C", "S")
	nap := ai.SubTree("Nap", ai.Sequence(ai.Sleep(0).With("msec", "{for}"), show[int]("{for}")))
	nestedRepeats := a
	for range 50 {
		nestedRepeats = ai.Repeat(math.MaxInt32, nestedRepeats)
	}
	for _, test := range []struct {
		name  string
		root  ai.Node
		trace []string
	}{
		{"Sleep rounds up", ai.Sleep(step + time.Microsecond), []string{"-> R", "-> R", "-> S", "-> R"}},
		{"Sleep of zero", ai.Sleep(0), []string{"-> S"}},
		{"Delay", ai.Delay(step, scripted("A", "RRS")), []string{"-> R", "A=R -> R", "A=S -> S", "-> R"}},
		{"Timeout", ai.Timeout(2*step, scripted("A", "R")), []string{"A=R -> R", "A=R -> R", "halt:A -> F", "A=R -> R"}},
		{"Timeout of zero", ai.Timeout(0, scripted("A", "R")), []string{"A=R -> R", "A=R -> R"}},
		{"Cooldown follows only success", ai.Cooldown(2*step, scripted("A", "FS")), []string{"A=F -> F", "A=S -> S", "-> F", "A=S -> S"}},
		{"two calls share no timer or argument", ai.ParallelAll(1, nap.With("for", "20"), nap.With("for", "10")), []string{"-> R", "10 -> R", "20 -> S"}},
		{"unlimited retry returns", ai.RetryUntilSuccessful(ai.Forever, scripted("A", "F")), []string{"A=F -> R", "A=F -> R"}},
		{"nested repeats return", nestedRepeats, []string{"A=S -> R", "A=S -> R"}},
		{"Selector", ai.Selector(scripted("A", "F"), ai.ReactiveSelector(scripted("B", "F"), c)), []string{"A=F B=F C=S -> S"}},
		{"Switch on text", ai.Switch("b", []string{"a", "c", "d", "e", "f", "b"}, a, a, a, a, a, b, c), []string{"B=S -> S"}},
		{"Switch on numbers as text", ai.Switch("1.0", []string{"1.001", "1"}, a, b, c), []string{"B=S -> S"}},
		{"SetBlackboard converts text", ai.Sequence(ai.SetBlackboard("text", " 0.5"), ai.SetBlackboard("x", "{text}"), show[float64]("{x}")), []string{"0.5 -> S"}},
		{"weights rewritten by a child", ai.Sequence(ai.SetBlackboard("w", "1;0"),
			ai.RandomFallback(nil, ai.ForceFailure(ai.SetBlackboard("w", "1")), b).With("weights", "{w}")), []string{"-> F"}},
		{"Parallel counts past a byte", ai.Parallel(300, 1, append(slices.Repeat([]ai.Node{ai.AlwaysSuccess()}, 299), a, b)...), []string{"A=S -> S"}},
	} {
		t.Run(test.name, func(t *testing.T) { wantTrace(t, crowdOf(t, test.root, 1), 0, test.trace...) })
	}
}

func TestChangedKeyHaltsARunningChild(t *testing.T) {
	a, b := scripted("A", "R"), scripted("B", "R")
	for want, n := range map[string]ai.Node{
		"halt:A -> S":     ai.Repeat(0, a).With("num_cycles", "{k}"),
		"halt:A B=R -> R": ai.Switch("{k}", []string{"1", "0"}, a, b, b),
	} {
		crowd := crowdOf(t, ai.ReactiveSequence(store("{k}"), n), 2)
		wantTrace(t, crowd, 1, "A=R -> R")
		crowd.Agents[1].number = 0
		wantTrace(t, crowd, 1, want)
	}
}

func TestAgentsShareNoTimer(t *testing.T) {
	crowd := crowdOf(t, ai.Sleep(2*step), 1)
	wantTrace(t, crowd, 0, "-> R")
	crowd.Agents = append(crowd.Agents, actor{})
	wantTrace(t, crowd, 0, "-> R", "-> S")
	wantEqual(t, "the later agent", crowd.Status(1), ai.Running)
}

func TestTimersOutliveThe32BitStepCount(t *testing.T) {
	crowd := ai.NewCrowd(compiled(t, ai.Sleep(50*time.Millisecond)), ai.Options{FirstStep: -2}) // As a uint32, about to wrap.
	crowd.Agents = make([]actor, 1)
	wantTrace(t, crowd, 0, "-> R", "-> R", "-> R", "-> S")
}
