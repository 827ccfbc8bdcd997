// Package step is the door world's time and chance: two resources that, with the
// commands given, decide a run.
package step

import (
	"math/rand/v2"

	"github.com/porta/porta/ai"
)

// PerSecond is how many steps stand for a second.
const PerSecond = 60

// LongAgo is a step before any that matters.
const LongAgo = -1 << 20

// In is how many steps some milliseconds last, rounded up as the trees' timers are.
func In(msec int) int { return ai.Steps(msec, PerSecond) }

// Clock is a resource.
type Clock struct {
	Now int // The number of steps taken.
}

// Random is a resource: the chance that commands draw on. Agents have their own.
type Random struct{ *rand.Rand }

// NewRandom returns the generator for a seed.
func NewRandom(seed uint64) Random { return Random{rand.New(rand.NewPCG(seed, 0))} }
