package bench

import (
	"testing"
	"time"

	"github.com/porta/porta/ecs"
)

// BenchmarkIdle is the thinking of a million agents who have nothing to do: each waits for a door that never shuts.
func BenchmarkIdle(b *testing.B) {
	w := newBuilding(b, 0, 1)
	must(b, w.Do(ecs.Reload{"trees/idle.xml": `<root BTCPP_format="4"><BehaviorTree ID="Idle"><ReactiveSequence>
		<Inverter><FindShutDoor door="{door}"/></Inverter><Sleep msec="3600000"/></ReactiveSequence></BehaviorTree></root>`}))
	must(b, w.Do(ecs.SetSlamRate(0)))
	must(b, w.Do(ecs.Spawn{Count: million, Trees: []string{"Idle"}}))
	for doorway := range w.Building.End() {
		if open := w.Doors.Get(w.Doors.In(doorway)); open != nil {
			open.Set(true, 0)
		}
	}
	w.settled()
	var thinking []time.Duration
	for b.Loop() {
		w.run(1)
		thinking = append(thinking, w.LastStep().Time[ecs.Think])
	}
	report(b, map[string]float64{"think-ns/agent": median(thinking) / million, "asleep": float64(w.LastStep().Thinking.Asleep) / million})
}
