package ai_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/porta/porta/ai"
)

func TestDistributions(t *testing.T) {
	const agents, ticks = 2000, 10
	a, b, c := scripted("A", "F"), scripted("B", "F"), scripted("C", "S")
	for name, test := range map[string]struct {
		root   ai.Node
		shares map[string]float64
	}{
		"Chance":        {ai.Chance(0.3, c), map[string]float64{"C=S": 0.3, "": 0.7}},
		"two Chances":   {ai.Chance(0.5, ai.Chance(0.5, c)), map[string]float64{"C=S": 0.25, "": 0.75}},
		"equal weights": {ai.RandomFallback(nil, a, b), map[string]float64{"A=F B=F": 0.5, "B=F A=F": 0.5}},
		"zero weight":   {ai.RandomFallback(ai.Weights{1, 3, 0}, a, b, c), map[string]float64{"A=F B=F": 0.25, "B=F A=F": 0.75}},
		"drawn again among the untried": {ai.RandomFallback(ai.Weights{2, 1, 1}, a, b, c), map[string]float64{
			"C=S": 1. / 4, "A=F C=S": 1. / 4, "A=F B=F C=S": 1. / 4, "B=F C=S": 1. / 12, "B=F A=F C=S": 1. / 6}},
	} {
		crowd, counts := crowdOf(t, test.root, agents), map[string]float64{}
		for range ticks {
			must(t, crowd.Tick())
			for i := range crowd.Agents {
				counts[crowd.Agents[i].takeLog()]++
			}
		}
		wantEqual(t, name+": outcomes", len(counts), len(test.shares))
		for log, want := range test.shares {
			if got := counts[log] / (agents * ticks); math.Abs(got-want) > 0.015 { // Over four standard deviations.
				t.Errorf("%s: %q has a share of %.3f, want %.3f", name, log, got, want)
			}
		}
	}
}

func TestRunningChildIsNotDrawnAgain(t *testing.T) {
	crowd := crowdOf(t, ai.RandomFallback(nil, ai.Chance(0.5, scripted("A", "R")), scripted("B", "R")), 100)
	must(t, crowd.Tick())
	must(t, crowd.Tick())
	for _, a := range crowd.Agents {
		if len(a.log) != 2 || a.log[0] != a.log[1] {
			t.Fatalf("agent %d did %v", a.number, a.log)
		}
	}
}

func TestSeedDecidesTheRun(t *testing.T) {
	run := func(seed uint64) string {
		crowd := ai.NewCrowd(compiled(t, ai.Chance(0.5, scripted("A", "S"))), ai.Options{Seed: seed})
		crowd.Agents = make([]actor, 100)
		must(t, crowd.Tick())
		return fmt.Sprint(crowd.Agents)
	}
	first := run(1)
	wantEqual(t, "one seed twice is the same", run(1) == first, true)
	wantEqual(t, "two seeds are the same", run(2) == first, false)
}
