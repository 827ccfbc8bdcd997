// Package synth makes the game's sounds from sine waves and noise. [Render]
// makes the short ones, and [Night] the one that never ends.
package synth

import "math/rand/v2"

// Rate is the samples in a second.
const Rate = 48_000

// Kind is a thing to be heard.
type Kind uint8

// The kinds.
const (
	Slam Kind = iota
	Creak
	Rattle
	Lock
	Unlock
	KeyTaken
	KeyDropped
	Bell
	Boo
	Caught
	Win
	Dawn

	Kinds // How many there are.
)

type recipe struct {
	name     string
	variants int
	seconds  float64
	peak     float32 // Sets how loud it is beside the others.
	play     func(track)
}

func (k Kind) recipe() recipe {
	return [Kinds]recipe{
		Slam:       {"slam", 3, 0.55, 0.80, slam},
		Creak:      {"creak", 4, 0.60, 0.22, creak},
		Rattle:     {"rattle", 3, 0.55, 0.32, rattle},
		Lock:       {"lock", 1, 0.45, 0.50, lock},
		Unlock:     {"unlock", 1, 0.40, 0.40, unlock},
		KeyTaken:   {"key-taken", 2, 0.55, 0.22, keyTaken},
		KeyDropped: {"key-dropped", 2, 0.55, 0.28, keyDropped},
		Bell:       {"bell", 1, 1.30, 0.22, bell},
		Boo:        {"boo", 2, 1.20, 0.42, boo},
		Caught:     {"caught", 1, 0.90, 0.50, caught},
		Win:        {"win", 1, 2.20, 0.45, win},
		Dawn:       {"dawn", 1, 3.00, 0.35, dawn},
	}[k]
}

func (k Kind) String() string { return k.recipe().name }

// Variants is how many ways a kind can sound.
func (k Kind) Variants() int { return k.recipe().variants }

// Clip is a sound in one channel. It begins and ends at zero.
type Clip []float32

// Render makes one variant of a kind, the same each time.
func Render(kind Kind, variant int) Clip {
	r := kind.recipe()
	t := track{make(Clip, samples(r.seconds)), rand.New(rand.NewPCG(uint64(kind), uint64(variant)))}
	r.play(t)
	t.finish(r.peak)
	return t.Clip
}

func samples(seconds float64) int { return int(seconds * Rate) }
