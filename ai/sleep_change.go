package ai

import (
	"slices"
	"unsafe"

	"github.com/porta/porta/ai/internal/script"
)

// A changeWatch compares what a steady node can write, before and after its rule.
// It goes by bytes, since equal bytes are equal values of any type.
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
	agent := script.View{First: f.agents, Stride: w.agentSize}
	if w.agentSize > 0 {
		f.saved = appendLanes(f.saved, agent, quiet)
	}
	for _, c := range w.columns {
		f.saved = appendLanes(append(f.saved, uint64(*c.written(f.block))), c.view(f.first), quiet)
	}

	success, running = w.rule(f, agents)

	changed, saved := f.unsettled, f.saved[start:]
	if w.agentSize > 0 {
		changed, saved = compareLanes(changed, saved, agent, quiet)
	}
	for _, c := range w.columns {
		changed, saved = compareLanes(changed|(mask(saved[0])^*c.written(f.block)), saved[1:], c.view(f.first), quiet)
	}
	if changed != 0 {
		f.keepAwake(w.node, changed)
	}
	f.saved, f.unsettled = f.saved[:start], others
	return success, running
}

// Values are compared in the widest words that their size allows.

func appendLanes(saved []uint64, values script.View, agents mask) []uint64 {
	switch {
	case values.Stride%8 == 0:
		return appendWords[uint64](saved, values, agents)
	case values.Stride%4 == 0:
		return appendWords[uint32](saved, values, agents)
	}
	return appendWords[uint8](saved, values, agents)
}

// compareLanes adds to changed the agents whose values differ from what appendLanes saved, and
// returns what follows those.
func compareLanes(changed mask, saved []uint64, values script.View, agents mask) (mask, []uint64) {
	switch {
	case values.Stride%8 == 0:
		return compareWords[uint64](changed, saved, values, agents)
	case values.Stride%4 == 0:
		return compareWords[uint32](changed, saved, values, agents)
	}
	return compareWords[uint8](changed, saved, values, agents)
}

func wordsAt[W uint8 | uint32 | uint64](values script.View, agents mask) []W {
	return unsafe.Slice((*W)(values.At(agents.lane())), values.Stride/unsafe.Sizeof(W(0)))
}

func appendWords[W uint8 | uint32 | uint64](saved []uint64, values script.View, agents mask) []uint64 {
	for ; agents != 0; agents = agents.rest() {
		for _, word := range wordsAt[W](values, agents) {
			saved = append(saved, uint64(word))
		}
	}
	return saved
}

func compareWords[W uint8 | uint32 | uint64](
	changed mask, saved []uint64, values script.View, agents mask,
) (mask, []uint64) {
	for ; agents != 0; agents = agents.rest() {
		var difference uint64
		words := wordsAt[W](values, agents)
		for i, before := range saved[:len(words)] {
			difference |= before ^ uint64(words[i])
		}
		changed, saved = changed|agents.lowest().when(difference != 0), saved[len(words):]
	}
	return changed, saved
}

const mostWarmed = 6

func (s *sleep) noteCompared(columns []column) {
	for _, c := range columns {
		if len(s.compared) < mostWarmed && !slices.Contains(s.compared, c) {
			s.compared = append(s.compared, c)
		}
	}
}

// warmCompared reads a whole block of narrow columns at once. With few agents awake,
// the processor does not see it coming, and would wait for each column in its turn.
func (s *sleep) warmCompared(f *frame) {
	for _, c := range s.compared {
		if values := c.view(f.first); values.Stride <= 4 {
			warm(unsafe.Slice((*byte)(values.First), blockSize*values.Stride))
		}
	}
}
