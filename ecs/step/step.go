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
type Random struct{ source rand.PCG }

// NewRandom returns the generator for a seed.
func NewRandom(seed uint64) Random { return Random{*rand.NewPCG(seed, 0)} }

// Uint32 is any number.
func (r *Random) Uint32() uint32 { return rand.New(&r.source).Uint32() }

// IntN is a number from 0 to below n.
func (r *Random) IntN(n int) int { return rand.New(&r.source).IntN(n) }

// Float64 is a number from 0 to below 1.
func (r *Random) Float64() float64 { return rand.New(&r.source).Float64() }
