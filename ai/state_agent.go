package ai

import (
	"errors"
	"io"

	"github.com/porta/porta/ai/save"
)

// SaveAgent is [Crowd.Save] for one agent, without what it shares with others.
func (c *Crowd[A]) SaveAgent(w io.Writer, agent int) error {
	var e save.Encoder
	return save.Write(w, agentKind, &e, c.EncodeAgent(&e, agent))
}

// EncodeAgent is [Crowd.SaveAgent] for a part of a larger file.
func (c *Crowd[A]) EncodeAgent(e *save.Encoder, agent int) *SavedCrowd {
	m := c.at(agent)
	one := m.blankState()
	one.counters = m.counters()
	one.words = make([]mask, m.stride)
	one.lastTicked = []int{m.step}
	one.size, one.random = 1, m.random[agent:][:1]
	block, bit := locate(agent)
	moveLane(one.words, 1, m.blockWords(block), bit)
	columns := one.columns
	m.eachColumn(func(own column) {
		columns[0].resize(1)
		columns[0].move(0, own, agent)
		columns = columns[1:]
	})
	saved := m.encode(e, &one)
	if !c.isStored() {
		saved.Agents = e.Column(save.Slice(c.Agents[agent:][:1]))
	}
	return saved
}

// LoadAgent makes an agent, such as one just appended, what [Crowd.SaveAgent] wrote from any crowd.
// It calls no hook. Its timers have as long to go as they had. After an error nothing has changed.
func (c *Crowd[A]) LoadAgent(r io.Reader, agent int) (Changes, error) {
	one, changes, err := c.read(r, agentKind)
	if err == nil {
		err = c.RestoreAgent(one, agent)
	}
	return changes, err
}

// RestoreAgent is the last part of [Crowd.LoadAgent], for what [Crowd.Decode] has made of [Crowd.EncodeAgent].
func (c *Crowd[A]) RestoreAgent(one *Snapshot[A], agent int) error {
	m, s := c.at(agent), &one.state
	if s.size != 1 || one.tree != c.tree {
		return errors.New("it is not one agent of this crowd's tree")
	}
	block, bit := locate(agent)
	moveLane(m.blockWords(block), bit, s.words, 1)
	m.random[agent] = s.random[0]
	columns := s.columns
	m.eachColumn(func(own column) {
		own.move(agent, columns[0], 0)
		columns = columns[1:]
	})
	for _, deadlines := range m.deadlines {
		deadlines.values[agent] += uint32(m.step - s.step)
	}
	if m.heardUpTo != nil {
		m.heardUpTo.reset(agent)
	}
	copy(c.Agents[min(agent, len(c.Agents)):], one.agents)
	m.wake(agent)
	return nil
}
