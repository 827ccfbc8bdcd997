package mix

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/porta/porta/cmd/game/internal/sound/synth"
)

// steady returns a mixer at full volume whose every clip holds 0.5 for some seconds, so that gains can be read off.
func steady(seconds float64) *Mixer {
	var bank Bank
	for kind := range bank {
		bank[kind] = []synth.Clip{slices.Repeat(synth.Clip{0.5}, int(seconds*synth.Rate))}
	}
	m := New(bank)
	m.SetLevels(1, false)
	peaks(m, 2*volumeFade)
	return m
}

// peaks mixes some seconds, and returns the highest sample for each ear.
func peaks(m *Mixer, seconds float64) (highest [2]float64) {
	out := make([]byte, blockFrames*FrameBytes)
	for left := int(seconds*synth.Rate) * FrameBytes; left > 0; {
		n, _ := m.Read(out[:min(left, len(out))])
		for i := range n / 4 {
			sample := math.Float32frombits(binary.LittleEndian.Uint32(out[4*i:]))
			highest[i%2] = max(highest[i%2], math.Abs(float64(sample)))
		}
		left -= n
	}
	return highest
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.005 }

func TestACueIsPlacedByItsPanAndScaledByItsGain(t *testing.T) {
	for cue, want := range map[Cue][2]float64{
		{Pan: -1, Gain: 1}:  {0.5, 0},
		{Pan: 0, Gain: 1}:   {0.354, 0.354},
		{Pan: 0.5, Gain: 1}: {0.191, 0.462},
		{Pan: 1, Gain: 0.5}: {0, 0.25},
	} {
		m := steady(0.1)
		m.Play(cue)
		if got := peaks(m, 0.2); !near(got[0], want[0]) || !near(got[1], want[1]) {
			t.Errorf("%+v gives %.3f, not %.3f", cue, got, want)
		}
	}
}

func TestEverythingAtOnceIsLimitedAndTheLimiterLetsGo(t *testing.T) {
	m := steady(0.1)
	for kind := range synth.Kinds {
		m.Play(Cue{Kind: kind, Gain: 2})
	}
	if got := peaks(m, 3); !near(got[0], Ceiling) || !near(got[1], Ceiling) {
		t.Errorf("the peaks are %.3f", got)
	}
	m.Play(Cue{Pan: -1, Gain: 1})
	if got := peaks(m, 0.1); !near(got[0], 0.5) {
		t.Errorf("afterwards, one sound peaks at %.3f", got)
	}
}

func TestAKindWaitsItsTurnUnlessItStandsOut(t *testing.T) {
	m := steady(1)
	for range 1000 {
		m.Play(Cue{Pan: -1, Gain: 0.2})
	}
	if got := peaks(m, 0.01); !near(got[0], 0.1) {
		t.Errorf("a thousand at once peak at %.3f, which is not as one does", got)
	}
	m.Play(Cue{Pan: 1, Gain: 1})
	if got := peaks(m, 0.01); !near(got[1], 0.5) {
		t.Errorf("a louder one peaks at %.3f", got)
	}
}

func TestAKindHasFewVoicesAndLeavesTheOthersTheirs(t *testing.T) {
	m := steady(10)
	for range 3 * voicesPerKind {
		m.Play(Cue{Kind: synth.Slam, Pan: -1, Gain: 0.2})
		peaks(m, 0.3)
	}
	m.Play(Cue{Kind: synth.Boo, Pan: 1, Gain: 1})
	if got := peaks(m, 0.01); got[0] > 0.1*voicesPerKind+0.005 || !near(got[1], 0.5) {
		t.Errorf("slams peak at %.3f, and the boo at %.3f", got[0], got[1])
	}
}

func TestADinGrowsSofterAndRecovers(t *testing.T) {
	m := steady(0.01)
	slam := func(rest float64) float64 {
		m.Play(Cue{Pan: -1, Gain: 1})
		return peaks(m, rest)[0]
	}
	for range 300 {
		slam(1.0 / 60)
	}
	peaks(m, 0.25)
	if tired, rested := slam(6), slam(0.1); tired == 0 || tired > 0.27 || !near(rested, 0.5) {
		t.Errorf("a slam peaks at %.3f in a din, and at %.3f after it", tired, rested)
	}
}

func TestVolumeFadesAndZeroEndsWhatIsPlaying(t *testing.T) {
	m := steady(5)
	m.Play(Cue{Pan: -1, Gain: 1})
	m.SetLevels(0.5, false)
	if first := peaks(m, volumeFade); !near(first[0], 0.5) || !near(peaks(m, 0.1)[0], 0.125) {
		t.Error("half the volume should fade to a quarter of the height")
	}
	m.SetLevels(0, true)
	peaks(m, volumeFade)
	if got := peaks(m, 0.1); got != [2]float64{} {
		t.Errorf("no volume gives %g", got)
	}
	m.SetLevels(1, false)
	if got := peaks(m, 0.1); got != [2]float64{} {
		t.Errorf("the old sound came back, at %g", got)
	}
}

func TestMixingAllocatesNothing(t *testing.T) {
	m, out := steady(0.1), make([]byte, 4096)
	allocations := testing.AllocsPerRun(1, func() {
		for i := range 200 {
			m.SetLevels(1, true)
			m.Play(Cue{Kind: synth.Kind(i) % synth.Kinds, Gain: 1})
			_, _ = m.Read(out)
		}
	})
	if allocations != 0 {
		t.Errorf("%g allocations", allocations)
	}
}
