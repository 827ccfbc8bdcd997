package ecs

import (
	"fmt"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/floor"
)

// Entity is an agent, a door, a key or the ghost.
type Entity = arche.Entity

// Position is where an agent or a door is.
type Position = floor.Point

// Agent is the component that an agent's behaviour tree works on.
type Agent struct {
	Entity Entity
	order  Order
	// door is one that it is known to stand at: what blocks its order, or a wish is about.
	door      Door
	firstDuty uint32 // The doors it minds are World.duties from here,
	duties    uint16 // and this many.
	wing      uint16
	orderedBy errandID
	progress  progress
	wish      wish
}

func (a *Agent) String() string { return fmt.Sprint("agent ", a.Entity.ID()) }

// Motion is an agent's current stretch of walking or working.
type Motion struct {
	// VX and VY are the floor.Length moved each step, and the heading when still.
	VX, VY int16
	left   uint16 // Steps to go.
	gait   gait
	Doing  Activity
}

// Walking reports whether the agent moved in the last step.
func (m Motion) Walking() bool { return m.gait&walking != 0 }

// Velocity is how far the agent goes in a step while it is walking.
func (m Motion) Velocity() floor.Point {
	return floor.Point{X: floor.Length(m.VX), Y: floor.Length(m.VY)}
}

type gait uint8

const (
	still    gait = 0
	walking  gait = 1
	crossing gait = walking | 2 // Through a doorway, which no new order interrupts.
)

// Home is where an agent belongs.
type Home struct {
	At    floor.Point
	route uint16 // Its patrol, as an index into World.patrols.
}

// Open is the state of a door.
type Open struct {
	IsOpen bool
	// Since is the step at which it last opened or shut, or LongAgo.
	Since int32
	// LockedUntil is the first step at which it can be opened.
	LockedUntil int32
}

// LongAgo is a step before any that matters.
const LongAgo = -1 << 20

// Door names a door for good: if the door is removed, it names nothing, even
// after arche has reused the entity. The zero Door is no door. It is also the
// component by which a door entity knows its name.
type Door struct{ number int32 }

func (d Door) String() string { return fmt.Sprint("door ", d.number) }

// Key is a key for locked doors.
type Key struct {
	Hook   floor.Point // Where it goes back to.
	Holder Entity      // Zero while it hangs there.
}

// runs relates an agent to its squad, and so puts a squad in a table of its own.
type runs struct{ arche.Relation }

// seat says where an agent's tree state is kept; see tables.go.
type seat struct{ table, row uint32 }

type componentIDs struct {
	position, agent, motion, home, seat, runs arche.ID
	open, door, key, ghost                    arche.ID
}

func registerComponents(w *arche.World) componentIDs {
	return componentIDs{
		position: arche.ComponentID[Position](w), agent: arche.ComponentID[Agent](w),
		motion: arche.ComponentID[Motion](w), home: arche.ComponentID[Home](w),
		seat: arche.ComponentID[seat](w), runs: arche.ComponentID[runs](w),
		open: arche.ComponentID[Open](w), door: arche.ComponentID[Door](w),
		key: arche.ComponentID[Key](w), ghost: arche.ComponentID[Ghost](w),
	}
}

// ofAgent is the components that make an entity an agent.
func (ids componentIDs) ofAgent() []arche.ID {
	return []arche.ID{ids.position, ids.agent, ids.motion, ids.home, ids.seat, ids.runs}
}
