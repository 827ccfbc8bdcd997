package ai

// Turn is one agent's turn in a hook: the key to its ports, its state and its
// random numbers. It is good until the hook returns.
type Turn struct {
	frame *frame
	agent int
}

func (t Turn) bit() mask { return 1 << (uint(t.agent) % blockSize) }

// Index is the agent's place in [Crowd.Agents].
func (t Turn) Index() int { return t.agent }

// Step is the number of steps that the crowd has completed.
func (t Turn) Step() int { return t.frame.machine.step }

// Rand returns a number in [0, 1) from the agent's own generator, so it does not
// depend on other agents or on the number of workers.
func (t Turn) Rand() float64 {
	t.StayAwake()
	state := &t.frame.machine.random[t.agent]
	*state += goldenGamma
	return float64(scramble(*state)>>11) / (1 << 53)
}

// The generator is SplitMix64, whose state is one word an agent: half the size
// of the smallest in math/rand/v2.
const goldenGamma = 0x9e3779b97f4a7c15

func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
