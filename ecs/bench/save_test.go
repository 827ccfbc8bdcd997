package bench

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/porta/porta/ecs"
)

// BenchmarkSnapshot is in steps of the same crowd. "rebuild" is a restore across the removal of an agent,
// and "then" is how much longer than usual the step after a restore takes.
func BenchmarkSnapshot(b *testing.B) {
	for _, agents := range []int{10_000, million} {
		b.Run(fmt.Sprint(agents), func(b *testing.B) {
			w := newBuilding(b, agents, 2).settled()
			var snapshot ecs.Snapshot
			must(b, w.Snapshot(&snapshot))
			var take, restore, rebuild, next []time.Duration
			for b.Loop() {
				for range 5 {
					w.run(turn)
					take = append(take, timed(func() { must(b, w.Snapshot(&snapshot)) }))
					w.run(2)
					restore = append(restore, timed(func() { must(b, w.Restore(&snapshot)) }))
					must(b, w.Do(ecs.Despawn(1)))
					rebuild = append(rebuild, timed(func() { must(b, w.Restore(&snapshot)) }))
					next = append(next, timed(func() { must(b, w.Step()) }))
				}
			}
			step := median(w.times)
			report(b, map[string]float64{
				"take": median(take) / step, "restore": median(restore) / step, "rebuild": median(rebuild) / step, "then": median(next)/step - 1,
				"B/agent": float64(snapshot.Bytes()) / float64(agents),
			})
		})
	}
}

func BenchmarkSave(b *testing.B) {
	w := newBuilding(b, million, 2).settled()
	var saves, loads, hashes []time.Duration
	var size int
	for b.Loop() {
		var file bytes.Buffer
		saves = append(saves, timed(func() { must(b, w.Save(&file)) }))
		size = file.Len()
		loads = append(loads, timed(func() {
			_, err := w.Load(&file)
			must(b, err)
		}))
		hashes = append(hashes, timed(func() { w.Hash() }))
	}
	report(b, map[string]float64{"save-ms": median(saves) / 1e6, "load-ms": median(loads) / 1e6, "hash-ms": median(hashes) / 1e6, "B/agent": float64(size) / million})
}
