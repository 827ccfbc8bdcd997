package synth

// Night is wind and crickets in two channels. It is made as it is played, so it
// costs nothing at the start, and has no loop whose seam could be heard.
type Night struct {
	sides [2]side
	now   int // In samples.
}

// A side is what one ear hears.
type side struct {
	air        noise
	wind       resonator
	gust, goal float64 // From 0 to 1.

	cricket oscillator
	pitch   float64
	// In samples: how far the cricket is through its chirp and the rest after it, and how long they last.
	sung, period int
}

// The wind is retuned this often, in samples. More often would cost, and less would be heard.
const gustInterval = 256

// NewNight returns the start of the night.
func NewNight() *Night {
	return &Night{sides: [2]side{
		{air: 0x9e3779b9, pitch: 4300},
		{air: 0x7f4a7c15, pitch: 4750, period: Rate / 3, sung: Rate / 5},
	}}
}

// Next is the next sample for each ear.
func (n *Night) Next() (left, right float32) {
	if n.now%gustInterval == 0 {
		n.sides[0].veer()
		n.sides[1].veer()
	}
	n.now++
	a, b := n.sides[0].next(), n.sides[1].next()
	return float32(a + 0.4*b), float32(b + 0.4*a)
}

// veer eases the wind toward a strength that changes every two seconds or so. A stronger wind is higher.
func (s *side) veer() {
	if s.air.next() > 0.995 {
		s.goal = (1 + s.air.next()) / 2
	}
	s.gust += 0.004 * (s.goal - s.gust)
	s.wind.tune(260+420*s.gust, 0.002)
}

func (s *side) next() float64 {
	const windLevel, cricketLevel = 0.0028, 0.006
	return windLevel*(0.3+s.gust)*s.wind.next(s.air.next()) + cricketLevel*s.chirp()
}

// chirp is three pulses and a rest. Now and then the rest is long.
func (s *side) chirp() float64 {
	const pulse, pulses = Rate / 28, 3
	s.sung++
	if s.sung >= s.period {
		chance := s.air.next()
		s.sung, s.period = 0, samples(0.55+0.05*chance)
		if chance > 0.7 {
			s.period = samples(4 * chance)
		}
	}
	if s.sung >= pulses*pulse {
		return 0
	}
	swell := arch(float64(s.sung%pulse) / float64(pulse))
	return swell * swell * s.cricket.next(s.pitch)
}
