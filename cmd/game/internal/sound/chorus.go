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
	kinds [synth.Kinds]struct {
		chosen       mix.Cue
		sum, loudest float64 // Of the gains.
	}
	random rand.PCG
	cues   []mix.Cue
}

// add gives each sound a chance by its gain to be the one whose place is heard. The first found would always be on the left.
func (c *chorus) add(cue mix.Cue) {
	if cue.Gain <= 0 {
		return
	}
	k := &c.kinds[cue.Kind]
	k.sum, k.loudest = k.sum+cue.Gain, max(k.loudest, cue.Gain)
	if rand.New(&c.random).Float64()*k.sum <= cue.Gain {
		k.chosen = cue
	}
}

// take ends the frame. The cues are good until the next call.
func (c *chorus) take() []mix.Cue {
	c.cues = c.cues[:0]
	for _, k := range c.kinds {
		if k.sum > 0 {
			doublings := math.Log2(k.sum / k.loudest)
			k.chosen.Gain = k.loudest * min(1+doublings/6, loudestChorus)
			c.cues = append(c.cues, k.chosen)
		}
	}
	clear(c.kinds[:])
	return c.cues
}
