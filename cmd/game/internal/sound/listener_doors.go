package sound

import (
	"github.com/porta/porta/cmd/game/internal/sound/synth"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/haunt"
)

// A doorListener hears doors open, shut, lock and unlock.
type doorListener struct {
	locked []ecs.Door // Since a key leaves no trace on the door that it unlocks.
}

func (d *doorListener) listen(l *listener) {
	doors := l.world.Doors
	for _, door := range d.locked {
		if open := doors.Get(door); open != nil && !open.LockedAt(l.now) {
			l.hear(synth.Unlock, doors.Place(door))
		}
	}
	d.locked = d.locked[:0]

	for wing := range l.ear.wings(l.world.Building) {
		for i := range wing.Plan.Doors {
			door, at := doors.In(wing.Doorway(i)), wing.DoorAt(i)
			open := doors.Get(door)
			if open == nil {
				continue
			}
			if moved := l.isNew(int(open.Since)); moved && open.IsOpen {
				l.hear(synth.Creak, at)
			} else if moved {
				l.hear(synth.Slam, at)
			}
			if open.LockedAt(l.now) {
				d.locked = append(d.locked, door)
				if l.isNew(int(open.LockedUntil) - haunt.LockTime) {
					l.hear(synth.Lock, at)
				}
			}
		}
	}
}
