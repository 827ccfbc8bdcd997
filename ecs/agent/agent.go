// Package agent is the people of the door world: their components, the leaves that
// their trees are made of, and the systems that move them.
//
// A leaf writes only its own agent. It gives it an [Order], which [MoveSystem]
// carries out step after step, or an [Intent], which a later system grants or not.
// So neither the order of agents nor the number of workers matters.
//
// Start at [Context] for leaves, and at [Population] for how agents come and go.
package agent

import (
	"fmt"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/door"
	"github.com/porta/porta/ecs/floor"
)

// Agent is the component that an agent's leaves are handed. An agent also has a
// Position, a [Motion], a [Home] and a btsys.Tree. Two fit in a cache line, and a
// large crowd's step is mostly the reading of them, so think twice before adding a field.
type Agent struct {
	Entity arche.Entity
	order  Order
	// atDoor is one that it is known to stand at: what blocks its order, or what its intents are about.
	atDoor    door.Door
	duties    uint16 // The doors that it minds, as an index into Duties.Doors.
	wing      uint16
	orderedBy errandID
	progress  progress
	intents   Intent
}

func (a *Agent) String() string { return fmt.Sprint("agent ", a.Entity.ID()) }

// Motion is a component: an agent's current stretch of walking or working.
type Motion struct {
	// VX and VY are the floor.Length moved each step. One who stands has some only while making way for another.
	VX, VY int16
	// placed is a checksum of where the agent was left, to notice when the game moves it.
	placed uint32
	left   uint16 // Steps to go.
	Doing  Activity
	gait   gait
	held   int8 // Turns that it has been held up for or, below zero, pushed about; see bodies.go.

	facingX, facingY int8  // In units of facingUnit.
	spare            uint8 // With no padding, a column is hashed in one piece.
}

const facingUnit = 8

// Walking reports whether the agent is on the move, if only to make way.
func (m Motion) Walking() bool { return m.VX|m.VY != 0 }

// Velocity is how far the agent goes in a step.
func (m Motion) Velocity() floor.Point { return m.stride() }

// Facing is the way that the agent looks. For a walker it is about the velocity that it would like.
func (m Motion) Facing() floor.Point {
	return floor.Point{X: floor.Length(m.facingX), Y: floor.Length(m.facingY)}.Times(facingUnit)
}

// stride is Velocity without the copy.
func (m *Motion) stride() floor.Point {
	return floor.Point{X: floor.Length(m.VX), Y: floor.Length(m.VY)}
}

func (m *Motion) setStride(stride floor.Point) { m.VX, m.VY = int16(stride.X), int16(stride.Y) }

// checksum is odd, so that a zero Motion fits no place.
func checksum(at floor.Point) uint32 { return uint32(at.X)*0x3c6ef362 + uint32(at.Y)*2 + 1 }

type gait uint8

const (
	still    gait = 0
	walking  gait = 1
	queueing gait = 4           // Held up on its way, until it tries again.
	crossing gait = walking | 2 // Through a doorway, which no new order interrupts.
)

// Home is a component: where an agent belongs.
type Home struct {
	At     floor.Point
	patrol uint16 // An index into Duties.Patrols, plus one.
}

// Duties is a resource: the lists of doors and posts that agents are given.
// Many agents share each.
type Duties struct {
	// Doors are lists of indices into the plan of an agent's wing. The first is empty.
	// The next are for spawned agents: each door of the plan, and the one after it.
	Doors   [][]uint16
	Patrols [][]floor.Point
	// Lettered is the doors that a level marks A to Z.
	Lettered [26][]uint16
}

// NewDuties returns the lists for wings that have so many doors.
func NewDuties(doors int) Duties {
	d := Duties{Doors: [][]uint16{nil}}
	for i := range doors {
		pair := []uint16{uint16(i), uint16((i + 1) % doors)}
		d.Doors = append(d.Doors, pair[:min(2, doors)])
	}
	return d
}
