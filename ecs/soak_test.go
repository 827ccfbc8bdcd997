package ecs

import (
	"io/fs"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"
)

func TestSoak(t *testing.T) {
	const steps = 100_000
	l, random := &ledger{t: t}, rand.New(rand.NewPCG(7, 7))
	r := newRig(t, Config{Seed: 7, Workers: 1, SlamRate: 0.3}, l.leaf())
	good := []fs.FS{
		withTree(`<Parallel success_count="1"><Track/><SubTree ID="Keeper"/></Parallel>`),
		withTree(`<ReactiveFallback><SubTree ID="MindDoors"/><Timeout msec="300"><Track steps="25"/></Timeout></ReactiveFallback>`),
		withTree(`<Fallback><SubTree ID="MindDoors"/><Track steps="7"/></Fallback>`),
	}
	r.must(r.LoadTrees(good[0]))
	trees := []string{"Test", "Keeper", "Test", "Warden", "Locksmith"}
	r.do(Spawn{Count: 100, Trees: trees})

	disturb := func() {
		agents, door := r.entities(), Door{int32(1 + random.IntN(len(r.doors)-1))}
		switch roll := random.IntN(100); {
		case roll < 25 && len(agents) < 150:
			r.do(Spawn{Count: random.IntN(40), Trees: trees})
		case roll < 40:
			r.do(Despawn(random.IntN(len(agents)/2 + 1)))
		case roll < 60 && len(agents) > 0:
			r.do(RemoveAgent(agents[random.IntN(len(agents))]))
		case roll < 63 && r.door(door) != nil && door.number > 4: // The first wing is never rebuilt.
			r.do(RemoveDoor(door))
		case roll < 75:
			r.do(SlamAll{})
		case roll < 80:
			r.must(r.LoadTrees(good[random.IntN(len(good))]))
		case roll < 83:
			if r.LoadTrees(withTree("<Sequence><Track/>")) == nil {
				t.Fatal("half a file was accepted")
			}
		case roll < 92: // A nanosecond buys one block and an hour all, on any machine.
			r.do(SetBudget([]time.Duration{0, 1, time.Hour}[random.IntN(3)]))
		default:
			r.do(SetWorkers(1 + random.IntN(4)))
		}
	}
	footprint := func() (heap uint64, goroutines int) {
		r.do(SetWorkers(1))
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc, runtime.NumGoroutine()
	}

	w := newWitness(r)
	var heap uint64
	var goroutines int
	for step := range steps {
		if random.IntN(40) == 0 {
			disturb()
		}
		if r.must(w.watchStep()); t.Failed() {
			t.Fatalf("at step %d", step)
		}
		if step == steps/4 {
			heap, goroutines = footprint()
		}
	}
	const stragglers = 6 // Workers that have been let go, and have yet to notice.
	if heapNow, goroutinesNow := footprint(); heapNow > heap+1<<20 || goroutinesNow > goroutines+stragglers {
		t.Errorf("the heap went from %d to %d bytes, and goroutines from %d to %d", heap, heapNow, goroutines, goroutinesNow)
	}

	r.do(SetSlamRate(0), Spawn{Count: 20}, SlamAll{})
	r.until(90, "every minded door is open", func() bool {
		for a := range r.Agents() {
			for _, door := range r.dutiesOf(a) {
				if r.isShut(door) {
					return false
				}
			}
		}
		return true
	})
	if r.do(Despawn(MaxAgents)); l.inRuns() != 0 {
		t.Errorf("%d runs were never ended", l.inRuns())
	}
}
