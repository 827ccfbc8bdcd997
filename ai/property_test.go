package ai_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/porta/porta/ai"
)

const deliberate = "a deliberate panic"

// whim is a choice among n that depends only on the agent, the place and the step.
// Now and then it panics.
func (a *actor) whim(hook, tag, step, n int) int {
	x := rand.NewPCG(uint64(a.number+9)<<32|uint64(step), uint64(tag<<2|hook)).Uint64()
	if x>>58 == 0 {
		panic(deliberate)
	}
	return int(x % uint64(n))
}

func (a *actor) start(tag, step int) { a.note("start:%d/%d", tag, a.whim(0, tag, step, 2)) }

func (a *actor) act(tag, step int, ticks *int) ai.Status {
	*ticks++
	status := min(ai.Status(a.whim(1, tag, step, 4)), ai.Running)
	a.note("%d#%d=%v", tag, *ticks, status)
	return status
}

func (a *actor) before(tag, step int) (ai.Status, bool) {
	choice := a.whim(2, tag, step, 16)
	return ai.Status(choice % 4), choice < 4
}

func (a *actor) after(tag, step int, child ai.Status) ai.Status {
	a.note("%d<%v", tag, child)
	if choice := a.whim(3, tag, step, 12); choice < 3 {
		return ai.Status(choice)
	}
	return child
}

// next returns a child to tick, or -1 and a result.
func (a *actor) next(tag, step, children, last int, result ai.Status) (int, ai.Status) {
	a.note("%d:%d=%v", tag, last, result)
	choice := a.whim(1, tag+100*(last+2), step, 2*children+4)
	if choice < 4 {
		return -1, ai.Status(choice)
	}
	return choice % children, 0
}

func whim() ai.Node {
	return ai.NewComposite("Whim", func(s *ai.Setup) ai.CompositeHooks[actor] {
		tag := ai.Input[int](s, "tag", "")
		return ai.CompositeHooks[actor]{
			Start: func(a *actor, t ai.Turn) { a.start(tag.Get(t), t.Step()) },
			Next: func(a *actor, t ai.Turn, last int, result ai.Status) ai.Choice {
				child, status := a.next(tag.Get(t), t.Step(), s.Children(), last, result)
				if child < 0 {
					return ai.Return(status)
				}
				return ai.TickChild(child)
			},
			Halt: func(a *actor, t ai.Turn) { a.note("halt:%d", tag.Get(t)) },
		}
	})
}

func act() ai.Node {
	return ai.NewAction("Act", func(s *ai.Setup) ai.ActionHooks[actor] {
		tag, ticks := ai.Input[int](s, "tag", ""), ai.State[int](s)
		return ai.ActionHooks[actor]{
			Start: func(a *actor, t ai.Turn) { a.start(tag.Get(t), t.Step()) },
			Tick:  func(a *actor, t ai.Turn) ai.Status { return a.act(tag.Get(t), t.Step(), ticks.Of(t)) },
			Halt:  func(a *actor, t ai.Turn) { a.note("halt:%d", tag.Get(t)) },
		}
	})
}

func gate() ai.Node {
	return ai.NewDecorator("Gate", func(s *ai.Setup) ai.DecoratorHooks[actor] {
		tag := ai.Input[int](s, "tag", "")
		return ai.DecoratorHooks[actor]{
			Start:  func(a *actor, t ai.Turn) { a.start(tag.Get(t), t.Step()) },
			Before: func(a *actor, t ai.Turn) (ai.Status, bool) { return a.before(tag.Get(t), t.Step()) },
			After:  func(a *actor, t ai.Turn, child ai.Status) ai.Status { return a.after(tag.Get(t), t.Step(), child) },
			Halt:   func(a *actor, t ai.Turn) { a.note("halt:%d", tag.Get(t)) },
		}
	})
}

// A grower makes random trees.
type grower struct {
	*rand.Rand
	tags       int
	inSubtrees int
	scripting  int // 1 for trees with scripts and their nodes, and 0 for those without.
	scripts    map[string]modelScript
	commons    *commons
}

func newGrower(seed, stream uint64) *grower {
	return &grower{
		Rand: rand.New(rand.NewPCG(seed, stream)), scripting: int(min(seed%3, 1)), scripts: map[string]modelScript{},
		commons: &commons{values: map[int]int{}, sentAt: map[int]int{}, unheard: map[int]bool{}},
	}
}

