package synth

import "math"

// The sounds that have a pitch: the ghost's voice, and how a night ends.

// boo is a buzz that swoops and wavers, through the formants of "oo".
func boo(t track) {
	out, pitch := t.span(0, 0.85), t.about(230, 0.08)
	var waver oscillator
	var phase float64
	breath := noise(1)
	for i := range out {
		part := float64(i) / float64(len(out))
		hz := pitch * (1 + 0.45*arch(math.Sqrt(part)) - 0.15*part + 0.05*part*waver.next(6.5))
		phase += hz / Rate
		if phase >= 1 {
			phase--
		}
		sawtooth := 2*phase - 1
		out[i] = float32(min(25*part, 1) * (1 - part*part) * (sawtooth + 0.5*breath.next()))
	}
	t.resonate(0.0022, 380, 800)
	t.reverberate(0.2, 0.16)
}

// caught is a thump, and two sour notes that slide away.
func caught(t track) {
	knock(t, 0, 140, 0.04, 0.8)
	for _, from := range [...]float64{note(12), note(18)} {
		t.glide(0, 0.65, func(part float64) (hz, level float64) {
			return from / (1 + 4*part), 0.5 * min(30*part, 1) * (1 - part)
		})
	}
	t.reverberate(0.14, 0.14)
}

// chime is a note of a music box.
func chime(t track, at, hz, decay, level float64) {
	t.ring(at, hz, decay, level)
	t.ring(at, 2*hz, decay/2, level/3)
	t.ring(at, 5.4*hz, decay/8, level/6)
}

// win climbs through A minor, and lands on A major. It waits for the slam that won.
func win(t track) {
	for i, semitones := range [...]float64{0, 3, 7, 12} {
		chime(t, 0.2+0.11*float64(i), note(semitones), 0.2, 0.8)
	}
	for i, semitones := range [...]float64{0, 7, 16, 24} {
		chime(t, 0.72+0.02*float64(i), note(semitones), 0.4, 0.6)
	}
	t.reverberate(0.25, 0.1)
}

// dawn is a clock that strikes three falling notes, and the first birds.
func dawn(t track) {
	for i, semitones := range [...]float64{7, 3, -2} {
		at := 0.45 * float64(i)
		chime(t, at, note(semitones), 0.45, 1)
		t.ring(at, note(semitones-12), 0.5, 0.5)
	}
	for _, at := range [...]float64{1.2, 1.33, 1.46, 1.95, 2.06, 2.17, 2.28} {
		lowest := t.about(2900, 0.12)
		t.glide(at, 0.08, func(part float64) (hz, level float64) {
			return lowest * (1 + 0.4*arch(0.7*part)), 0.25 * arch(part) * arch(part)
		})
	}
	t.reverberate(0.25, 0.1)
}
