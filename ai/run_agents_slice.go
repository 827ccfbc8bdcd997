package ai

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"unsafe"
)

// sliceAgents are those of Crowd.Agents.
type sliceAgents[A any] struct {
	crowd *Crowd[A]
	// ticking is Agents as the step found it, which a leaf cannot move by appending.
	ticking []A

	lock      sync.Mutex
	newcomers []newcomer[A]
}

type newcomer[A any] struct {
	addedBy int
	agent   A
}

func (s *sliceAgents[A]) count() int                { return len(s.crowd.Agents) }
func (s *sliceAgents[A]) beginStep(int)             { s.ticking = s.crowd.Agents }
func (s *sliceAgents[A]) putBack(*frame)            {}
func (s *sliceAgents[A]) describe(agent int) string { return describe(&s.crowd.Agents[agent], agent) }
func (s *sliceAgents[A]) value(agent int) any       { return s.crowd.Agents[agent] }

const (
	cacheLine = 64
	// Smaller crowds tend to stay in the cache from step to step.
	leastToWarm = 1 << 15
)

func (s *sliceAgents[A]) fetch(f *frame, wanted mask) {
	agents := s.ticking
	if agents == nil { // A halt between steps.
		agents = s.crowd.Agents
	}
	f.agents = unsafe.Pointer(&agents[f.first])
	// Of an agent larger than a line, leaves may read little.
	if size := int(unsafe.Sizeof(agents[0])); len(agents) >= leastToWarm && size <= cacheLine && wanted == ^mask(0) {
		warm(unsafe.Slice((*byte)(f.agents), blockSize*size))
	}
}

// warm reads memory into the cache in one straight run. Leaves reach agents by
// mask, between branches, and would otherwise wait for each line in turn.
// It returns a sum and is not inlined, so that the compiler keeps its reads.
//
//go:noinline
func warm(memory []byte) (sum byte) {
	for i := 0; i < len(memory); i += cacheLine {
		sum += memory[i]
	}
	return sum
}

func (s *sliceAgents[A]) endStep() {
	c := s.crowd
	if len(c.Agents) != len(s.ticking) {
		// The append may have copied the agents partway through their tick.
		appended := c.Agents[min(len(s.ticking), len(c.Agents)):]
		c.Agents = append(s.ticking, appended...)
		c.machine.misuse(errors.New("a leaf changed the length of Crowd.Agents, which is not safe during a tick; " +
			"add agents with Crowd.AddAfterTick, and remove them afterwards with Crowd.RemoveFunc"))
	}
	s.ticking = nil
	if len(s.newcomers) == 0 {
		return
	}
	slices.SortStableFunc(s.newcomers, func(a, b newcomer[A]) int { return cmp.Compare(a.addedBy, b.addedBy) })
	for _, n := range s.newcomers {
		c.Agents = append(c.Agents, n.agent)
	}
	s.newcomers = resized(s.newcomers, 0)
}

// AddAfterTick appends an agent to Agents when the tick ends. It is the one method
// that a leaf may call. New agents come in the order of those that added them, on
// any number of workers. It panics for a crowd with a [Storage].
func (c *Crowd[A]) AddAfterTick(t Turn, agent A) {
	s := c.machine.agents.(*sliceAgents[A])
	t.StayAwake()
	s.lock.Lock()
	defer s.lock.Unlock()
	s.newcomers = append(s.newcomers, newcomer[A]{t.agent, agent})
}
