// Package door is the doors: entities with a Position in a doorway and an [Open].
// Start at [Index], which finds them, and see [Draught] for what shuts them.
package door

import (
	"fmt"

	"github.com/porta/porta/ecs/building"
)

// Open is the component that makes an entity a door, and is all of its state.
type Open struct {
	IsOpen bool
	// Since is the step at which it last opened or shut, or step.LongAgo.
	Since int32
	// LockedUntil is the first step at which it can be opened.
	LockedUntil int32
	// Slams is how often Set has shut it.
	Slams int32
}

// Set opens or shuts the door at some step, and reports whether that moved it.
func (o *Open) Set(open bool, now int) bool {
	if o.IsOpen == open {
		return false
	}
	o.IsOpen, o.Since = open, int32(now)
	if !open {
		o.Slams++
	}
	return true
}

// LockedAt reports whether the door is locked at some step.
func (o Open) LockedAt(now int) bool { return int(o.LockedUntil) > now }

// Door names one door in one doorway. Once that door is removed or moved it names
// nothing, whatever is hung there later. The zero Door is no door. It is also the
// component by which a door entity knows its name, which the [Index] fills in.
type Door struct{ id uint32 }

// An id is a doorway in the low bits and, above them, how many doors it has had
// before. That count wraps at 8,192.
const (
	doorwayBits = 19
	doorwayMask = 1<<doorwayBits - 1
)

// Doorway is where the door is, or was.
func (d Door) Doorway() building.Doorway { return building.Doorway(d.id & doorwayMask) }

// Number is all of a Door in one number.
func (d Door) Number() uint32 { return d.id }

// FromNumber is the inverse of [Door.Number].
func FromNumber(number uint32) Door { return Door{number} }

func (d Door) String() string {
	if d == (Door{}) {
		return "no door"
	}
	return fmt.Sprint("door ", d.Doorway())
}

// History is a resource.
type History struct {
	// Opened is how often agents have opened a door.
	Opened int
	hung   []uint16 // By doorway: how many doors it has had.
}

// name returns a Door that has not been used before.
func (h *History) name(d building.Doorway) Door {
	if missing := int(d) + 1 - len(h.hung); missing > 0 {
		h.hung = append(h.hung, make([]uint16, missing)...)
	}
	door := Door{uint32(h.hung[d])<<doorwayBits | uint32(d)}
	h.hung[d]++
	return door
}
