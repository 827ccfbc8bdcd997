package ecs

import (
	"iter"

	"github.com/porta/porta/ecs/floor"
)

const keyReach = floor.Tile

// Keys yields the keys of a level.
func (w *World) Keys() iter.Seq[*Key] {
	return func(yield func(*Key) bool) {
		for _, e := range w.keys {
			if w.arche.Alive(e) && !yield(get[Key](w, e, w.ids.key)) {
				return
			}
		}
	}
}

func (w *World) keyOf(agent Entity) *Key {
	for key := range w.Keys() {
		if key.Holder == agent {
			return key
		}
	}
	return nil
}

func (w *World) freeKeyNear(at floor.Point) (nearest *Key) {
	for key := range w.Keys() {
		if key.Holder.IsZero() && (nearest == nil || at.Distance(key.Hook) < at.Distance(nearest.Hook)) {
			nearest = key
		}
	}
	return nearest
}

// grantKeyWishes settles one agent's wishes to take, use or drop a key.
func (w *World) grantKeyWishes(r request) {
	held := w.keyOf(r.agent)
	if held == nil {
		at := *get[Position](w, r.agent, w.ids.position)
		if key := w.freeKeyNear(at); r.wish&wishForKey != 0 && key != nil && at.Within(keyReach, key.Hook) {
			key.Holder = r.agent
		}
		return
	}
	if door := w.door(r.door); r.wish&wishToUnlock != 0 && door != nil && !w.night.over() {
		door.LockedUntil = 0
	}
	if r.wish&(wishToUnlock|wishToDropKey) != 0 {
		held.Holder = Entity{}
	}
}

// hangUpLostKeys returns the keys of agents that have been removed.
func (w *World) hangUpLostKeys() {
	for key := range w.Keys() {
		if !key.Holder.IsZero() && !w.arche.Alive(key.Holder) {
			key.Holder = Entity{}
		}
	}
}
