package bench

import (
	"bytes"
	"fmt"
	"io/fs"
	"runtime"
	"testing"
	"testing/fstest"
	"time"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ai/profile"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/overlay"
)

const million = 1_000_000

// A building is the world of "game sim", with its step times.
type building struct {
	*ecs.World
	tb    testing.TB
	times []time.Duration
}

func newBuilding(tb testing.TB, agents, workers int) *building {
	w := ecs.NewWorld(ecs.Config{Seed: 1, Workers: workers, SlamRate: ecs.DefaultSlamRate})
	if workers > 1 {
		tb.Cleanup(w.Close)
	}
	must(tb, w.LoadTrees(assets.FS()))
	must(tb, w.Do(ecs.Spawn{Count: agents}))
	return &building{World: w, tb: tb}
}

// settled runs past the start, when every agent sets off at once.
func (w *building) settled() *building {
	w.run(200)
	w.times = w.times[:0]
	runtime.GC()
	return w
}

func (w *building) run(steps int) {
	for range steps {
		var err error
		w.times = append(w.times, timed(func() { err = w.Step() }))
		must(w.tb, err)
	}
}

func (w *building) perAgent() float64 { return median(w.times) / float64(w.Stats().Agents) }

func BenchmarkStep(b *testing.B) {
	two, one, small := newBuilding(b, million, 2).settled(), newBuilding(b, million, 1).settled(), newBuilding(b, million/10, 2).settled()
	engine, peer, shared, _ := designs()[1].contenders(b, million/10)
	runtime.GC()
	for b.Loop() {
		for range 5 {
			two.run(turn)
			one.run(turn)
			small.run(5 * turn)
			peer.run(turn / 2)
			shared.run(turn / 2)
			engine.run(turn / 2)
		}
	}
	if two.Hash() != one.Hash() {
		b.Fatal("one worker and two made different worlds")
	}
	sameEnd(b, engine, peer, shared)
	report(b, map[string]float64{
		"step-ms": median(two.times) / 1e6, "peer/step": peer.perAgent() / two.perAgent(), "shared/step": shared.perAgent() / two.perAgent(),
		"1worker/2": one.perAgent() / two.perAgent(), "1M/100k": two.perAgent() / small.perAgent(),
		"allocs/step": testing.AllocsPerRun(20, func() { must(b, two.Step()) }),
	})
}

// BenchmarkProfiledStep compares whole turns, since the median step would hide the profiler's planning.
func BenchmarkProfiledStep(b *testing.B) {
	for _, agents := range []int{60, 1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(agents), func(b *testing.B) {
			plain, profiled := newBuilding(b, agents, 1).settled(), newBuilding(b, agents, 1).settled()
			profile.Of("Keeper", profiled.Trees.Groups()[0].Crowd)
			var turns [2][]time.Duration
			for b.Loop() {
				for i, w := range []*building{plain, profiled} {
					var thinking time.Duration
					for range max(turn, 100_000/agents) {
						must(b, w.Step())
						thinking += w.LastStep().Time[ecs.Think]
					}
					turns[i] = append(turns[i], thinking)
				}
			}
			if plain.Hash() != profiled.Hash() {
				b.Fatal("profiling changed the world")
			}
			report(b, map[string]float64{"on/never": medianRatio(turns[1], turns[0])})
		})
	}
}

func BenchmarkBudget(b *testing.B) {
	const budget = 2 * time.Millisecond
	w := newBuilding(b, million, 2).settled()
	must(b, w.Do(ecs.SetBudget(budget)))
	var thinking []time.Duration
	wait := 0
	for b.Loop() {
		for range 500 {
			w.run(1)
			thinking, wait = append(thinking, w.LastStep().Time[ecs.Think]), max(wait, w.LastStep().Thinking.MaxWait)
		}
	}
	report(b, map[string]float64{"p99/budget": percentile(thinking, 99) / float64(budget), "max-wait-frames": float64(wait)})
}

// BenchmarkChange times commands on a million agents, in steps of that crowd.
// "then" is how much longer than usual the next step takes.
func BenchmarkChange(b *testing.B) {
	keeper, err := fs.ReadFile(assets.FS(), "trees/keeper.xml")
	must(b, err)
	retimed := bytes.Replace(keeper, []byte(`ID="Panic"`), []byte(`ID="Panic" msec="4000"`), 1)
	edited := overlay.FS(fstest.MapFS{"trees/keeper.xml": {Data: retimed}}, assets.FS())
	changes := map[string]func(*building) error{
		"spawn100k":   func(w *building) error { return w.Do(ecs.Spawn{Count: million / 10}) },
		"spawn40k":    func(w *building) error { return w.Do(ecs.Spawn{Count: 40_000}) }, // Within arche's table as it is.
		"despawn100k": func(w *building) error { return w.Do(ecs.Despawn(million / 10)) },
		"reload":      func(w *building) error { return w.LoadTrees(edited) },
		"slamAll":     func(w *building) error { return w.Do(ecs.SlamAll{}) },
		"tag":         tagOneAgent,
	}
	for _, name := range []string{"spawn40k", "spawn100k", "despawn100k", "reload", "slamAll", "tag"} {
		b.Run(name, func(b *testing.B) {
			var usual, change, next []time.Duration
			for b.Loop() {
				w := newBuilding(b, million, 2).settled()
				w.run(turn)
				change = append(change, timed(func() { must(b, changes[name](w)) }))
				w.run(1)
				usual, next = append(usual, w.times[:turn]...), append(next, w.times[turn])
			}
			report(b, map[string]float64{"ms": median(change) / 1e6, "steps": median(change) / median(usual), "then-steps": median(next)/median(usual) - 1})
		})
	}
}

func tagOneAgent(w *building) error {
	type tag struct{}
	w.Arche().Add(w.Trees.Entities(ecs.DefaultTree)[million/2], arche.ComponentID[tag](w.Arche()))
	return nil
}

func BenchmarkStartUp(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		times = append(times, timed(func() { newBuilding(b, million, 1).run(1) }))
	}
	report(b, map[string]float64{"ms": median(times) / 1e6})
}
