package ai

import "unsafe"

const (
	cacheLine = 64
	// Warming is tens of blocks at a time, which fit in a core's own cache.
	warmBlocks = 64
	// Crowds smaller than this tend to stay in the cache from step to step.
	leastToWarm = 1 << 15
)

// warm reads agents into the cache in one straight run. Leaves reach them by
// mask, between branches, and would otherwise wait for each line in turn.
func warm[A any](agents []A) {
	if size := int(unsafe.Sizeof(agents[0])); size <= cacheLine { // Of a larger agent, leaves may read little.
		touch(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(agents))), len(agents)*size))
	}
}

// touch returns a sum and is not inlined, so that the compiler keeps its reads.
//
//go:noinline
func touch(memory []byte) (sum byte) {
	for i := 0; i < len(memory); i += cacheLine {
		sum += memory[i]
	}
	return sum
}
