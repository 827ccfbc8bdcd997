// Package fakeclock is a clock for tests, which moves only when it is read or
// told that work has been done. It can be coarse, and can pause as a busy machine does.
package fakeclock

import (
	"math/rand/v2"
	"time"
)

// Clock is for one goroutine. The zero value is fine, exact and free to read.
type Clock struct {
	Tick, ReadCost time.Duration
	// Pause, if set, is lost at random moments, on average once in each Between of work.
	Pause, Between time.Duration
	Seed           uint64

	now, untilPause time.Duration
	random          *rand.Rand
}

// Now spends ReadCost and returns the time, rounded down to a Tick.
func (c *Clock) Now() time.Duration {
	c.Spend(c.ReadCost)
	return c.now.Truncate(c.Tick)
}

// True is the exact time, pauses included.
func (c *Clock) True() time.Duration { return c.now }

// Spend moves the clock on by some work, and by any pauses that fall within it.
func (c *Clock) Spend(work time.Duration) {
	c.now += work
	if c.Pause == 0 {
		return
	}
	if c.random == nil {
		c.random = rand.New(rand.NewPCG(c.Seed, 0))
		c.untilPause = c.nextGap()
	}
	for c.untilPause -= work; c.untilPause < 0; c.untilPause += c.nextGap() {
		c.now += c.Pause
	}
}

func (c *Clock) nextGap() time.Duration {
	return time.Duration(c.random.ExpFloat64() * float64(c.Between))
}
