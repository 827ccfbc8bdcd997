package mix

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/porta/porta/cmd/game/internal/sound/synth"
)

const (
	// Each kind has voices of its own, so that no number of slams can crowd out a boo.
	voicesPerKind = 4
	// A cue this many times as loud as the one before need not wait for its turn.
	standsOut = 1.5
	// A kind is at full strength up to this fatigue, which a few sounds in a row do not reach.
	tirelessUpTo = 3
	// In seconds: how long fatigue takes to fall by a factor of e.
	recovery = 2.5
)

// A section plays one kind of sound. It keeps them apart in time, and plays them softer the more of them there are.
type section struct {
	clips  []synth.Clip
	voices [voicesPerKind]voice
	gap    float64 // The least seconds between two.
	detune float64 // The most that the pitch strays, as a part of it.

	// Of the latest sound.
	variant        int
	gain           float64
	began, nextDue float64
	fatigue        float64 // About how many there have been of late.
}

func newSection(kind synth.Kind, clips []synth.Clip) section {
	s := section{clips: clips, gap: 0.15, detune: 0.07}
	switch kind {
	case synth.Slam:
		s.gap = 0.11
	case synth.Creak, synth.Rattle:
		s.gap = 0.25
	case synth.Bell, synth.Win, synth.Dawn:
		s.gap, s.detune = 1, 0
	}
	return s
}

func (s *section) start(cue Cue, now float64, random *rand.Rand) {
	free := slices.IndexFunc(s.voices[:], voice.isOver)
	if free < 0 || now < s.nextDue && cue.Gain < standsOut*s.gain {
		return
	}
	s.fatigue = 1 + s.fatigue*math.Exp((s.began-now)/recovery)
	s.gain, s.began = cue.Gain, now
	s.nextDue = now + s.gap*(1+random.Float64()) // An even beat would sound like an engine.
	if len(s.clips) > 1 {
		s.variant = (s.variant + 1 + random.IntN(len(s.clips)-1)) % len(s.clips) // Any but the last.
	}
	strength := math.Sqrt(min(1, tirelessUpTo/s.fatigue))
	right, left := math.Sincos((1 + cue.Pan) * math.Pi / 4) // The same power wherever it is.
	s.voices[free] = voice{
		clip:  s.clips[s.variant],
		speed: 1 + s.detune*(2*random.Float64()-1),
		gain:  frame{float32(left), float32(right)}.times(float32(cue.Gain * strength)),
	}
}

func (s *section) addTo(block []frame) {
	for i := range s.voices {
		s.voices[i].addTo(block)
	}
}

// A voice is a clip being played. The zero value is over.
type voice struct {
	clip      synth.Clip
	at, speed float64 // In the clip's samples.
	gain      frame
}

func (v voice) isOver() bool { return int(v.at)+1 >= len(v.clip) }

func (v *voice) addTo(block []frame) {
	for i := 0; i < len(block) && !v.isOver(); i++ {
		whole := int(v.at)
		before, after := v.clip[whole], v.clip[whole+1]
		sample := before + (after-before)*float32(v.at-float64(whole))
		block[i].left += sample * v.gain.left
		block[i].right += sample * v.gain.right
		v.at += v.speed
	}
}
