package ai

import (
	"fmt"
	"unsafe"
)

// Storage holds a crowd's agents somewhere other than [Crowd.Agents], such as in
// an ECS, and numbers them from 0. It may add agents at the end between ticks. To
// take one out, call [Crowd.Remove], and then move the last one into its place.
// Workers call View and At side by side, for different agents.
type Storage[A any] interface {
	Len() int
	// View returns the agents from first on, if so many lie side by side in memory. Bit i of
	// wanted is set if agent first+i is about to be used. If View returns nil, leaves get
	// copies, which are written back after the block's tick.
	View(first, count int, wanted uint64) []A
	At(index int) *A
}

// An agentSource is where a machine gets the agents that it hands to hooks.
type agentSource interface {
	count() int
	beginStep(workers int)
	// fetch points f.agents at the frame's block, of which at least some agents must be there.
	fetch(f *frame, agents mask)
	putBack(f *frame)
	endStep()
	describe(agent int) string
	value(agent int) any
}

func describe[A any](agent *A, index int) string {
	if named, ok := any(agent).(fmt.Stringer); ok {
		return named.String()
	}
	return fmt.Sprint("agent ", index)
}

// storedAgents are those of a Storage.
type storedAgents[A any] struct {
	Storage[A]
	copies []*blockCopy[A] // By worker.
}

// A blockCopy puts side by side the agents of a block that are not so in their storage.
type blockCopy[A any] struct {
	agents [blockSize]A
	homes  [blockSize]*A
	held   mask
}

func (s *storedAgents[A]) count() int                { return s.Len() }
func (s *storedAgents[A]) endStep()                  {}
func (s *storedAgents[A]) describe(agent int) string { return describe(s.At(agent), agent) }

func (s *storedAgents[A]) value(agent int) any { return *s.At(agent) }

func (s *storedAgents[A]) beginStep(workers int) {
	for len(s.copies) < workers {
		s.copies = append(s.copies, &blockCopy[A]{})
	}
}

func (s *storedAgents[A]) fetch(f *frame, agents mask) {
	count := min(blockSize, f.machine.size-f.first)
	if view := s.View(f.first, count, uint64(agents)); view != nil {
		f.agents = unsafe.Pointer(&view[:count][0])
		return
	}
	c := s.copies[f.worker]
	f.agents, c.held = unsafe.Pointer(&c.agents), agents
	for ; agents != 0; agents = agents.rest() {
		lane := agents.lane()
		c.homes[lane] = s.At(f.first + lane)
		c.agents[lane] = *c.homes[lane]
	}
}

func (s *storedAgents[A]) putBack(f *frame) {
	c := s.copies[f.worker]
	for ; c.held != 0; c.held = c.held.rest() {
		lane := c.held.lane()
		*c.homes[lane] = c.agents[lane]
	}
}
