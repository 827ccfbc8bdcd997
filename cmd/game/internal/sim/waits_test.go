package sim

import (
	"reflect"
	"testing"
)

func TestADoorThatIsStillShutCountsForAsLongAsItHasWaited(t *testing.T) {
	for name, c := range map[string]struct {
		ended, stillShut []int // In steps.
		want             Reopen
	}{
		"none":             {want: Reopen{}},
		"all ended":        {[]int{6, 60, 600}, nil, Reopen{P50: 1000, P99: 10_000}},
		"just shut":        {[]int{6, 60, 600}, []int{1, 1, 1}, Reopen{P50: 1000, P99: 10_000}},
		"some never ended": {[]int{6, 60, 120}, []int{600, 600}, Reopen{2000, 10_000, []string{"p99"}}},
		"none ended":       {nil, []int{60, 600}, Reopen{10_000, 10_000, []string{"p50", "p99"}}},
	} {
		var w waits
		for _, steps := range c.ended {
			w.add(steps, true)
		}
		for _, steps := range c.stillShut {
			w.add(steps, false)
		}
		if got := w.percentiles(); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
