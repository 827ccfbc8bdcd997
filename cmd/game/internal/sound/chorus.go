package sound

import (
	"math"
	"math/rand/v2"

	"github.com/porta/porta/cmd/game/internal/sound/mix"
	"github.com/porta/porta/cmd/game/internal/sound/synth"
)

// However many sound at once, they are at most this many times as loud as one.
const loudestChorus = 2

// A chorus makes one cue of all the sounds of a kind in a frame.
type chorus struct {
	kinds  [synth.Kinds]unison
	random rand.PCG
	cues   []mix.Cue
}

// A unison is the sounds of one kind.
type unison struct {
	sum, loudest float64 // Of their gains.
	pans         float64 // The sum of their pans, each times its gain.
	leadPan      float64 // That of one of them.
}

// add gives each sound a chance by its gain to take the lead. The first found would always be on the left.
func (c *chorus) add(cue mix.Cue) {
	if cue.Gain <= 0 {
		return
	}
	u := &c.kinds[cue.Kind]
	u.sum += cue.Gain
	u.loudest = max(u.loudest, cue.Gain)
	u.pans += cue.Pan * cue.Gain
	if rand.New(&c.random).Float64()*u.sum <= cue.Gain {
		u.leadPan = cue.Pan
	}
}

// take ends the frame. The cues are good until the next call.
func (c *chorus) take() []mix.Cue {
	c.cues = c.cues[:0]
	for kind, u := range c.kinds {
		if u.sum > 0 {
			c.cues = append(c.cues, u.cue(synth.Kind(kind)))
		}
	}
	clear(c.kinds[:])
	return c.cues
}

// cue is louder the more sounds there are, and further from the lead toward the middle of them all.
func (u unison) cue(kind synth.Kind) mix.Cue {
	count, middle := u.sum/u.loudest, u.pans/u.sum
	return mix.Cue{
		Kind: kind,
		Pan:  middle + (u.leadPan-middle)/count,
		Gain: u.loudest * min(1+math.Log2(count)/6, loudestChorus),
	}
}
