package session

import (
	"testing"
	"time"
)

// steps counts those taken in some frames of one length, when each costs so much.
func steps(frames int, frame, cost time.Duration) (total, mostInAFrame int) {
	var p pacer
	for range frames {
		taken := 0
		p.advance(frame, func() (time.Duration, bool) {
			taken++
			return cost, true
		})
		total, mostInAFrame = total+taken, max(mostInAFrame, taken)
	}
	return total, mostInAFrame
}

func TestSpeedDoesNotDependOnTheRefreshRate(t *testing.T) {
	for _, hertz := range []int{20, 30, 50, 60, 75, 144, 240} {
		if total, _ := steps(10*hertz, time.Second/time.Duration(hertz), 0); total < 599 || total > 601 {
			t.Errorf("%d Hz: %d steps in ten seconds", hertz, total)
		}
	}
}

func TestSlowStepsAreNotCaughtUp(t *testing.T) {
	if total, most := steps(100, 45*time.Millisecond, 40*time.Millisecond); total != 100 || most != 1 {
		t.Errorf("%d steps in 100 frames, up to %d in one", total, most)
	}
	if _, most := steps(3, time.Minute, 0); most != maxStepsPerFrame {
		t.Errorf("%d steps after a long stall", most)
	}
}
