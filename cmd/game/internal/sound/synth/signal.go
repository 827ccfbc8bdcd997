package synth

import "math"

// A resonator is a filter of two poles. Given one impulse, it rings as a sine that dies away.
type resonator struct {
	pull, drag   float64
	last, before float64
	// impulse is the one that makes it ring with an amplitude of 1.
	impulse float64
}

// newResonator returns one whose ring falls by a factor of e in some seconds.
func newResonator(hz, decay float64) resonator {
	var r resonator
	r.tune(hz, decay)
	return r
}

func (r *resonator) tune(hz, decay float64) {
	sin, cos := math.Sincos(2 * math.Pi * hz / Rate)
	radius := math.Exp(-1 / (decay * Rate))
	r.pull, r.drag, r.impulse = 2*radius*cos, radius*radius, sin
}

func (r *resonator) next(in float64) float64 {
	r.last, r.before = in*r.impulse+r.pull*r.last-r.drag*r.before, r.last
	return r.last
}

// noise is white, from -1 to 1. It is a xorshift generator, which is cheap in WebAssembly too. It must not be zero.
type noise uint32

func (n *noise) next() float64 {
	*n ^= *n << 13
	*n ^= *n >> 17
	*n ^= *n << 5
	return float64(int32(*n)) / (1 << 31)
}

// An oscillator is a sine whose pitch may change at each sample.
type oscillator struct{ phase float64 }

func (o *oscillator) next(hz float64) float64 {
	o.phase += hz / Rate
	if o.phase >= 1 {
		o.phase--
	}
	return math.Sin(2 * math.Pi * o.phase)
}

// arch rises from 0 to 1 and falls again, as part goes from 0 to 1.
func arch(part float64) float64 { return 4 * part * (1 - part) }

// note is the pitch of some semitones above the A of 440 Hz.
func note(semitones float64) float64 { return 440 * math.Exp2(semitones/12) }
