package clock_test

import (
	"testing"
	"time"

	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/internal/fakeclock"
)

func TestCalibrate(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		clock fakeclock.Clock
		want  clock.Quality
	}{
		"fine":    {fakeclock.Clock{ReadCost: 40}, clock.Quality{Tick: 40, ReadCost: 40}},
		"browser": {fakeclock.Clock{Tick: ms / 10, ReadCost: 250}, clock.Quality{Tick: ms / 10, ReadCost: 250}},
		"Windows": {fakeclock.Clock{Tick: ms, ReadCost: 5}, clock.Quality{Tick: ms, ReadCost: 5}},
		"pausing": {fakeclock.Clock{ReadCost: 40, Pause: ms / 10, Between: 400}, clock.Quality{Tick: 40, ReadCost: 40}},
		"stopped": {},
	} {
		if got := clock.Calibrate(&c.clock); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestTheSystemClockMoves(t *testing.T) {
	if quality := clock.Calibrate(clock.System()); quality.Tick <= 0 || quality.ReadCost <= 0 {
		t.Errorf("got %+v", quality)
	}
}
