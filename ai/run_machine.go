package ai

import "sync"

// A machine is a program bound to the state of one crowd. It is the part of a
// Crowd that does not depend on the agent's type.
type machine struct {
	program  *program
	root     *node
	nodes    []*node // By index.
	agents   any     // A *[]A, for the leaves.
	describe func(agent int) string
	warm     func(from, to int)

	size       int
	words      []mask // stride words for each block.
	stride     int
	blackboard []column // By slot.
	state      []column // Timers, counts and users' State.
	random     []uint64
	lastTicked []int // For each block, the step count after its last tick.

	step, stepsPerSecond int
	seed                 uint64 // Advanced for each new agent.

	frames []frame // By worker.
	watch  watch

	faultLock sync.Mutex
	faults    []Fault
}

// The first words of every block.
const (
	neverRunning  = iota // Shared by all conditions; always empty.
	rootSucceeded        // For Crowd.Status.
	marked               // For Crowd.Marked.
	fixedWords
)

// load binds a program to blank running state. It keeps the blackboard columns
// of the old program that still fit.
func (m *machine) load(p *program) {
	m.blackboard = m.inheritBlackboard(p)
	m.program, m.state, m.stride = p, nil, fixedWords
	m.nodes = make([]*node, len(p.nodes))
	m.root = m.bind(0)
	m.words = make([]mask, blocksFor(m.size)*m.stride)
	m.resizeColumns()
	m.frames, m.watch = nil, watch{}
	m.ensureFrames(1)
}

func (m *machine) inheritBlackboard(p *program) []column {
	old := map[string]*slot{}
	if m.program != nil {
		for _, s := range m.program.slots {
			old[s.path()] = s
		}
	}
	columns := make([]column, len(p.slots))
	for i, s := range p.slots {
		if was := old[s.path()]; was != nil && was.typ == s.typ && sameLiteral(was.literal, s.literal) {
			columns[i] = m.blackboard[was.index]
		} else {
			columns[i] = s.typ.newColumn(s.initial)
		}
	}
	return columns
}

func sameLiteral(a, b *Attr) bool {
	return a == b || a != nil && b != nil && a.Value == b.Value
}

func (m *machine) bind(index int) *node {
	info := &m.program.nodes[index]
	n := &node{index: index, children: make([]*node, len(info.Children))}
	m.nodes[index] = n
	s := &Setup{node: n, machine: m, bindings: m.program.bindings[index]}
	if info.Category != ConditionNode {
		n.word = s.words(1)
	}
	n.rule = m.program.kinds[index].setup(s)
	for i, child := range info.Children {
		n.children[i] = m.bind(child)
	}
	return n
}

func (m *machine) ensureFrames(workers int) {
	for len(m.frames) < workers {
		m.frames = append(m.frames, frame{machine: m, probe: m.newProbe()})
	}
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
	m.resizeColumns()
	m.random = resized(m.random, size)
	for i := old; i < size; i++ {
		m.reseed(i)
	}
	m.lastTicked = resized(m.lastTicked, blocksFor(size))
	for block := blocksFor(old); block < len(m.lastTicked); block++ {
		m.lastTicked[block] = m.step
	}
}

func (m *machine) resizeColumns() {
	m.eachColumn(m, func(c, _ column) { c.resize(m.size) })
}

// eachColumn pairs m's columns with those of a machine of the same program.
func (m *machine) eachColumn(other *machine, do func(mine, theirs column)) {
	for i, c := range m.blackboard {
		do(c, other.blackboard[i])
	}
	for i, c := range m.state {
		do(c, other.state[i])
	}
}

func (m *machine) reseed(agent int) {
	m.seed += goldenGamma
	m.random[agent] = scramble(m.seed)
}

func (m *machine) blockWords(block int) []mask { return m.words[block*m.stride:][:m.stride] }

// focus points a worker's frame at a block, and returns the block's agents.
func (m *machine) focus(worker, block int) (*frame, mask) {
	f := &m.frames[worker]
	f.block, f.first, f.words = block, block*blockSize, m.blockWords(block)
	return f, firstLanes(m.size - f.first)
}

// tickBlocks ticks the blocks from ≤ b < to.
func (m *machine) tickBlocks(worker, from, to int) {
	for block := from; block < to; block++ {
		if m.size >= leastToWarm && (block-from)%warmBlocks == 0 {
			m.warm(block*blockSize, min(min(block+warmBlocks, to)*blockSize, m.size))
		}
		f, all := m.focus(worker, block)
		if f.probe != nil {
			f.probe.beginBlock(f)
		}
		f.words[rootSucceeded], _ = m.root.tick(f, all)
		m.lastTicked[block] = m.step + 1
	}
}

// halt interrupts some agents of a block from outside a tick.
func (m *machine) halt(block int, agents mask) {
	f, _ := m.focus(0, block)
	if f.probe != nil {
		f.probe.followed = m.watch.followedIn(block)
	}
	m.root.halt(f, agents)
}

func (m *machine) blank(agent int) {
	block, bit := locate(agent)
	forget(m.blockWords(block), bit)
	m.eachColumn(m, func(c, _ column) { c.reset(agent) })
	m.reseed(agent)
}

func (m *machine) copyAgent(agent int, source *machine, from int) {
	block, bit := locate(agent)
	fromBlock, fromBit := locate(from)
	words := m.blockWords(block)
	for i, word := range source.blockWords(fromBlock) {
		words[i].assign(bit, bit.when(word&fromBit != 0))
	}
	m.eachColumn(source, func(mine, theirs column) { mine.copyFrom(agent, theirs, from) })
	m.random[agent] = source.random[from]
}
