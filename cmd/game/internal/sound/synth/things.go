package synth

// The sounds of wood and metal. Each has some energy above 400 Hz, below which a phone plays nothing.

// knock is a blow on a wooden panel whose lowest mode has some pitch.
func knock(t track, at, hz, decay, level float64) {
	for i, ratio := range [...]float64{1, 1.6, 2.3, 3.4, 4.9, 6.7} {
		t.ring(at, t.about(hz*ratio, 0.07), decay/(1+0.45*float64(i)), level/(1.5+0.3*float64(i)))
	}
	t.burst(at, 7*hz, decay/3, level)
}

// clink is a blow on a small piece of metal, with the modes of a free bar.
func clink(t track, at, hz, decay, level float64) {
	for i, ratio := range [...]float64{1, 1.51, 2.76} {
		t.ring(at, t.about(hz*ratio, 0.03), decay/float64(1+i), level/float64(1+i))
	}
	t.burst(at, 4000, 0.002, level/2)
}

func slam(t track) {
	t.ring(0, t.about(62, 0.1), 0.07, 0.7)
	knock(t, 0, t.about(115, 0.12), 0.065, 1)
	t.burst(0, 450, 0.045, 0.9)
	t.burst(0, 1900, 0.012, 0.8)
	latch := t.about(0.045, 0.3)
	clink(t, latch, t.about(1700, 0.15), 0.015, 0.25)
	knock(t, latch+0.04, 160, 0.025, 0.2)
	t.saturate()
	t.reverberate(0.11, 0.13)
}

// creak is a hinge that sticks and slips, faster as the door gathers speed, and sets the door ringing.
func creak(t track) {
	const length = 0.48
	slowest, fastest := t.about(55, 0.3), t.about(330, 0.35)
	for at := 0.0; at < length; {
		part := at / length
		t.Clip[samples(at)] = float32(t.about(arch(part), 0.3))
		at += t.about(1/(slowest+(fastest-slowest)*arch(0.7*part*part)), 0.04)
	}
	t.resonate(0.004, t.about(620, 0.15), t.about(1050, 0.15), t.about(1650, 0.1), t.about(2500, 0.1))
	t.reverberate(0.08, 0.1)
}

// rattle is a handle tugged three times, with the door knocking against its bolt.
func rattle(t track) {
	at, handle := 0.0, t.about(1250, 0.15)
	for range 3 {
		clink(t, at, handle, 0.012, t.about(0.7, 0.3))
		knock(t, at+0.012, 210, 0.018, t.about(0.7, 0.3))
		clink(t, at+t.about(0.06, 0.2), 1.2*handle, 0.009, t.about(0.45, 0.3))
		at += t.about(0.14, 0.12)
	}
	t.reverberate(0.07, 0.08)
}

// lock falls in pitch and unlock rises, so that they can be told apart. It waits for the slam that comes with it.
func lock(t track) {
	clink(t, 0.1, 2100, 0.01, 0.5)
	t.burst(0.12, 2800, 0.02, 0.15)
	clink(t, 0.2, 900, 0.035, 1)
	knock(t, 0.2, 190, 0.025, 0.7)
	t.reverberate(0.07, 0.08)
}

func unlock(t track) {
	clink(t, 0, 1000, 0.012, 0.7)
	t.burst(0.02, 2400, 0.025, 0.15)
	clink(t, 0.11, 2300, 0.045, 1)
	t.reverberate(0.07, 0.08)
}

func keyTaken(t track) {
	at := 0.0
	for _, level := range [...]float64{0.4, 0.7, 1, 0.6, 0.8, 0.4, 0.25} {
		clink(t, at, t.about(3600, 0.25), 0.05, level)
		at += t.about(0.04, 0.6)
	}
}

// keyDropped bounces, lower and sooner each time.
func keyDropped(t track) {
	knock(t, 0, 260, 0.015, 0.7)
	at, flight, level := 0.0, t.about(0.13, 0.15), 1.0
	for range 5 {
		clink(t, at, t.about(2700, 0.08), 0.04, level)
		clink(t, at+0.008, t.about(3900, 0.15), 0.03, level/2)
		at, flight, level = at+flight, 0.62*flight, 0.65*level
	}
}

// bell is a handbell, swung there and back twice.
func bell(t track) {
	for swing, level := range [...]float64{1, 0.7, 0.9, 0.6} {
		for i, ratio := range [...]float64{1, 1.004, 2.02, 2.98, 4.2} {
			t.ring(0.14*float64(swing), 1320*ratio, 0.25/ratio, level/float64(1+i))
		}
	}
}
