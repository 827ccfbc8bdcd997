package ai

import (
	"encoding/binary"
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

// wordAt is up to eight bytes of a value, from some offset on.
func wordAt(value unsafe.Pointer, offset, size uintptr) (word uint64) {
	bytes := unsafe.Slice((*byte)(value), size)[offset:]
	switch {
	case len(bytes) >= 8:
		return binary.LittleEndian.Uint64(bytes)
	case len(bytes) == 4:
		return uint64(binary.LittleEndian.Uint32(bytes))
	}
	for _, b := range bytes {
		word = word<<8 | uint64(b)
	}
	return word
}

func appendLanes(saved []uint64, values script.View, agents mask) []uint64 {
	for ; agents != 0; agents = agents.rest() {
		for offset := uintptr(0); offset < values.Stride; offset += 8 {
			saved = append(saved, wordAt(values.At(agents.lane()), offset, values.Stride))
		}
	}
	return saved
}

// compareLanes adds to changed the agents whose values differ from what appendLanes saved, and returns what follows those.
func compareLanes(changed mask, saved []uint64, values script.View, agents mask) (mask, []uint64) {
	for ; agents != 0; agents = agents.rest() {
		var difference uint64
		for offset := uintptr(0); offset < values.Stride; offset, saved = offset+8, saved[1:] {
			difference |= saved[0] ^ wordAt(values.At(agents.lane()), offset, values.Stride)
		}
		changed |= agents.lowest().when(difference != 0)
	}
	return changed, saved
}
