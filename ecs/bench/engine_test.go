package bench

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	bt "github.com/joeycumines/go-behaviortree"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/profile"
)

type design struct {
	name   string
	tree   func() ai.Node
	peer   func(*cursor) bt.Node
	byHand func([]guard, []memory)
	halts  bool
}

func designs() []design {
	return []design{
		{"article", articleTree, articlePeer, articleByHand, false},
		{"21nodes", guardTree, guardPeer, guardByHand, false},
		{"208nodes", garrisonTree, garrisonPeer, guardByHand, false},
		{"ports", portsTree, portsPeer, portsByHand, true},
	}
}

func (d design) contenders(tb testing.TB, agents int) (engine, peer, shared, hand *contender) {
	fresh := func() *contender { return newContender(agents, d.byHand) }
	engine, peer, shared, hand = fresh(), fresh(), fresh(), fresh()
	engine.withEngine(tb, d.tree())
	peer.withPeer(tb, d)
	shared.withSharedPeer(tb, d)
	return engine, peer, shared, hand
}

// turn is the frames that a contender runs before the next, enough to warm its caches.
const turn = 10

func BenchmarkEngine(b *testing.B) {
	for _, d := range designs() {
		for _, agents := range []int{1000, 100_000} {
			b.Run(fmt.Sprint(d.name, "/", agents), func(b *testing.B) {
				engine, peer, shared, hand := d.contenders(b, agents)
				runtime.GC()
				for b.Loop() {
					engine.run(turn)
					peer.run(turn)
					shared.run(turn)
					hand.run(turn)
				}
				sameEnd(b, engine, peer, shared, hand)
				report(b, map[string]float64{
					"engine-ns": engine.perAgent(), "peer-ns": peer.perAgent(), "shared-ns": shared.perAgent(), "hand-ns": hand.perAgent(),
					"shared/engine": shared.perAgent() / engine.perAgent(),
					"peer/engine":   peer.perAgent() / engine.perAgent(), "engine/hand": engine.perAgent() / hand.perAgent(),
				})
			})
		}
	}
}

// BenchmarkLoneAgent is the engine's worst case: a block with one agent in it.
func BenchmarkLoneAgent(b *testing.B) {
	const ticks = 20 // At a time, so that reading the clock does not drown them.
	for _, d := range designs() {
		b.Run(d.name, func(b *testing.B) {
			engine, peer, _, _ := d.contenders(b, 1)
			for _, c := range []*contender{engine, peer} {
				once := c.tick
				c.tick = func() {
					disturb(&c.guards[0], c.noise.Uint64())
					for range ticks {
						once()
					}
				}
			}
			for b.Loop() {
				engine.run(turn)
				peer.run(turn)
			}
			sameEnd(b, engine, peer)
			report(b, map[string]float64{"engine-ns": engine.perAgent() / ticks, "peer-ns": peer.perAgent() / ticks})
		})
	}
}

func BenchmarkProfilerOverhead(b *testing.B) {
	for _, d := range designs() {
		b.Run(d.name, func(b *testing.B) {
			never, off, on := newContender(100_000, d.byHand), newContender(100_000, d.byHand), newContender(100_000, d.byHand)
			never.withEngine(b, d.tree())
			crowd := off.withEngine(b, d.tree())
			profile.Of("bench", crowd).Close()
			watch(on, on.withEngine(b, d.tree()))
			for b.Loop() {
				never.run(turn)
				off.run(turn)
				on.run(turn)
			}
			sameEnd(b, never, off, on)
			report(b, map[string]float64{"on/never": medianRatio(on.times, never.times), "off/never": medianRatio(off.times, never.times)})
		})
	}
}

func watch(c *contender, crowd *ai.Crowd[guard]) *profile.Profile {
	p, tick := profile.Of("bench", crowd), c.tick
	c.tick = func() {
		tick()
		p.Collect()
	}
	return p
}

// BenchmarkPlantedCost hides a slow leaf in the guard's tree. Its true cost is
// what it adds to a tick that nobody is watching.
func BenchmarkPlantedCost(b *testing.B) {
	const agents = 20_000
	planted := func(rounds int) ai.Node {
		slow := ai.Condition("Planted", func(g *guard) bool {
			x := uint64(g.walked) + 1
			for range rounds {
				x ^= x << 13
				x ^= x >> 7
			}
			return x == 0 // Never, but the compiler cannot know.
		})
		return ai.ReactiveFallback(ai.ReactiveSequence(ai.Condition("IsHurt", isHurt), slow), guardTree())
	}
	with, without, watched := newContender(agents, guardByHand), newContender(agents, guardByHand), newContender(agents, guardByHand)
	with.withEngine(b, planted(200))
	without.withEngine(b, planted(0))
	p := watch(watched, watched.withEngine(b, planted(200)))
	for b.Loop() {
		with.run(turn)
		without.run(turn)
		watched.run(turn)
	}
	sameEnd(b, with, without, watched)
	top := profile.Costliest(p)[0]
	if top.Info().ID != "Planted" {
		b.Fatalf("the costliest node is %s, not the planted one", top.Path())
	}
	truth := median(with.times) - median(without.times)
	report(b, map[string]float64{"profiled/true": float64(top.Own/time.Duration(len(watched.times))) / truth})
}

func TestContendersAgreeAndEveryNodeIsBusy(t *testing.T) {
	for _, d := range designs() {
		engine, peer, shared, hand := d.contenders(t, 1000)
		p := watch(engine, engine.withEngine(t, d.tree()))
		for _, c := range []*contender{engine, peer, shared, hand} {
			c.run(100)
		}
		sameEnd(t, engine, peer, shared, hand)
		for _, cost := range p.Costs() {
			if share := float64(cost.Calls) / float64(p.Total[0].Calls); share < 0.001 {
				t.Errorf("%s: only %.2f%% of ticks reach %s", d.name, share*100, cost.Path())
			}
		}
	}
}
