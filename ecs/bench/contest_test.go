package bench

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	bt "github.com/joeycumines/go-behaviortree"

	"github.com/porta/porta/ai"
)

// A contender is one way of making some guards think.
type contender struct {
	guards   []guard
	memories []memory // For those that have no blackboard or halting of their own.
	tick     func()
	noise    *rand.PCG
	frame    int
	times    []time.Duration
}

// newContender starts guards in a steady state, spread over all branches.
func newContender(agents int, byHand func([]guard, []memory)) *contender {
	c := &contender{guards: make([]guard, agents), memories: make([]memory, agents), noise: rand.NewPCG(1, 2)}
	for i := range c.guards {
		disturb(&c.guards[i], c.noise.Uint64())
	}
	c.tick = func() { byHand(c.guards, c.memories) }
	c.run(200)
	c.times = nil
	clear(c.memories)
	return c
}

func (c *contender) withEngine(tb testing.TB, root ai.Node, declarations ...ai.Node) *ai.Crowd[guard] {
	tree, err := ai.Compile[guard](root, declarations...)
	must(tb, err)
	crowd := ai.NewCrowd(tree, ai.Options{})
	crowd.Agents = c.guards
	c.tick = func() {
		if err := crowd.Tick(); err != nil {
			tb.Fatal(err)
		}
	}
	return crowd
}

// withPeer gives each agent a tree of its own, as the peer's stateful nodes need.
func (c *contender) withPeer(tb testing.TB, d design) {
	trees := make([]bt.Node, len(c.guards))
	for i := range trees {
		trees[i] = d.peer(&cursor{&c.guards[i], &c.memories[i]})
	}
	c.tick = func() {
		for i, tree := range trees {
			if _, err := tree.Tick(); err != nil {
				tb.Fatal(err)
			}
			if d.halts {
				c.memories[i].endTick(&c.guards[i])
			}
		}
	}
}

// withSharedPeer is the peer at its best: one tree for all, which these stateless trees allow.
func (c *contender) withSharedPeer(tb testing.TB, d design) {
	current := &cursor{}
	tree := d.peer(current)
	c.tick = func() {
		for i := range c.guards {
			current.guard = &c.guards[i]
			if d.halts {
				current.memory = &c.memories[i]
			}
			if _, err := tree.Tick(); err != nil {
				tb.Fatal(err)
			}
			if d.halts {
				current.memory.endTick(current.guard)
			}
		}
	}
}

// run takes some frames. Before each, off the clock, one guard in 64 is disturbed.
func (c *contender) run(frames int) {
	for range frames {
		for range (len(c.guards) + c.frame%64) / 64 {
			disturb(&c.guards[c.noise.Uint64()%uint64(len(c.guards))], c.noise.Uint64())
		}
		c.frame++
		c.times = append(c.times, timed(c.tick))
	}
}

func (c *contender) perAgent() float64 { return median(c.times) / float64(len(c.guards)) }

func sameEnd(tb testing.TB, contenders ...*contender) {
	for i, c := range contenders {
		if !slices.Equal(c.guards, contenders[0].guards) {
			tb.Fatalf("contender %d ended in another state than the first", i)
		}
	}
}

func timed(do func()) time.Duration {
	began := time.Now()
	do()
	return time.Since(began)
}

// percentile is in nanoseconds.
func percentile(times []time.Duration, p int) float64 {
	return float64(slices.Sorted(slices.Values(times))[(len(times)-1)*p/100])
}

func median(times []time.Duration) float64 { return percentile(times, 50) }

// medianRatio compares times that were taken in pairs.
func medianRatio(times, against []time.Duration) float64 {
	ratios := make([]float64, len(times))
	for i := range times {
		ratios[i] = float64(times[i]) / float64(against[i])
	}
	slices.Sort(ratios)
	return ratios[len(ratios)/2]
}

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

// report replaces the usual ns/op, which would be that of all contenders together.
func report(b *testing.B, metrics map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
}
