package sound

import (
	"github.com/porta/porta/cmd/game/internal/sound/synth"
	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/haunt"
)

// A hauntListener hears the ghost, the keys and the end of the night. Its fields are as of the last frame.
type hauntListener struct {
	dazedUntil int
	outcome    haunt.Outcome
	keys       []keyState
}

type keyState struct {
	isHeld bool
	at     floor.Point
}

func (h *hauntListener) listen(l *listener) {
	h.listenToGhost(l)
	h.listenToKeys(l)

	outcome := l.world.Haunt.Night().Outcome
	if outcome != h.outcome && outcome == haunt.Won {
		l.announce(synth.Win)
	} else if outcome != h.outcome && outcome == haunt.Lost {
		l.announce(synth.Dawn)
	}
	h.outcome = outcome
}

func (h *hauntListener) listenToGhost(l *listener) {
	ghost, _ := l.world.Haunt.Ghost()
	if ghost == nil {
		return
	}
	if l.isNew(ghost.BooedAt) {
		l.hear(synth.Boo, ghost.BooedFrom)
	}
	if ghost.DazedUntil > h.dazedUntil {
		l.announce(synth.Caught)
	}
	h.dazedUntil = ghost.DazedUntil
}

func (h *hauntListener) listenToKeys(l *listener) {
	i := 0
	for key, at := range l.world.Haunt.Keys {
		now := keyState{!key.Holder.IsZero(), *at}
		if i == len(h.keys) {
			h.keys = append(h.keys, now)
		}
		if before := h.keys[i]; now.isHeld && !before.isHeld {
			l.hear(synth.KeyTaken, now.at)
		} else if before.isHeld && !now.isHeld {
			l.hear(synth.KeyDropped, before.at) // It is back on its hook by now.
		}
		h.keys[i] = now
		i++
	}
	h.keys = h.keys[:i]
}
