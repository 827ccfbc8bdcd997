package ai_test

import (
	"fmt"
	"testing"

	"github.com/porta/porta/ai"
)

// carriedOver has a crowd that has run one tree for some ticks go on with another: by a reload, and by a save and a load.
func carriedOver(t *testing.T, ticks int, before, after *ai.Tree[actor]) (reloaded, loaded *ai.Crowd[actor], _ ai.Changes) {
	t.Helper()
	reloaded, loaded = ai.NewCrowd(before, ai.Options{Seed: 1}), ai.NewCrowd(after, ai.Options{Seed: 1})
	reloaded.Agents = []actor{{number: 7}, {number: 8, flag: true}}
	for range ticks {
		must(t, reloaded.Tick())
	}
	changes, err := loaded.Load(saved(t, reloaded))
	must(t, err)
	must(t, reloaded.Reload(after))
	reloaded.Agents[0].takeLog()
	loaded.Agents[0].takeLog()
	return reloaded, loaded, changes
}

func TestANewTwinDoesNotTakeOverARunningNode(t *testing.T) {
	a, b, c := tally("A", 1), tally("B", 1), tally("C", 1)
	leaf := tally("Walk", 9)
	call := ai.SubTree("Go", ai.Sequence(store("{n}"), leaf))
	for kind, twin := range map[string]ai.Node{"leaf": leaf, "call": call} {
		for name, test := range map[string]struct {
			edited   ai.Node
			next     string
			restarts int
		}{
			"before":            {ai.Sequence(twin, a, twin, ai.Inverter(b)), "Walk3 -> R", 0},
			"after":             {ai.Sequence(a, twin, ai.Inverter(b), twin), "Walk3 -> R", 0},
			"in another branch": {ai.Sequence(ai.Sequence(c, twin), a, twin, ai.Inverter(b)), "Walk3 -> R", 0},
			"beside":            {ai.Sequence(a, twin, twin, ai.Inverter(b)), "start:A A1 start:Walk Walk1 -> R", 2},
			"on either side":    {ai.Sequence(a, twin, c, twin, ai.Inverter(b)), "start:A A1 start:Walk Walk1 -> R", 2},
		} {
			t.Run(kind+" "+name, func(t *testing.T) {
				before := compiled(t, ai.Sequence(a, twin, ai.Inverter(b)))
				_, crowd, changes := carriedOver(t, 2, before, compiled(t, test.edited))
				wantEqual(t, "restarts", len(changes.Restarted), test.restarts)
				wantTrace(t, crowd, 0, test.next)
				for range 6 {
					must(t, crowd.Tick())
				}
				if test.restarts == 0 { // What comes next shows which of the two it was in.
					wantEqual(t, "the last deed", crowd.Agents[0].log[len(crowd.Agents[0].log)-1], "B1")
				}
			})
		}
	}
}

func TestTwinsKeepTheirOwnStateAndKeys(t *testing.T) {
	yes, no := ai.AlwaysSuccess(), ai.Inverter(flagged())
	call := ai.SubTree("Count", ai.Sequence(ai.Script("n += 1"), show[int]("{n}"))).With("n", "0")
	once := func(n ai.Node) ai.Node { return ai.RunOnce(true, n) }
	for name, test := range map[string]struct {
		before, after ai.Node
		want          string
	}{
		"a leaf is added": {ai.Sequence(yes, counting()), ai.Sequence(counting(), yes, counting()), "#1 #4 -> S"},
		"a call is added": {ai.Sequence(yes, call), ai.Sequence(call, yes, call), "1 4 -> S"},
		"a call with other ports is added": {
			ai.Sequence(call), ai.Sequence(call.With("spare", ""), call), "1 4 -> S",
		},
		"a call is removed": {
			ai.Sequence(once(ai.Sequence(call)), yes, call), ai.Sequence(yes, call), "4 -> S",
		},
		"a call cannot be told from its twin": {ai.Sequence(call), ai.Sequence(call, call), "1 1 -> S"},
		"their branches are swapped": {
			ai.Sequence(ai.ForceSuccess(ai.Sequence(flagged(), counting())), ai.ForceSuccess(ai.Sequence(no, counting()))),
			ai.Sequence(ai.ForceSuccess(ai.Sequence(no, counting())), ai.ForceSuccess(ai.Sequence(flagged(), counting()))),
			"#4 -> S",
		},
	} {
		t.Run(name, func(t *testing.T) {
			reloaded, loaded, _ := carriedOver(t, 3, compiled(t, test.before), compiled(t, test.after))
			wantTrace(t, reloaded, 0, test.want)
			wantTrace(t, loaded, 0, test.want)
		})
	}
}

func TestSwappedChildrenDoNotSwapTheirProgress(t *testing.T) {
	a, b := ai.Sequence(tally("A", 2)), ai.Sequence(tally("B", 9))
	reloaded, loaded, changes := carriedOver(t, 4, compiled(t, ai.SequenceWithMemory(a, b)), compiled(t, ai.SequenceWithMemory(b, a)))
	wantEqual(t, "restarts", len(changes.Restarted), 2)
	wantTrace(t, reloaded, 0, "start:B B1 -> R")
	wantTrace(t, loaded, 0, "start:B B1 -> R")
}

func TestANewDefaultReachesThoseWithTheOldOneByALoadAsByAReload(t *testing.T) {
	root := ai.Sequence(flagged(), store("{zeal}"))
	for name, old := range map[string][]ai.Node{"another": {ai.Key("zeal", 1)}, "none": nil} {
		reloaded, loaded, changes := carriedOver(t, 1, compiled(t, root, old...), compiled(t, root, ai.Key("zeal", 2)))
		for _, crowd := range []*ai.Crowd[actor]{reloaded, loaded} {
			wantEqual(t, name, fmt.Sprint(crowd.Blackboard(0), crowd.Blackboard(1)), "[{zeal 2}] [{zeal 8}]")
		}
		wantError(t, fmt.Errorf("%v", changes), "the default of the key zeal")
	}
}

func TestAKeyCannotStartAsAMapOrSliceThatAllWouldShare(t *testing.T) {
	type pack struct{ items [1][]string }
	for _, key := range []ai.Node{ai.Key("k", map[int]bool{}), ai.Key("k", pack{[1][]string{{"rope"}}}), ai.Key[any]("k", []int{1})} {
		_, err := ai.Compile[actor](flagged(), key)
		wantError(t, err, "the key k starts with a map or a slice")
	}
	compiled(t, flagged(), ai.Key("k", pack{}), ai.Key("table", &[]int{1}), ai.Key[any]("none", nil))
}