func oneOf[T any](g *grower, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *grower) key() string { return oneOf(g, "a", "a", "b", "_c", "@a", "@b") }

// value is a key or one of the literals. Only a caller sets {given}, so it is a constant.
func (g *grower) value(literals ...int) string {
	switch choice := g.IntN(8); {
	case choice == 0 && g.inSubtrees > 0:
		return "{given}"
	case choice < 3:
		return "{" + g.key() + "}"
	}
	return strconv.Itoa(oneOf(g, literals...))
}

func (g *grower) tagged(n ai.Node) ai.Node {
	g.tags++
	return n.With("tag", strconv.Itoa(g.tags))
}

// scope is a tree that sets some keys. A branch that never runs writes the rest,
// so that reading them compiles, and goes wrong at run time.
func (g *grower) scope(depth int) ai.Node {
	never := ai.Sequence(store("{a}"), store("{b}"), store("{_c}"))
	return ai.IfThenElse(store("{"+g.key()+"}"), g.node(depth), never)
}

func (g *grower) subtree(depth int) ai.Node {
	g.inSubtrees++
	call := ai.SubTree("Sub", g.scope(depth)).With("given", oneOf(g, "1", "2"))
	g.inSubtrees--
	for _, port := range []string{"a", "b", "_c"} {
		if g.IntN(3) == 0 {
			call = call.With(port, oneOf(g, "{=}", "{"+g.key()+"}", "1", "25"))
		}
	}
	if g.IntN(2) == 0 {
		call = call.With("_autoremap", "true")
	}
	return call
}

func (g *grower) node(depth int) ai.Node { return g.guarded(g.bareNode(depth)) }

func (g *grower) bareNode(depth int) ai.Node {
	msec := g.value(0, 1, 10, 25, 40)
	if depth == 0 || g.IntN(8) == 0 {
		if g.IntN(2) == 0 {
			return g.tagged(act())
		}
		if g.IntN(2) < g.scripting {
			return g.scriptedLeaf()
		}
		return oneOf(g, ai.Sleep(0).With("msec", msec), show[int](g.value(7)), store("{"+g.key()+"}"),
			ai.SetBlackboard(g.key(), g.value(-2, 0, 1, 2, 30)), oneOf(g, ai.AlwaysSuccess(), ai.AlwaysFailure()))
	}
	var none ai.Node
	count, loops := 2+g.IntN(3), g.value(-1, 0, 1, 2, 3)
	threshold := func() string { return g.value(1, 2, count, -1, -count) }
	weights := make(ai.Weights, count)
	weights[g.IntN(count)] = 1
	n := oneOf(g, ai.Sequence(), ai.Fallback(), ai.ReactiveSequence(), ai.ReactiveFallback(), ai.SequenceWithMemory(),
		ai.Parallel(0, 0).With("success_count", threshold()).With("failure_count", threshold()),
		ai.ParallelAll(0).With("max_failures", threshold()), ai.RandomFallback(weights), ai.IfThenElse(), ai.WhileDoElse(),
		ai.Switch(g.value(1), []string{g.value(0, 1), g.value(1, 2)}),
		oneOf(g, ai.Inverter(none), ai.ForceSuccess(none), ai.ForceFailure(none), ai.KeepRunningUntilFailure(none), ai.Chance(float64(g.IntN(2)), none)),
		ai.Repeat(0, none).With("num_cycles", loops), ai.RetryUntilSuccessful(0, none).With("num_attempts", loops),
		ai.Timeout(0, none).With("msec", msec), ai.Delay(0, none).With("delay_msec", msec), ai.Cooldown(0, none).With("msec", msec),
		g.tagged(gate()), ai.SubTree("", none), ai.SubTree("", none))
	if g.IntN(3) < g.scripting {
		n = g.scriptedParent(count, weights)
	}
	switch {
	case n.Category() == ai.SubTreeNode:
		return g.subtree(depth - 1)
	case n.Category() == ai.DecoratorNode:
		count = 1
	case n.ID == "Switch2":
		count = 3
	case n.ID == "IfThenElse" || n.ID == "WhileDoElse":
		count = min(count, 3)
	}
	children := make([]ai.Node, count)
	for i := range children {
		children[i] = g.node(depth - 1)
	}
	return n.Over(children...)
}

