package ai

// choices is the memory of a node whose agents each take its children in an order of their own.
type choices struct {
	node *node
	at   int
}

func newChoices(s *Setup) choices { return choices{s.node, s.words(2 * len(s.node.children))} }

// open returns, for each child, the agents that have tried it and those that are about to.
func (c choices) open(f *frame) (tried, picked []mask) {
	count := len(c.node.children)
	return f.words[c.at:][:count], f.words[c.at+count:][:count]
}

// tick ticks the child that each agent has picked, and returns those agents and their results.
func (c choices) tick(f *frame) (ticked, success, running mask) {
	tried, picked := c.open(f)
	for i, child := range c.node.children {
		succeeded, unfinished := child.tick(f, picked[i])
		tried[i] |= picked[i]
		ticked, success, running = ticked|picked[i], success|succeeded, running|unfinished
	}
	return ticked, success, running
}
