// Package clock is the source of wall time for budgets and the profiler. Both
// use [System] unless they are given another [Clock], and both [Calibrate] it,
// since a browser's clock moves only every 0.1 ms.
package clock

import (
	"slices"
	"time"
)

// Clock tells the time since some fixed moment. Workers read it side by side.
type Clock interface{ Now() time.Duration }

// Func makes a Clock of a function.
type Func func() time.Duration

// Now calls f.
func (f Func) Now() time.Duration { return f() }

// OrSystem returns c, or the [System] clock if c is nil.
func OrSystem(c Clock) Clock {
	if c == nil {
		return System()
	}
	return c
}

// Quality is how well a clock can time short things.
type Quality struct {
	// Tick is the least that two readings differ by, if they differ.
	Tick time.Duration
	// ReadCost is how long a reading takes.
	ReadCost time.Duration
}

const (
	// Calibration watches the clock move this many times, or fewer if that takes too long.
	mostMoves, leastMoves = 32, 4
	calibrationTime       = 500 * time.Microsecond
	// A clock that stands still for this many readings is a test's.
	mostReadsPerMove = 1 << 18
)

// Calibrate measures a clock by reading it in a loop, for about a microsecond
// if it is fine and a few ticks if it is coarse. A clock that does not move by
// itself has the zero Quality.
func Calibrate(c Clock) Quality {
	last, _ := nextMove(c, c.Now()) // Start at the beginning of a tick.
	var lengths [mostMoves]time.Duration
	var reads [mostMoves]int
	moves, began := 0, last
	for moves < leastMoves || moves < mostMoves && last-began < calibrationTime {
		now, count := nextMove(c, last)
		if now == last {
			return Quality{}
		}
		lengths[moves], reads[moves] = now-last, count
		last = now
		moves++
	}

	tick := slices.Min(lengths[:moves])
	var spent time.Duration
	var counted int
	for i, length := range lengths[:moves] {
		if paused := length > 2*tick; !paused {
			spent += length
			counted += reads[i]
		}
	}
	return Quality{Tick: tick, ReadCost: max(1, spent/time.Duration(counted))}
}

// nextMove reads the clock until it is past a time, and counts the readings.
func nextMove(c Clock, past time.Duration) (now time.Duration, reads int) {
	for reads < mostReadsPerMove {
		reads++
		now = c.Now()
		if now > past {
			return now, reads
		}
	}
	return past, reads
}
