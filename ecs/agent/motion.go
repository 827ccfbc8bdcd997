package agent

import (
	"github.com/porta/porta/ecs/floor"
)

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
