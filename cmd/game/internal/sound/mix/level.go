package mix

import "github.com/porta/porta/cmd/game/internal/sound/synth"

// Ceiling is the highest that a sample gets. The rest of the range is for the device's resampling.
const Ceiling = 0.85

// A limiter turns down at once what would pass the Ceiling, and comes back slowly.
type limiter struct {
	excess float32 // How far the recent peak is above the Ceiling.
}

func (l *limiter) limit(f frame) frame {
	const release = 1 / (0.25 * synth.Rate) // A quarter of a second for an excess of 1.
	peak := max(f.left, -f.left, f.right, -f.right)
	l.excess = max(l.excess-release, peak-Ceiling, 0)
	return f.times(Ceiling / (Ceiling + l.excess))
}

// A fader moves a level to its goal a little at each sample, since a jump would click.
type fader struct{ level, goal, pace float32 }

// newFader returns one that takes some seconds from 0 to 1.
func newFader(seconds float32) fader { return fader{pace: 1 / (seconds * synth.Rate)} }

func (f *fader) next() float32 {
	f.level = min(max(f.goal, f.level-f.pace), f.level+f.pace)
	return f.level
}

func (f *fader) isOff() bool { return f.level == 0 && f.goal == 0 }
