package ecs

import (
	"encoding/binary"
	"fmt"

	"github.com/cespare/xxhash/v2"
)

// Hash digests every agent and door, and the ghost. Runs that agree on it have
// gone the same way.
func (w *World) Hash() string {
	w.refresh()
	digest, buffer := xxhash.New(), []byte(nil)
	write := func(values ...int32) {
		buffer = buffer[:0]
		for _, v := range values {
			buffer = binary.LittleEndian.AppendUint32(buffer, uint32(v))
		}
		_, _ = digest.Write(buffer) // A digest never fails.
	}
	for _, t := range w.tables {
		for row := range t.agents {
			a, at, m := &t.agents[row], t.positions[row], t.motions[row]
			write(int32(a.Entity.ID()), int32(at.X), int32(at.Y), int32(m.VX), int32(m.VY), int32(m.left), int32(m.gait), int32(m.Doing),
				int32(a.order.to.X), int32(a.order.to.Y), a.order.door.number, int32(a.order.amount), int32(a.order.verb),
				int32(a.orderedBy), int32(a.progress), int32(a.firstDuty), int32(t.crowd.Status(row)))
		}
	}
	for number, door := range w.doors {
		switch {
		case door == nil:
		case door.IsOpen:
			write(int32(number), door.Since, door.LockedUntil)
		default:
			write(-int32(number), door.Since, door.LockedUntil)
		}
	}
	if g := w.ghost; g != nil {
		write(int32(g.At.X), int32(g.At.Y), int32(g.Energy), int32(g.BooedAt), int32(g.DazedUntil))
	}
	return fmt.Sprintf("%016x", digest.Sum64())
}
