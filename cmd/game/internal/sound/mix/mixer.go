// Package mix plays sounds together in two channels, and keeps a crowd of them
// from being a roar. Start at [Mixer].
package mix

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/porta/porta/cmd/game/internal/sound/synth"
)

// FrameBytes is the size of one frame of output: a little-endian float32 for each ear.
const FrameBytes = 8

// A Read mixes no more frames than this, so that a device holds little more than it asked for.
const blockFrames = 256

// In seconds: how long a change of volume takes, and the night to come up.
const volumeFade, nightFade = 0.03, 1.5

// Bank is the variants of each kind of sound. Each kind needs at least one.
type Bank [synth.Kinds][]synth.Clip

// Cue asks for a sound.
type Cue struct {
	Kind synth.Kind
	Pan  float64 // From -1 at the left to 1 at the right.
	Gain float64 // 1 is the clip as it is.
}

type frame struct{ left, right float32 }

// Mixer is an endless stream, which one goroutine may read while another gives it cues. It never allocates.
type Mixer struct {
	mutex    sync.Mutex
	sections [synth.Kinds]section
	random   *rand.Rand
	night    *synth.Night
	limiter  limiter
	block    [blockFrames]frame
	now      float64 // The seconds mixed so far.

	volume, nightLevel fader
}

// New returns a mixer whose volume is zero.
func New(bank Bank) *Mixer {
	m := &Mixer{
		random: rand.New(rand.NewPCG(1, 2)), night: synth.NewNight(),
		volume: newFader(volumeFade), nightLevel: newFader(nightFade),
	}
	for kind, clips := range bank {
		m.sections[kind] = newSection(synth.Kind(kind), clips)
	}
	return m
}

// SetLevels fades to a volume, from 0 to 1, and the night in or out. What is playing ends when the volume reaches zero.
func (m *Mixer) SetLevels(volume float64, night bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.volume.goal = float32(volume * volume) // The ear hears a square as about even.
	m.nightLevel.goal = 0
	if night {
		m.nightLevel.goal = 1
	}
}

// Play starts a sound, unless there has been enough of its kind.
func (m *Mixer) Play(cue Cue) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.sections[cue.Kind].start(cue, m.now, m.random)
}

// Read mixes some whole frames. It never fails.
func (m *Mixer) Read(out []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	block := m.block[:min(len(out)/FrameBytes, blockFrames)]
	clear(block)
	if m.volume.isOff() {
		m.stop()
	} else {
		m.mix(block)
	}
	for i, f := range block {
		binary.LittleEndian.PutUint32(out[i*FrameBytes:], math.Float32bits(f.left))
		binary.LittleEndian.PutUint32(out[i*FrameBytes+4:], math.Float32bits(f.right))
	}
	m.now += float64(len(block)) / synth.Rate
	return len(block) * FrameBytes, nil
}

func (m *Mixer) stop() {
	m.nightLevel.level = 0
	for i := range m.sections {
		clear(m.sections[i].voices[:])
	}
}

func (m *Mixer) mix(block []frame) {
	if !m.nightLevel.isOff() {
		for i := range block {
			left, right := m.night.Next()
			block[i] = frame{left, right}.times(m.nightLevel.next())
		}
	}
	for i := range m.sections {
		m.sections[i].addTo(block)
	}
	for i, f := range block {
		block[i] = m.limiter.limit(f).times(m.volume.next())
	}
}

func (f frame) times(gain float32) frame { return frame{f.left * gain, f.right * gain} }
