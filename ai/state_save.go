package ai

import (
	"io"

	"github.com/porta/porta/ai/save"
)

// SavedCrowd is a crowd as a file has it, for the owner of a [Storage] to put in a file of its own.
type SavedCrowd struct {
	Size           int    `cbor:"size"`
	Step           int    `cbor:"step"`
	Sendings       int    `cbor:"sendings"`
	SharedLead     int    `cbor:"shared_lead"`
	Seed           uint64 `cbor:"seed"`
	StepsPerSecond int    `cbor:"steps_per_second"`

	Nodes []savedNode         `cbor:"nodes"`
	Keys  map[string]savedKey `cbor:"keys"` // By path.
	// The root's last results, a mask for each block.
	Succeeded  *save.Column `cbor:"succeeded"`
	Running    *save.Column `cbor:"running"`
	Random     *save.Column `cbor:"random"`
	LastTicked *save.Column `cbor:"last_ticked"`
	HeardUpTo  *savedCells  `cbor:"heard,omitempty"`

	Agents *save.Column `cbor:"agents,omitempty"`
	Shared *SavedShared `cbor:"shared,omitempty"`
}

type savedNode struct {
	ID     string `cbor:"id"`
	Label  string `cbor:"label"`
	Parent int    `cbor:"parent"`
	// These two are as in an outlineNode.
	Written uint64 `cbor:"written,omitempty"`
	Scope   string `cbor:"scope,omitempty"`
	// The node's fingerprint.
	Contents uint64    `cbor:"contents"`
	Matches  [3]uint64 `cbor:"matches"`

	Running *save.Column   `cbor:"running,omitempty"` // Nil for a condition.
	Memory  []*save.Column `cbor:"memory,omitempty"`
	State   []savedCells   `cbor:"state,omitempty"`
}

type savedKey struct {
	savedCells
	Initial string `cbor:"initial"`
}

type savedCells struct {
	Values *save.Column `cbor:"values"`
	IsSet  *save.Column `cbor:"set"`
}

// The kinds of file.
const crowdKind, agentKind = "crowd", "agent"

// Save writes all that the crowd is: its agents, their running nodes, timers, blackboards, [State] and
// random numbers, and its shared keys and signals. It leaves out the tree, and a [Storage]'s agents.
// The error may name a type that cannot be saved; see package save.
func (c *Crowd[A]) Save(w io.Writer) error {
	var e save.Encoder
	return save.Write(w, crowdKind, &e, c.Encode(&e))
}

// Encode is [Crowd.Save] for a part of a larger file.
func (c *Crowd[A]) Encode(e *save.Encoder) *SavedCrowd {
	m := c.synced()
	live := state{counters: m.counters(), words: m.words, random: m.random, lastTicked: m.lastTicked}
	m.eachColumn(func(c column) { live.columns = append(live.columns, c) })
	saved := m.encode(e, &live)
	if !c.isStored() {
		saved.Agents = e.Column(save.Slice(c.Agents))
	}
	if c.savesShared {
		saved.Shared = m.shared.Encode(e)
	}
	return saved
}

func (c *Crowd[A]) isStored() bool {
	_, isStored := c.machine.agents.(*storedAgents[A])
	return isStored
}

// encode takes a state of the machine's tree.
func (m *machine) encode(e *save.Encoder, s *state) *SavedCrowd {
	masks := make([]mask, blocksFor(s.size))
	word := func(index int) *save.Column {
		for block := range masks {
			masks[block] = s.words[block*m.stride+index]
		}
		return e.Column(save.Slice(masks))
	}
	saved := &SavedCrowd{
		Size: s.size, Step: s.step, Sendings: s.sendings, SharedLead: s.sharedLead, Seed: s.seed,
		StepsPerSecond: m.stepsPerSecond, Keys: map[string]savedKey{},
		Succeeded: word(rootSucceeded), Running: word(rootRunning),
		Random: e.Column(save.Slice(s.random)), LastTicked: e.Column(save.Slice(s.lastTicked)),
	}
	keys, states, heard := m.partsOf(s)
	for i, slot := range m.program.slots {
		saved.Keys[slot.path()] = savedKey{keys[i].encode(e), slot.initialText()}
	}
	for i, o := range m.program.outline() {
		n, node := m.nodes[i], savedNode{
			ID: o.id, Label: o.label, Parent: o.parent, Written: o.written, Scope: o.scope,
			Contents: o.contents, Matches: o.matches,
		}
		if n.word != neverRunning {
			node.Running = word(n.word)
		}
		for memory := range n.words {
			node.Memory = append(node.Memory, word(n.firstWord+memory))
		}
		for _, c := range states[i] {
			node.State = append(node.State, c.encode(e))
		}
		saved.Nodes = append(saved.Nodes, node)
	}
	if heard != nil {
		saved.HeardUpTo = new(heard.encode(e))
	}
	return saved
}

// partsOf sorts a state's columns: by slot, by node, and that of heardUpTo or nil.
func (m *machine) partsOf(s *state) (keys []column, states [][]column, heard column) {
	keys, rest := s.columns[:len(m.blackboard)], s.columns[len(m.blackboard):]
	for _, n := range m.nodes {
		states = append(states, rest[:len(n.state)])
		rest = rest[len(n.state):]
	}
	if len(rest) > 0 {
		heard = rest[0]
	}
	return keys, states, heard
}

// SavedShared is a [Shared] as a file has it.
type SavedShared struct {
	Sendings int                     `cbor:"sendings"`
	Step     int                     `cbor:"step"`
	Settled  int                     `cbor:"settled"`
	Keys     map[string]savedCells   `cbor:"keys"`
	Signals  map[string]*save.Column `cbor:"signals"`
}

// Encode is for the owner of a [Storage].
func (s *Shared) Encode(e *save.Encoder) *SavedShared {
	saved := &SavedShared{s.sendings, s.step, s.settled, map[string]savedCells{}, map[string]*save.Column{}}
	for name := range s.keys {
		if k := s.current(name); k.groups > 0 {
			saved.Keys[name] = k.values.encode(e)
		}
	}
	for name, signal := range s.signals {
		saved.Signals[name] = e.Column(save.Slice(signal.latest))
	}
	return saved
}
