package synth

import (
	"math"
	"math/rand/v2"
)

// A track is a clip being made, by adding to it.
// Times are in seconds, and a decay is the time to fall by a factor of e.
type track struct {
	Clip
	random *rand.Rand
}

// After this many decays a sound is 60 dB down, and not worth making.
const audibleDecays = 7

// span is what there is of some stretch of the track.
func (t track) span(at, seconds float64) Clip {
	return t.Clip[min(samples(at), len(t.Clip)):min(samples(at+seconds), len(t.Clip))]
}

// about is a value, give or take some part of it.
func (t track) about(value, part float64) float64 {
	return value * (1 + part*(2*t.random.Float64()-1))
}

// ring adds a sine that dies away: one mode of something struck.
func (t track) ring(at, hz, decay, level float64) {
	mode := newResonator(hz, decay)
	out := t.span(at, audibleDecays*decay)
	for i := range out {
		out[i] += float32(mode.next(level))
		level = 0
	}
}

// burst adds a wide band of noise that dies away: the impact itself.
func (t track) burst(at, hz, decay, level float64) {
	source, band := noise(t.random.Uint32()|1), newResonator(hz, 0.5/hz)
	level *= math.Sqrt(12 * hz / Rate) // A lower band gathers more.
	fade := math.Exp(-1 / (decay * Rate))
	out := t.span(at, audibleDecays*decay)
	for i := range out {
		out[i] += float32(band.next(level * source.next()))
		level *= fade
	}
}

// glide adds a sine whose pitch and level follow a curve, which is given the part of its length that has gone.
func (t track) glide(at, seconds float64, curve func(part float64) (hz, level float64)) {
	var tone oscillator
	out := t.span(at, seconds)
	for i := range out {
		hz, level := curve(float64(i) / float64(len(out)))
		out[i] += float32(level * tone.next(hz))
	}
}

// resonate passes the track through some resonances side by side, as through a throat or a plank.
func (t track) resonate(decay float64, pitches ...float64) {
	var modes []resonator
	for _, hz := range pitches {
		modes = append(modes, newResonator(hz, decay))
	}
	for i, dry := range t.Clip {
		var sum float64
		for m := range modes {
			sum += modes[m].next(float64(dry) + 1e-20) // The offset keeps out denormal numbers, which are slow.
		}
		t.Clip[i] = float32(sum)
	}
}

// saturate rounds off the peaks, which gives an impact more weight for the same height.
func (t track) saturate() {
	for i, sample := range t.Clip {
		t.Clip[i] = sample / (1 + max(sample, -sample)/2)
	}
}

// reverberate puts the track in a room, with Schroeder's comb filters.
func (t track) reverberate(decay, level float64) {
	room := make(Clip, len(t.Clip))
	for _, delay := range [...]float64{0.0297, 0.0371, 0.0411, 0.0437} {
		echoes, feedback := make(Clip, samples(delay)), float32(math.Exp(-delay/decay))
		var dulled float32
		at := 0
		for i, dry := range t.Clip {
			dulled += 0.3 * (echoes[at] - dulled)
			room[i] += dulled
			echoes[at] = dry + feedback*dulled + 1e-20
			at++
			if at == len(echoes) {
				at = 0
			}
		}
	}
	for i := range t.Clip {
		t.Clip[i] += float32(level) * room[i]
	}
}

// finish takes out any offset, brings both ends to zero so that they do not click, and sets the peak.
func (t track) finish(peak float32) {
	const offsetRate = 2 * math.Pi * 30 / Rate // Follows what is below 30 Hz.
	fadeIn, fadeOut := float32(samples(0.0005)), float32(len(t.Clip))/5
	var offset, highest float32
	for i, sample := range t.Clip {
		offset += offsetRate * (sample - offset)
		sample -= offset
		if in := float32(i); in < fadeIn {
			sample *= in / fadeIn
		} else if left := float32(len(t.Clip) - 1 - i); left < fadeOut {
			sample *= left / fadeOut
		}
		t.Clip[i] = sample
		highest = max(highest, sample, -sample)
	}
	for i := range t.Clip {
		t.Clip[i] *= peak / highest
	}
}
