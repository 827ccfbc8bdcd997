package ai_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/workers"
)

// everyNode runs each built-in node, with literals and with keys, and a user's
// leaf and decorator, and halts them now and then.
func everyNode() ai.Node {
	busy := ai.NewAction("Busy", func(s *ai.Setup) ai.ActionHooks[actor] {
		ticks := ai.State[int](s)
		in, out := ai.InOut[int](s, "count", "")
		return ai.ActionHooks[actor]{
			Start: func(_ *actor, t ai.Turn) { *ticks.Of(t)++ },
			Tick:  func(_ *actor, t ai.Turn) ai.Status { return ai.Status(3 * t.Rand()) },
			Halt:  func(_ *actor, t ai.Turn) { out.Set(t, in.Get(t)+1000) },
		}
	}).With("count", "{count}")
	own := ai.NewDecorator("Own", func(*ai.Setup) ai.DecoratorHooks[actor] {
		return ai.DecoratorHooks[actor]{
			Before: func(*actor, ai.Turn) (ai.Status, bool) { return ai.Failure, false },
			After:  func(_ *actor, _ ai.Turn, child ai.Status) ai.Status { return child },
		}
	})
	all := []ai.Node{own.Over(busy), ai.SubTree("Sub", busy).With("count", "1"), flagged(),
		ai.Switch("{text}", []string{"word", "2"}, busy, busy, busy), ai.Switch("{odds}", []string{"0.1", "0.5"}, busy, busy, busy)}
	for _, n := range ai.Builtins() {
		children := map[ai.Category]int{ai.DecoratorNode: 1, ai.ControlNode: 3}[n.Category()]
		if strings.HasPrefix(n.ID, "Switch") {
			children = len(n.Ports())
		}
		for range children {
			n.Children = append(n.Children, busy)
		}
		literal, keyed := n, n
		for _, p := range n.Ports() {
			value, key := "2", "{two}"
			switch p.Name {
			case "code", "if":
				value, key = "(count := (count + 1) & 7) > 2.5 * $total", "$total += 0.001; health -= 1; 1 < level + 1 < 3 || word == 'a'"
			case "scores":
				value, key = "1; count; 3", "health; level; $total"
			case "else", "if_empty":
				value, key = "SKIPPED", "FAILURE"
			case "then_skip", "catch_on_halt":
				value, key = "false", "true"
			case "signal", "key", "entry":
				value, key = "spare", "spare"
			case "queue":
				value, key = "1;0", "{queue}"
			case "margin":
				key = "{level}"
			case "probability":
				value, key = "0.5", "{odds}"
			case "weights":
				value, key = "1;2;3", "{weights}"
			case "variable":
				key = "{count}"
			case "output_key":
				value, key = "text", "two"
			case "value":
				key = "{text}"
				if strings.HasPrefix(n.ID, "Loop") {
					value, key = "", "{item"+n.ID+"}"
				}
			}
			literal, keyed = literal.With(p.Name, value), keyed.With(p.Name, key)
		}
		all = append(all, literal, keyed.With("_while", "health != 7").With("_post", "spare := 1").With("_onHalted", "level = 2"))
	}
	return ai.Sequence(ai.Script("count := 0; word := 'a'; spare := 0; queue := '1;0'"), ai.SetBlackboard("two", "2"), ai.SetBlackboard("odds", "0.5"), ai.SetBlackboard("weights", "1;2;3"),
		ai.Timeout(3*step, ai.ParallelAll(1, all...)))
}

func everyNodeCrowd(t *testing.T, size int, first ...ai.Node) *ai.Crowd[actor] {
	level := ai.Property("level", func(a *actor) int8 { return int8(a.number & 3) }, func(*actor, int8) {})
	return crowdOf(t, ai.ReactiveSequence(append(first, everyNode())...), size, ai.Field("health", func(a *actor) *int { return &a.number }), level)
}

// wantNoAllocations fails at one allocation in 64 ticks. The average rounds down,
// which forgives the runtime's one-offs, such as filling a type assertion's cache.
func wantNoAllocations(t *testing.T, tick func() error) {
	t.Helper()
	allocations := testing.AllocsPerRun(sized(8, 2), func() {
		for range 64 {
			if err := tick(); err != nil {
				t.Fatal(err)
			}
		}
	})
	wantEqual(t, "allocations", allocations, 0)
}

func TestTickDoesNotAllocate(t *testing.T) {
	wantNoAllocations(t, everyNodeCrowd(t, 130).Tick)
}

func TestWatchedTickDoesNotAllocate(t *testing.T) {
	crowd := everyNodeCrowd(t, 130)
	crowd.Watch(&ai.Watch{Follow: new(70), Mark: new(5), Breakpoints: []ai.Breakpoint{{Node: 5, On: ai.OnEnter | ai.OnFail | ai.OnHalt}}})
	meter := crowd.Measure()
	stats, _ := meter.Counts(nil)
	wantNoAllocations(t, func() error {
		stats, _ = meter.Counts(stats[:0])
		return crowd.Tick()
	})
	for i, s := range stats {
		if s.Calls == 0 && crowd.Tree().Nodes()[i].ID != "Busy" {
			t.Errorf("%s was never ticked, so it is not known not to allocate", crowd.Tree().Nodes()[i].ID)
		}
	}
}

func TestScheduledTickDoesNotAllocate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := workers.NewPool(3)
		defer pool.Close()
		a, b := everyNodeCrowd(t, 300, slow()), everyNodeCrowd(t, 300, slow())
		for _, budget := range []time.Duration{0, 2 * blockTime} {
			scheduler := ai.Scheduler{Pool: pool, Budget: budget}
			wantNoAllocations(t, func() error {
				_, err := scheduler.Tick(a, b)
				return err
			})
		}
	})
}
