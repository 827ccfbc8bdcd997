package ai

import (
	"slices"
	"sync"

	"github.com/porta/porta/ai/clock"
	"github.com/porta/porta/ai/digest"
	"github.com/porta/porta/ai/internal/meter"
	"github.com/porta/porta/ai/internal/script"
	"github.com/porta/porta/ai/save"
)

// A machine is a program bound to the state of one crowd. It is the part of a
// Crowd that does not depend on the agent's type.
type machine struct {
	program *program
	root    *node
	nodes   []*node // By index.
	agents  agentSource

	size       int
	words      []mask // stride words for each block.
	stride     int
	blackboard []column         // By slot.
	state      []column         // Timers, counts and users' State.
	deadlines  []*cells[uint32] // Those of state that are timers.
	random     []uint64
	lastTicked []int // For each block, the step count after its last tick.

	variables   map[*slot]script.Variable
	workerRooms []interface{ grow(workers int) }
	shared      *Shared
	channels    map[string]*channel
	sharers     []sharer
	sendings    int         // Of shared, when the latest step began.
	heardUpTo   *cells[int] // The same as of each agent's last tick. Nil unless the tree has a signal.
	sharedLead  int         // How far the step count of shared is ahead.

	step, stepsPerSecond int
	seed                 uint64 // Advanced for each new agent.

	frames []frame // By worker.
	sleep  sleep

	watch   watch
	clock   clock.Clock
	meter   *meter.Meter // Nil unless the crowd is watched or measured.
	readers int          // Meters that are open.

	copier save.Copier

	faultLock sync.Mutex
	faults    []Fault
}

// The first words of every block.
const (
	neverRunning  = iota // Shared by all conditions; always empty.
	rootSucceeded        // For Crowd.Status, with the next.
	rootRunning
	marked // For Crowd.Marked.
	fixedWords
)

// load binds a program to a blackboard and to blank running state.
func (m *machine) load(p *program, blackboard []column) {
	m.program, m.blackboard, m.state, m.stride = p, blackboard, nil, fixedWords
	m.variables, m.channels, m.workerRooms, m.sharers = map[*slot]script.Variable{}, map[string]*channel{}, nil, nil
	m.nodes, m.deadlines = make([]*node, len(p.nodes)), nil
	m.sleep = sleep{mode: m.sleep.mode, on: m.sleep.mode != NeverSleep && p.letsAgentsSleep()}
	m.sleep.resize(m.size, len(m.nodes))
	m.root = m.bind(0)
	if len(m.channels) == 0 {
		m.heardUpTo = nil
	}
	m.words = make([]mask, blocksFor(m.size)*m.stride)
}

// bind makes a node and all below it, and lays out what they remember.
func (m *machine) bind(index int) *node {
	info := &m.program.nodes[index]
	n := &node{index: index, canSkip: m.program.canSkip[index], children: make([]*node, len(info.Children))}
	m.nodes[index] = n
	if info.Category != ConditionNode {
		n.word = m.stride
		m.stride++
	}
	n.firstWord = m.stride
	bindPort := func(i int, p port) operand { return m.bindPort(n, p, m.program.bindings[index][i]) }
	n.rule = m.program.kinds[index].build(&Setup{node: n, machine: m, bind: bindPort}, info.Attrs)
	if m.sleep.on {
		n.rule = m.watchedForSleep(n, n.rule)
	}
	m.stride += n.words
	m.state = append(m.state, n.state...)
	for i, child := range info.Children {
		n.children[i] = m.bind(child)
		if n.childSkips != 0 {
			n.children[i].skips, n.children[i].skipsAs = n.childSkips+i, n.skipMeans
		}
	}
	return n
}

// resize makes room for new agents, which start blank, or drops the last ones.
func (m *machine) resize(size int) {
	old := m.size
	if size == old {
		return
	}
	m.size = size
	m.words = resized(m.words, blocksFor(size)*m.stride)
	if block, bit := locate(size); block < blocksFor(size) {
		forget(m.blockWords(block), ^(bit - 1))
	}
	m.eachColumn(func(c column) { c.resize(size) })
	m.sleep.resize(size, len(m.nodes))
	m.random = resized(m.random, size)
	for i := old; i < size; i++ {
		m.reseed(i)
	}
	m.lastTicked = resized(m.lastTicked, blocksFor(size))
	for block := blocksFor(old); block < len(m.lastTicked); block++ {
		m.lastTicked[block] = m.step
	}
}

func (m *machine) eachColumn(do func(column)) {
	for _, c := range m.blackboard {
		do(c)
	}
	for _, c := range m.state {
		do(c)
	}
	if m.heardUpTo != nil {
		do(m.heardUpTo)
	}
}

func (m *machine) reseed(agent int) {
	m.seed += goldenGamma
	m.random[agent] = scramble(m.seed)
}

func (m *machine) blockWords(block int) []mask { return m.words[block*m.stride:][:m.stride] }

// blank gives an agent the state of a new one, and halts nothing.
func (m *machine) blank(agent int) {
	block, bit := locate(agent)
	forget(m.blockWords(block), bit)
	m.eachColumn(func(c column) { c.reset(agent) })
	m.reseed(agent)
	m.wake(agent)
}

// move gives an agent the state of another.
func (m *machine) move(to, from int) {
	block, bit := locate(to)
	fromBlock, fromBit := locate(from)
	moveLane(m.blockWords(block), bit, m.blockWords(fromBlock), fromBit)
	m.eachColumn(func(c column) { c.move(to, c, from) })
	m.random[to] = m.random[from]
	m.wake(to)
	m.noteMove(from, to)
}

func moveLane(to []mask, bit mask, from []mask, fromBit mask) {
	for i, word := range from {
		to[i].assign(bit, bit.when(word&fromBit != 0))
	}
}

// addTo hashes all that decides what agents will do. Marks are the watcher's, and are left out.
func (m *machine) addTo(d *digest.Digest) {
	words := slices.Clone(m.words)
	for block := range blocksFor(m.size) {
		words[block*m.stride+marked] = 0
	}
	for _, part := range []any{m.step, m.seed, words, m.random} {
		d.Add(part)
	}
	m.eachColumn(func(c column) { c.addTo(d) })
	m.shared.AddTo(d)
}
