package ai

import (
	"unsafe"

	"github.com/porta/porta/ai/internal/script"
)

// A restlessness is a frame's account of who may not fall asleep after this tick.
type restlessness struct {
	restless mask
	// unsettled are on their way there, but have yet to be put down to a node.
	unsettled mask
	waits     [blockSize]wait

	wordsBefore []mask
	saved       []byte // A stack of what the nodes that are being ticked may change.
}

// keepAwake notes that a node keeps some agents from falling asleep.
func (f *frame) keepAwake(n *node, agents mask) {
	if f.probe != nil && f.rarity != 0 {
		f.probe.counts[n.index].KeptAwake += int64((agents &^ f.restless).count())
	}
	f.restless |= agents
}

// tickAwake ticks the agents of a block that are not asleep, and lets those fall asleep that can.
func (m *machine) tickAwake(f *frame, awake mask) {
	f.restless, f.unsettled = m.watch.followedIn(f.block), 0
	for todo := awake; todo != 0; todo = todo.rest() {
		f.waits[todo.lane()%blockSize] = wait{}
	}
	f.wordsBefore = append(f.wordsBefore[:0], f.words...)
	m.tickRoot(f, awake)

	f.wordsBefore[marked] = f.words[marked]
	moved := f.restless | f.unsettled
	for i, word := range f.words[:len(f.wordsBefore)] {
		moved |= word ^ f.wordsBefore[i]
	}
	if m.sleep.mode == CheckSleep {
		awake = m.endCheck(f, awake, moved)
	}
	if quiet := awake &^ moved; quiet != 0 {
		m.fallAsleep(f, quiet)
	}
}

// keepingAwake is for the rule of a node that has promised nothing.
func keepingAwake(n *node, inner rule) rule {
	return func(f *frame, agents mask) (success, running mask) {
		f.keepAwake(n, agents)
		return inner(f, agents)
	}
}

// watchedForSleep puts around a node's rule what tells whether its agents can sleep.
func (m *machine) watchedForSleep(n *node, inner rule) rule {
	k := m.program.kinds[n.index]
	if m.program.isPlain(n.index) || k.keepsAwake() && !m.program.nodes[n.index].HasScriptAttribute() {
		return inner
	}
	w := &changeWatch{node: n, rule: inner, topics: k.topics, columns: append(n.writes, n.state...)}
	if k.steady && k.agent != nil && (k.category != ConditionNode || m.sleep.mode == CheckSleep) {
		w.agentSize = k.agent.Size()
	}
	if m.sleep.mode == CheckSleep {
		return checked(n, w.tick)
	}
	return w.tick
}

// A changeWatch compares what a steady node can write, before and after its rule.
type changeWatch struct {
	node      *node
	rule      rule
	topics    topicSet
	columns   []column
	agentSize uintptr // Zero if it cannot write its agent.
}

func (w *changeWatch) tick(f *frame, agents mask) (success, running mask) {
	quiet, start, others := agents&^f.restless, len(f.saved), f.unsettled
	if quiet == 0 {
		return w.rule(f, agents)
	}
	f.unsettled = 0
	f.waitFor(quiet, w.topics)
	w.save(f, quiet)
	success, running = w.rule(f, agents)
	if changed := f.unsettled | w.changed(f, quiet, f.saved[start:]); changed != 0 {
		f.keepAwake(w.node, changed)
	}
	f.saved, f.unsettled = f.saved[:start], others
	return success, running
}

const maskSize = unsafe.Sizeof(mask(0))

func (w *changeWatch) save(f *frame, agents mask) {
	if w.agentSize > 0 {
		f.saved = appendLanes(f.saved, script.View{First: f.agents, Stride: w.agentSize}, agents)
	}
	for _, c := range w.columns {
		f.saved = append(f.saved, bytesAt(unsafe.Pointer(c.written(f.block)), maskSize)...)
		f.saved = appendLanes(f.saved, c.view(f.first), agents)
	}
}

func (w *changeWatch) changed(f *frame, agents mask, saved []byte) (changed mask) {
	if w.agentSize > 0 {
		changed, saved = compareLanes(saved, script.View{First: f.agents, Stride: w.agentSize}, agents)
	}
	for _, c := range w.columns {
		var written mask
		copy(bytesAt(unsafe.Pointer(&written), maskSize), saved)
		differs, rest := compareLanes(saved[maskSize:], c.view(f.first), agents)
		changed, saved = changed|differs|(written^*c.written(f.block)), rest
	}
	return changed
}

func bytesAt(at unsafe.Pointer, size uintptr) []byte { return unsafe.Slice((*byte)(at), size) }

// appendLanes appends some agents' values as bytes. Equal bytes are equal values, whatever their type.
func appendLanes(saved []byte, values script.View, agents mask) []byte {
	for ; agents != 0; agents = agents.rest() {
		saved = append(saved, bytesAt(values.At(agents.lane()), values.Stride)...)
	}
	return saved
}

// compareLanes finds the values that differ from what appendLanes saved, and returns what follows those.
func compareLanes(saved []byte, values script.View, agents mask) (differs mask, rest []byte) {
	for ; agents != 0; agents, saved = agents.rest(), saved[values.Stride:] {
		differs |= agents.lowest().when(string(saved[:values.Stride]) != string(bytesAt(values.At(agents.lane()), values.Stride)))
	}
	return differs, saved
}

// A dependence is how a script, or a port, depends on more than the agent's own keys.
type dependence struct {
	keepsAwake bool
	topics     topicSet
}

// add takes in a slot that is read or written.
func (d *dependence) add(s *slot, written bool) {
	switch {
	case s.isOwnKey():
	case written:
		d.keepsAwake = true
	case s.field != nil:
		d.keepsAwake, d.topics = d.keepsAwake || !s.field.steady, d.topics|s.field.topics
	default:
		d.topics |= topicsOfName(s.key)
	}
}

// depend notes that some agents are running a code.
func (f *frame) depend(c *code, agents mask) {
	if c.keepsAwake {
		f.keepAwake(c.node, agents)
	}
	f.waitFor(agents, c.topics)
}
