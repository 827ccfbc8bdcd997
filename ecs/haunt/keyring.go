package haunt

import (
	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/floor"
)

// A keyring is where the keys are, indexed so that asking costs little however many there are.
type keyring struct {
	keys    []keyPlace
	free    []floor.Point
	places  floor.Places // Of those.
	holders map[arche.Entity]bool
}

// A keyPlace has a holder, or else a place.
type keyPlace struct {
	holder arche.Entity
	at     floor.Point
}

// update reports whether a key has come, gone, or been taken, dropped or moved.
func (r *keyring) update(c *Context) (changed bool) {
	before := r.keys
	r.keys = r.keys[:0]
	for key, at := range c.Keys {
		now := keyPlace{holder: key.Holder}
		if key.Holder.IsZero() {
			now.at = *at
		}
		changed = changed || len(r.keys) >= len(before) || before[len(r.keys)] != now
		r.keys = append(r.keys, now)
	}
	if !changed && len(r.keys) == len(before) {
		return false
	}
	r.free = r.free[:0]
	clear(r.holders)
	for _, key := range r.keys {
		if key.holder.IsZero() {
			r.free = append(r.free, key.at)
		} else {
			r.holders[key.holder] = true
		}
	}
	r.places.Set(r.free)
	return true
}

// nearest is where the nearest free key hangs.
func (r *keyring) nearest(from floor.Point) (at floor.Point, ok bool) {
	if len(r.free) == 0 {
		return at, false
	}
	return r.free[r.places.Find(floor.Nearest, from, 1)], true
}
