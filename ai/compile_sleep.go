package ai

import "slices"

// keepsAwake is true of a node of the game's that has promised nothing.
func (k *kind) keepsAwake() bool { return k.agent != nil && !k.steady }

// isPlain is true of a node that only combines masks, and has no work for each agent.
func (p *program) isPlain(index int) bool {
	return p.kinds[index].agent == nil && len(p.bindings[index]) == 0
}

// letsAgentsSleep is false of a tree in which every tick is sure to reach a node that keeps
// its agent awake, or that has no point in sleeping. Such a tree pays nothing for sleep.
func (p *program) letsAgentsSleep() bool {
	someKeepAwake := false
	for i, k := range p.kinds {
		isLeaf := len(p.nodes[i].Children) == 0
		keepsAwake := k.keepsAwake() || isLeaf && slices.ContainsFunc(p.bindings[i], binding.keepsAwake)
		canAnswerAlone := !p.isPlain(i) && (k.category != ControlNode || k.steady)
		if canAnswerAlone && !keepsAwake || hasScript(p.nodes[i].Attrs, failureIf, successIf, skipIf, while) {
			return true
		}
		someKeepAwake = someKeepAwake || keepsAwake
	}
	return !someKeepAwake
}

func (b binding) keepsAwake() bool {
	return b.source != nil && !isScriptAttribute(b.source.attr) && b.source.dependence().keepsAwake
}

// eachUse yields the slots that a script mentions, and whether it writes them there.
func (src *source) eachUse(yield func(s *slot, written bool) bool) {
	for _, mention := range src.Mentions {
		if s := src.slots[mention.Name]; s != nil && !yield(s, mention.Assigns) {
			return
		}
	}
}

func (src *source) dependence() (d dependence) {
	for s, written := range src.eachUse {
		d.add(s, written)
	}
	return d
}
