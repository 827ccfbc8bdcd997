package ai_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/digest"
)

// weather is what steady leaves depend on besides their agents: a number for each group and topic.
type weather [2][3]int

// sense is a number that stays the same for an agent until what it waits on happens.
func (w *weather) sense(a *actor, t ai.Turn, tag int) int {
	const spell = 9
	seen := 0
	switch tag % 4 {
	case 0:
		t.WaitFor(ai.Topic(tag % 3))
		seen = w[groupOf(a)][tag%3]
	case 1:
		seen = (t.Step() + a.number + 2) / spell
		t.WaitUntil((seen+1)*spell - a.number - 2)
	case 2:
		seen = int(ai.SuccessIf(a.flag))
	}
	return int(rand.NewPCG(uint64(a.number+9)<<32|uint64(seen), uint64(tag)).Uint64() >> 40)
}

// steadied swaps the grower's own nodes for ones that keep a promise.
func (w *weather) steadied(n ai.Node) ai.Node {
	swapped := n
	switch n.ID {
	case "Act":
		swapped = ai.NewAction("Act", func(s *ai.Setup) ai.ActionHooks[actor] {
			tag, ticks := ai.Input[int](s, "tag", ""), ai.State[int](s)
			return ai.ActionHooks[actor]{
				Tick: func(a *actor, t ai.Turn) ai.Status {
					sensed := w.sense(a, t, tag.Get(t))
					*ticks.Of(t) = min(*ticks.Of(t)+1, sensed%7)
					if sensed%11 == 0 {
						a.flag = sensed%2 == 0
					}
					return min(ai.Status((sensed+*ticks.Of(t))%4), ai.Running)
				},
				Halt: func(a *actor, t ai.Turn) { a.note("halt:%d", tag.Get(t)) },
			}
		})
	case "Gate":
		swapped = ai.NewDecorator("Gate", func(s *ai.Setup) ai.DecoratorHooks[actor] {
			tag := ai.Input[int](s, "tag", "")
			return ai.DecoratorHooks[actor]{
				Before: func(a *actor, t ai.Turn) (ai.Status, bool) {
					sensed := w.sense(a, t, tag.Get(t))
					return ai.Status(sensed % 4), sensed%16 < 4
				},
				After: func(_ *actor, _ ai.Turn, child ai.Status) ai.Status { return child },
			}
		})
	case "Whim":
		swapped = ai.NewComposite("Whim", func(s *ai.Setup) ai.CompositeHooks[actor] {
			tag := ai.Input[int](s, "tag", "")
			return ai.CompositeHooks[actor]{Next: func(a *actor, t ai.Turn, last int, result ai.Status) ai.Choice {
				if last >= 0 && result != ai.Failure {
					return ai.Return(result)
				}
				return ai.TickChild((w.sense(a, t, tag.Get(t)) + last + 1) % s.Children())
			}}
		})
	}
	if n.ID != "Show" { // That one stays as it is, and keeps its agents awake.
		swapped = swapped.Steady()
	}
	swapped.Attrs, swapped.Children = n.Attrs, nil
	for _, child := range n.Children {
		swapped.Children = append(swapped.Children, w.steadied(child))
	}
	return swapped
}

// A twin is one of several crowds that are treated alike, and differ only in their SleepMode.
type twin struct {
	*ai.Crowd[actor]
	scheduler ai.Scheduler
	asleep    int
}

// tick returns all that can be seen of a step.
func (c *twin) tick() string {
	report, err := c.scheduler.Tick(c.Crowd)
	c.asleep += report.Asleep
	d := digest.New()
	c.AddTo(d)
	d.Add(c.Agents)
	for i := range c.Agents {
		d.Add(c.Marked(i))
	}
	hit, _ := c.Hit()
	return fmt.Sprintln(d.Sum(), report.Ticked, hit, c.Events(), err)
}

// upset returns something that a game might do between ticks.
func (g *grower) upset(w *weather, agents, nodes int) func(*twin) {
	agent, group, number := g.IntN(agents), g.IntN(2), g.IntN(4)
	switch g.IntN(12) {
	case 0, 1:
		w[group][number%3]++
		return func(c *twin) { c.Shared().Announce(group, ai.Topic(number%3)) }
	case 2:
		return func(c *twin) {
			c.Agents[agent].flag, c.Agents[agent].number = !c.Agents[agent].flag, number
			c.Wake(agent)
		}
	case 3:
		return func(c *twin) { _ = c.SetKey(agent, "a", number) }
	case 4:
		return func(c *twin) { _ = c.Shared().Set(group, "$s", number) } // The tree may not use it.
	case 5, 6:
		return func(c *twin) { _ = c.Shared().Send(group, "ping") }
	case 7:
		return func(c *twin) {
			_ = c.Remove(agent)
			c.Agents = append(c.Agents, actor{number: number})
		}
	case 8:
		return func(c *twin) { _ = c.Reset(agent) }
	case 9:
		watch := ai.Watch{Follow: &agent, Mark: new(g.IntN(nodes))}
		watch.Breakpoints = []ai.Breakpoint{{Node: g.IntN(nodes), On: ai.OnEnter << g.IntN(3)}}
		return func(c *twin) { c.Watch(&watch) }
	case 10:
		return func(c *twin) { c.scheduler.Budget = time.Duration(number / 3) } // A nanosecond buys one block.
	}
	return func(c *twin) { c.Watch(nil) }
}

func TestSleepChangesNothing(t *testing.T) {
	const agents, steps = 70, 50
	asleep, seeds := 0, sized[uint64](350, 30)
	for seed := range seeds {
		g, w, data := newGrower(seed, 2), &weather{}, declarations()
		for i := range data {
			if g.IntN(4) > 0 {
				data[i] = data[i].Steady()
			}
		}
		tree := compiled(t, w.steadied(g.scope(1+g.IntN(4))), data...)
		var twins []*twin
		for _, mode := range []ai.SleepMode{ai.NeverSleep, ai.MaySleep, ai.CheckSleep} {
			crowd := ai.NewCrowd(tree, ai.Options{Seed: 1, StepsPerSecond: 100, Sleep: mode})
			for i := range agents {
				crowd.Agents = append(crowd.Agents, actor{number: i%9 - 2})
			}
			twins = append(twins, &twin{Crowd: crowd})
		}
		for step := range steps {
			for range g.IntN(3) * g.IntN(2) {
				upset := g.upset(w, agents, len(tree.Nodes()))
				for _, c := range twins {
					upset(c)
				}
			}
			want := twins[0].tick()
			for mode, c := range twins[1:] {
				if got := c.tick(); got != want {
					t.Fatalf("seed %d, step %d, twin %d:\n got %swant %s%v", seed, step, mode+1, got, want, tree)
				}
			}
		}
		asleep += twins[1].asleep
		if twins[0].asleep != 0 {
			t.Fatalf("seed %d: agents slept under NeverSleep", seed)
		}
	}
	if share := float64(asleep) / float64(seeds*agents*steps); share < 0.25 {
		t.Errorf("only %.2f of the ticks were slept through, which shows little", share)
	}
}
