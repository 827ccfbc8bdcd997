package ecs

import (
	"errors"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/floor"
)

// swingDoors is the doors system. It opens the doors that agents have pushed,
// sets their other wishes aside for the rules, and lets the draught blow.
func (w *World) swingDoors() {
	w.claims = w.claims[:0]
	for i := range w.mover.hands {
		for _, r := range w.mover.hands[i].requests {
			if r.wish&wishToOpen != 0 && !w.isLocked(r.door) && w.setOpen(r.door, true) {
				w.stats.DoorsOpened++
			}
			if r.wish&^wishToOpen != 0 {
				w.claims = append(w.claims, r)
			}
		}
	}
	w.blow()
}

// setOpen reports whether it moved the door.
func (w *World) setOpen(d Door, open bool) bool {
	door := w.door(d)
	if door == nil || door.IsOpen == open {
		return false
	}
	door.IsOpen, door.Since = open, int32(w.step)
	if open {
		w.stats.OpenDoors++
	} else {
		w.stats.OpenDoors--
	}
	return true
}

// door is a door's state, or nil if there is no such door.
func (w *World) door(d Door) *Open {
	if uint(d.number) >= uint(len(w.doors)) {
		return nil
	}
	return w.doors[d.number]
}

// isShut is false of a door that has been removed: its doorway is clear.
func (w *World) isShut(d Door) bool {
	door := w.door(d)
	return door != nil && !door.IsOpen
}

func (w *World) isOpen(d Door) bool {
	door := w.door(d)
	return door != nil && door.IsOpen
}

// DoorState returns a door's Open component, or false if the door is gone.
// Leaves may call it.
func (w *World) DoorState(d Door) (Open, bool) {
	w.refresh()
	if door := w.door(d); door != nil {
		return *door, true
	}
	return Open{}, false
}

func (w *World) isLocked(d Door) bool {
	door := w.door(d)
	return door != nil && int(door.LockedUntil) > w.step
}

// DoorPlace is the middle of a door, which must be there.
func (w *World) DoorPlace(d Door) floor.Point {
	return *get[Position](w, w.doorIDs[d.number], w.ids.position)
}

// DoorNear finds the door nearest to a point, within reach, that wanted accepts.
// A nil wanted accepts any.
func (w *World) DoorNear(at floor.Point, reach floor.Length, wanted func(Door, floor.Point) bool) (found Door, ok bool) {
	w.refresh()
	for wing := range w.WingsIn(floor.Around(at, reach)) {
		for i := range wing.Plan.Doors {
			door, place := wing.Door(i), wing.DoorAt(i)
			if w.door(door) != nil && at.Within(reach, place) && (wanted == nil || wanted(door, place)) {
				found, ok, reach = door, true, at.Distance(place)
			}
		}
	}
	return found, ok
}

// findDoors points w.doors at the Open components.
func (w *World) findDoors() {
	clear(w.doors)
	w.stats.Doors, w.stats.OpenDoors = 0, 0
	query := w.arche.Query(arche.All(w.ids.door, w.ids.open))
	for query.Next() {
		number, open := current[Door](&query, w.ids.door).number, current[Open](&query, w.ids.open)
		if int(number) >= len(w.doorIDs) || w.doorIDs[number] != query.Entity() {
			continue // Somebody's own entity, with a Door component to remember one by.
		}
		w.doors[number] = open
		w.stats.Doors++
		if open.IsOpen {
			w.stats.OpenDoors++
		}
	}
}

// SlamDoor shuts a door.
type SlamDoor Door

func (c SlamDoor) apply(w *World) error {
	if w.door(Door(c)) == nil {
		return errors.New("there is no such door")
	}
	w.setOpen(Door(c), false)
	return nil
}

// SlamAll shuts every door.
type SlamAll struct{}

func (SlamAll) apply(w *World) error {
	for number := range w.doors {
		w.setOpen(Door{int32(number)}, false)
	}
	return nil
}

// RemoveDoor takes a door off its hinges, which leaves the doorway clear.
type RemoveDoor Door

func (c RemoveDoor) apply(w *World) error {
	if w.door(Door(c)) == nil {
		return errors.New("there is no such door")
	}
	w.arche.RemoveEntity(w.doorIDs[c.number])
	return nil
}
