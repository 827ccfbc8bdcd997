package synth

import (
	"math"
	"slices"
	"testing"
)

// loudness is the RMS of a clip's loudest tenth of a second, in decibels.
func loudness(clip Clip) float64 {
	window := samples(0.1)
	var sum, most float64
	for i, sample := range clip {
		sum += float64(sample * sample)
		if i >= window {
			sum -= float64(clip[i-window] * clip[i-window])
		}
		most = max(most, sum)
	}
	return 10 * math.Log10(most/float64(window))
}

func mean(clip Clip) (sum float64) {
	for _, sample := range clip {
		sum += float64(sample) / float64(len(clip))
	}
	return sum
}

func TestClipsAreAudibleWithNoClickOrOffset(t *testing.T) {
	for kind := range Kinds {
		for variant := range kind.Variants() {
			clip := Render(kind, variant)
			if level := loudness(clip); !(level > -32 && level < -10) {
				t.Errorf("%v %d is at %.1f dB", kind, variant, level)
			}
			tail := clip[len(clip)-samples(0.002):]
			if clip[0] != 0 || max(slices.Max(tail), -slices.Min(tail)) > 0.001 {
				t.Errorf("%v %d clicks at an end", kind, variant)
			}
			if offset := mean(clip); math.Abs(offset) > 0.001 {
				t.Errorf("%v %d has an offset of %g", kind, variant, offset)
			}
			if variant > 0 && slices.Equal(clip, Render(kind, 0)) {
				t.Errorf("%v %d is no variation", kind, variant)
			}
		}
	}
}

func TestASlamStandsAboveTheKeepersAndTheyAboveTheNight(t *testing.T) {
	night, heard := NewNight(), make(Clip, samples(20))
	for i := range heard {
		heard[i], _ = night.Next()
	}
	slam, creak, wind := loudness(Render(Slam, 0)), loudness(Render(Creak, 0)), loudness(heard)
	if !(slam > creak+6 && creak > wind+10 && wind > -50) {
		t.Errorf("a slam is at %.1f dB, a creak at %.1f and the night at %.1f", slam, creak, wind)
	}
}
