package ecs

import (
	"errors"
	"time"

	"github.com/porta/porta/ecs/floor"
	"github.com/porta/porta/ecs/level"
)

// Enter makes an empty world into a level, with every door open.
type Enter struct {
	Level *level.Level
	// Haunted adds the ghost and starts the night. Without it the keepers are left in peace.
	Haunted bool
}

func (c Enter) apply(w *World) error {
	if len(w.wings) > 0 {
		return errors.New("only an empty world can enter a level")
	}
	if len(c.Level.Plan.Doors) == 0 {
		return errors.New("a level needs a door")
	}
	var trees []string
	counts := map[string]int{}
	for _, k := range c.Level.Keepers {
		trees = append(trees, k.Tree)
		counts[k.Tree] += k.Count
	}
	brains, err := w.brainsFor(counts, trees)
	if err != nil {
		return err
	}

	w.flats = nil
	w.addWing(c.Level.Plan, floor.Point{})
	w.hangDoors(w.wings, func() bool { return true })
	lists := map[*int]uint32{}
	for i, k := range c.Level.Keepers {
		w.enlistKeeper(brains[i], k, lists)
	}
	for _, hook := range c.Level.Keys {
		key := w.arche.NewEntity(w.ids.key)
		get[Key](w, key, w.ids.key).Hook, w.keys = hook, append(w.keys, key)
	}
	if c.Haunted {
		w.ghostID = w.arche.NewEntity(w.ids.ghost)
		*get[Ghost](w, w.ghostID, w.ids.ghost) = Ghost{At: c.Level.Ghost, Start: c.Level.Ghost, Energy: MaxEnergy, SlammedAt: LongAgo, BooedAt: LongAgo}
		w.night = &Night{Level: c.Level, Dawn: int(c.Level.Dawn * StepsPerSecond / time.Second)}
	}
	return nil
}

// enlistKeeper creates the agents of one letter on the map. Keepers that share
// a list of doors share it in w.duties too; lists remembers where.
func (w *World) enlistKeeper(b *brain, k level.Keeper, lists map[*int]uint32) {
	wing := &w.wings[0]
	r := recruit{home: Home{At: k.At, route: uint16(len(w.patrols))}, duties: uint16(len(k.Doors))}
	w.patrols = append(w.patrols, k.Patrol)
	if len(k.Doors) > 0 {
		if _, known := lists[&k.Doors[0]]; !known {
			lists[&k.Doors[0]] = uint32(len(w.duties))
			for _, door := range k.Doors {
				w.duties = append(w.duties, wing.Door(door))
			}
		}
		r.firstDuty = lists[&k.Doors[0]]
	}
	w.enlist(b, k.Count, func() recruit {
		r.home.At = k.At
		if near := floor.Around(k.At, 2*floor.Tile).Pick(w.anySpread()); k.Count > 1 && wing.Plan.Room(near) == wing.Plan.Room(k.At) {
			r.home.At, _ = wing.Plan.Settle(near)
		}
		return r
	})
}
