package ai_test

import (
	"slices"
	"testing"
	"time"

	"github.com/porta/porta/ai"
)

func countAsleep(crowd *ai.Crowd[actor]) int { return crowd.Sleepers(nil)[0] }

func tickTimes(t *testing.T, crowd *ai.Crowd[actor], times int) {
	t.Helper()
	for range times {
		must(t, crowd.Tick())
	}
}

func TestALeafThatSaysNothingKeepsItsAgentsAwakeAndIsNamed(t *testing.T) {
	for _, steady := range []bool{false, true} {
		check, asleep, keptAwake := flagged(), 0, int64(1000)
		if steady {
			check, asleep, keptAwake = check.Steady(), 100, 0
		}
		crowd := crowdOf(t, ai.ReactiveFallback(check, ai.Sleep(time.Hour)), 100)
		meter := crowd.Measure()
		tickTimes(t, crowd, 10)
		counts, _ := meter.Counts(nil)
		wantEqual(t, "kept awake by the check", counts[1].KeptAwake, keptAwake)
		if got := crowd.Sleepers(nil); !slices.Equal(got, []int{asleep, 0, asleep}) {
			t.Errorf("steady %v: the sleepers are %v", steady, got)
		}
	}
}

func TestNewsWakesOnlyThoseWhoWaitOnIt(t *testing.T) {
	const rain, wind ai.Topic = 1, 2
	crowd := crowdOf(t, flagged().Steady(rain), 100, ai.GroupBy(func(a *actor) int { return a.number / 10 }))
	var scheduler ai.Scheduler
	awakeAfter := func(news func()) int {
		tickTimes(t, crowd, 2)
		news()
		report, err := scheduler.Tick(crowd)
		must(t, err)
		return report.Ticked - report.Asleep
	}
	wantEqual(t, "another topic", awakeAfter(func() { crowd.Shared().Announce(3, wind) }), 0)
	wantEqual(t, "one group", awakeAfter(func() { crowd.Shared().Announce(3, rain) }), 10)
	wantEqual(t, "every group", awakeAfter(func() { crowd.Shared().AnnounceToAll(rain) }), 100)
	wantEqual(t, "one agent", awakeAfter(func() { crowd.Wake(70) }), 1)
	wantEqual(t, "a change of group", awakeAfter(func() { crowd.Agents[5].number = 77 }), 1)
}

func TestTreesOfBuiltInNodesSleepUnmarked(t *testing.T) {
	for name, root := range map[string]ai.Node{
		"timer":      ai.Delay(time.Hour, flagged()),
		"cooldown":   ai.Cooldown(time.Hour, ai.AlwaysSuccess()),
		"signal":     ai.WaitForSignal("go"),
		"shared key": ai.ScriptCondition("$alarm > 2"),
		"own key":    ai.Sequence(ai.Script("n := 1"), ai.ScriptCondition("n == 2")),
		"guard":      flagged().With("_skipIf", "$calm == 0"),
	} {
		crowd := crowdOf(t, root, 70)
		tickTimes(t, crowd, 3)
		wantEqual(t, name, countAsleep(crowd), 70)
	}
}

func TestACrowdThatFallsBehindLosesNoNews(t *testing.T) {
	shared, tree := &ai.Shared{}, compiled(t, ai.ScriptCondition("$alarm > 0"))
	busy, slow := ai.NewCrowd(tree, ai.Options{Shared: shared}), ai.NewCrowd(tree, ai.Options{Shared: shared})
	slow.Agents = make([]actor, 1)
	tickTimes(t, slow, 2)
	must(t, shared.Set(0, "$alarm", 1))
	tickTimes(t, busy, 20)
	tickTimes(t, slow, 1)
	wantEqual(t, "status", slow.Status(0), ai.Success)
}

func TestTheCheckNamesWhatPromisedWrongly(t *testing.T) {
	raining := false
	wet := ai.Condition("IsWet", func(*actor) bool { return raining }).Steady()
	drip := ai.Action("Drip", func(a *actor) ai.Status {
		a.flag = raining
		return ai.Running
	}).Steady()
	rain := ai.Property("rain", func(*actor) bool { return raining }, nil).Steady()
	for want, culprit := range map[string]ai.Node{
		"IsWet failed for agent 0 and 2 more: it gave another result": wet,
		"Drip failed for agent 0 and 2 more: it changed something":    drip,
		"Precondition failed for agent 0 and 2 more: it took another": ai.Precondition("rain", ai.Failure, flagged().Steady()),
	} {
		tree := compiled(t, ai.ReactiveFallback(flagged().Steady(), culprit, ai.Sleep(time.Hour)), rain)
		crowd := ai.NewCrowd(tree, ai.Options{Sleep: ai.CheckSleep})
		crowd.Agents, raining = make([]actor, 3), false
		tickTimes(t, crowd, 4)
		raining = true
		err := crowd.Tick()
		wantError(t, err, want)
		wantEqual(t, "faults", faultCount(err), 3)
	}
}

func TestACrowdThatABudgetStarvesStillFallsAsleep(t *testing.T) {
	const blocks = 20
	tree, err := ai.Compile[int](ai.Condition("IsZero", func(n *int) bool { return *n == 0 }).Steady())
	if err != nil {
		t.Fatal(err)
	}
	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = make([]int, blocks*64)
	scheduler := ai.Scheduler{Quota: 1}
	for range 20 * blocks {
		if _, err := scheduler.Tick(crowd); err != nil {
			t.Fatal(err)
		}
	}
	if asleep := crowd.Sleepers(nil)[0]; asleep != len(crowd.Agents) {
		t.Errorf("%d of %d are asleep", asleep, len(crowd.Agents))
	}
}
