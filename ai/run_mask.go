package ai

import "math/bits"

// blockSize agents tick together, one for each bit of a mask.
const blockSize = 64

// A mask is a set of agents within a block. An agent's bit number is its lane.
type mask uint64

func blocksFor(agents int) int { return (agents + blockSize - 1) / blockSize }

// locate returns an agent's block and its bit there.
func locate(agent int) (block int, bit mask) {
	return int(uint(agent) / blockSize), 1 << (uint(agent) % blockSize)
}

// firstLanes is the mask of lanes 0 to n-1.
func firstLanes(n int) mask { return ^mask(0) >> (blockSize - min(n, blockSize)) }

func (m mask) count() int { return bits.OnesCount64(uint64(m)) }

// lane is the lowest lane in m; lowest is its bit, and rest is m without it.
func (m mask) lane() int    { return bits.TrailingZeros64(uint64(m)) }
func (m mask) lowest() mask { return m & -m }
func (m mask) rest() mask   { return m & (m - 1) }

// when is m if ok and empty if not. It compiles without a branch.
func (m mask) when(ok bool) mask {
	if !ok {
		m = 0
	}
	return m
}

// assign sets the bits of m that are in lanes to those of from.
func (m *mask) assign(lanes, from mask) { *m = *m&^lanes | from&lanes }

// statusOf decodes one agent's result from a node's two result masks.
func statusOf(bit, success, running mask) Status {
	status := SuccessIf(success&bit != 0)
	if running&bit != 0 {
		status |= Running
	}
	return status
}