func TestEngineMatchesTheModel(t *testing.T) {
	for seed := range sized[uint64](900, 40) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g := newGrower(seed, 0)
			root := g.scope(2 + g.IntN(4))
			crowd := crowdOf(t, root, 0, declarations()...)
			if seed%2 == 0 { // Watching must change nothing.
				crowd.Watch(&ai.Watch{Follow: new(3), Mark: new(2), Breakpoints: []ai.Breakpoint{{Node: 2, On: ai.OnHalt}}})
			}
			var models []*model
			for step := range 30 {
				models = g.disturb(t, crowd, models, root, oneOf(g, 60, 64, 65, 70))
				compareTick(t, crowd, models, g.commons, step)
			}
		})
	}
}

// disturb resets and removes a few agents, and adds new ones up to size.
func (g *grower) disturb(t *testing.T, crowd *ai.Crowd[actor], models []*model, root ai.Node, size int) []*model {
	for range min(4, len(models)) {
		i := g.IntN(len(models))
		models[i].faults, models[i].step = 0, g.commons.step
		models[i].reset(root)
		g.commons.settle()
		leave, stays := crowd.Remove, g.IntN(4) == 0
		if stays {
			leave = crowd.Reset
		}
		if err := leave(i); faultCount(err) != models[i].faults {
			t.Fatalf("a halt gave %v, and %d faults in the model\n%v", err, models[i].faults, crowd.Tree())
		}
		if stays {
			continue
		}
		models[i] = models[len(models)-1]
		models = slices.Delete(models, len(models)-1, len(models))
	}
	for len(models) < size {
		m := &model{commons: g.commons, scripts: g.scripts, agent: actor{number: oneOf(g, -2, -1, 0, 1, 1, 2, 2, 3, g.IntN(50))}}
		m.reset(root)
		models, crowd.Agents = append(models, m), append(crowd.Agents, m.agent)
	}
	return models
}

func faultCount(err error) (count int) {
	faults, _ := errors.AsType[ai.Faults](err)
	for _, f := range faults {
		count += f.Count
	}
	return count
}

func compareTick(t *testing.T, crowd *ai.Crowd[actor], models []*model, c *commons, step int) {
	faults := crowd.Tick()
	unexplained := faultCount(faults)
	c.heard, c.unheard, c.step = c.unheard, map[int]bool{}, step+1
	defer c.settle()
	for i, m := range models {
		m.step, m.faults = step, 0
		status := m.root.tick()
		unexplained -= m.faults
		if got, want := crowd.Agents[i].takeLog(), m.agent.takeLog(); got != want || crowd.Status(i) != status {
			t.Fatalf("step %d, agent %d:\n got %s -> %v\nwant %s -> %v\n%v", step, i, got, crowd.Status(i), want, status, crowd.Tree())
		}
	}
	if unexplained != 0 {
		t.Fatalf("step %d: %d more faults than in the model:\n%v\n%v", step, unexplained, faults, crowd.Tree())
	}
}

// Sequences, fallbacks and subtrees are not counted: their counts are worked out from their children's.
func TestCountsAgreeWithEvents(t *testing.T) {
	for seed := range sized[uint64](600, 100) {
		g := newGrower(seed, 1)
		crowd := crowdOf(t, g.scope(2+g.IntN(4)), 1, declarations()...)
		crowd.Watch(&ai.Watch{Follow: new(0)})
		meter, want := crowd.Measure(), make([]ai.NodeStats, len(crowd.Nodes()))
		for range 30 {
			_ = crowd.Tick() // The leaves panic now and then.
			for _, e := range crowd.Events() {
				switch stats := &want[e.Node]; {
				case e.Halted:
					stats.Halts++
				case e.Status == ai.Success:
					stats.Calls, stats.Successes = stats.Calls+1, stats.Successes+1
				case e.Status == ai.Skipped:
					stats.Calls, stats.Skips = stats.Calls+1, stats.Skips+1
				case e.Status == ai.Running:
					stats.Calls, stats.Running = stats.Calls+1, stats.Running+1
				default:
					stats.Calls++
				}
			}
		}
		got, _ := meter.Counts(nil)
		for i := range got {
			got[i].KeptAwake = 0 // No event tells of it.
		}
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d:\n got %v\nwant %v\n%v", seed, got, want, crowd.Tree())
		}
	}
}
