package ai

// A restlessness is a frame's account of who may not fall asleep after this tick.
type restlessness struct {
	restless mask
	// unsettled will be restless too, once it is known which node to blame.
	unsettled mask
	waits     [blockSize]wait

	wordsBefore []mask
	saved       []uint64 // A stack of what the nodes that are being ticked may change.
}

// keepAwake notes that a node keeps some agents from falling asleep.
func (f *frame) keepAwake(n *node, agents mask) {
	if f.probe != nil && f.rarity != 0 {
		f.probe.counts[n.index].KeptAwake += int64((agents &^ f.restless).count())
	}
	f.restless |= agents
}

// A block that a budget has kept waiting this long will most likely find that much has changed. Looking
// for who can sleep would take time from the rest, and so is done only in one of so many ticks.
const starvedSteps, ticksBetweenLooks = 6, 8

// sparesLooking has blocks take turns, or one round in so many would be slow for all.
func (b *sleepBlock) sparesLooking(block int) bool {
	b.starvedTicks++
	return (int(b.starvedTicks)+block)%ticksBetweenLooks != 0
}

// tickAwake ticks the agents of a block that are not asleep, and lets those fall asleep that can.
func (m *machine) tickAwake(f *frame, awake mask) {
	// One that has just been woken will most likely do something new, which spares looking.
	b := &m.sleep.blocks[f.block]
	f.restless, f.unsettled = m.watch.followedIn(f.block)|b.slept&^b.asleep, 0
	if m.step-m.lastTicked[f.block] >= starvedSteps && b.sparesLooking(f.block) {
		f.restless = ^mask(0)
	}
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
	b.slept = b.asleep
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
	m.sleep.noteCompared(w.columns)
	if k.steady && k.agent != nil && (k.category != ConditionNode || m.sleep.mode == CheckSleep) {
		w.agentSize = k.agent.Size()
	}
	if m.sleep.mode == CheckSleep {
		return checked(n, w.tick)
	}
	return w.tick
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
