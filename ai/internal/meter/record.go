package meter

import "math/bits"

// Counts are exact. All but Visits count one agent at one node.
type Counts struct{ Calls, Successes, Running, Halts, Skips, KeptAwake, Visits int64 }

// Add adds other to c, or takes it away if sign is -1.
func (c *Counts) Add(other *Counts, sign int64) {
	c.Calls += sign * other.Calls
	c.Successes += sign * other.Successes
	c.Running += sign * other.Running
	c.Halts += sign * other.Halts
	c.Skips += sign * other.Skips
	c.KeptAwake += sign * other.KeptAwake
	c.Visits += sign * other.Visits
}

// relay adds what a node passes on of one child's results.
func (c *Counts) relay(child *Counts, relay Relay, isLast bool) {
	successes := child.Successes
	failures := child.Calls - child.Successes - child.Running - child.Skips
	if !isLast && relay == Sequence {
		successes = 0
	}
	if !isLast && relay == Fallback {
		failures = 0
	}
	// After a skipped last child, the node was skipped too, or else went through all of them.
	switch {
	case isLast && relay == Sequence:
		c.Calls, successes = c.Calls+c.Skips, successes+child.Skips-c.Skips
	case isLast:
		failures += child.Skips
	}
	c.Calls += successes + failures + child.Running
	c.Successes += successes
	c.Running += child.Running
	c.Visits = max(c.Visits, child.Visits) // Near enough, for sharing out time.
}

// Stalls are told apart by size, so that many short pauses do not mask a few long
// visits: under 0.26 ms, under 2 ms, under 17 ms, and longer.
const stallSizes = 4

func sizeOfStall(nanoseconds float64) int {
	return min(max(0, bits.Len64(uint64(nanoseconds))-16)/3, stallSizes-1)
}

// A sum is how many of something there were, and their time in nanoseconds.
type sum struct{ count, time float64 }

func (s *sum) add(count, time float64) {
	s.count += count
	s.time += time
}

// A Record is what the clock has shown over some steps, in nanoseconds.
type Record struct {
	nodes []nodeRecord // One more than the tree has: the last is for fetching agents.

	laps    sum             // Those that did not stall.
	blocks  float64         // In those laps.
	reading float64         // Of their time, what went on reading the clock.
	stalls  [stallSizes]sum // The other laps.
	elapsed float64         // The time of all laps, counted once where workers overlapped.
	// Time that passed outside all laps.
	scheduling, waiting float64
}

// A nodeRecord sums up the timed visits of one node. Each has a weight: the
// number of visits that it stands for.
type nodeRecord struct {
	visits  float64 // Timed or not.
	weights float64

	inLaps   float64                // Weighted time in ordinary laps,
	inStalls float64                // and in stalls, of visits that were not long themselves.
	long     [stallSizes]longVisits // By the size of their stall.
	outliers longVisits             // Visits that were long for this node, in ordinary laps.
	watched  float64                // Unweighted time in ordinary laps: where a pause would be seen.

	// For the margin of error: the sums of w(w-1) times 1, t and t², for weight w and time t,
	moments [3]float64
	// and the variance that comes of the clock's ticks.
	rounding float64
}

// longVisits are some that took far longer than most. Their time is weighted.
type longVisits struct{ count, weights, time float64 }

func (l *longVisits) add(weight, time float64) {
	l.count++
	l.weights += weight
	l.time += weight * time
}

func (l *longVisits) addAll(other longVisits, factor float64) {
	l.count += factor * other.count
	l.weights += factor * other.weights
	l.time += factor * other.time
}

// usualVisit is the mean time of those that were not long in a stall.
func (n *nodeRecord) usualVisit() float64 {
	weights := n.weights
	for _, long := range n.long {
		weights -= long.weights
	}
	return (n.inLaps + n.inStalls + n.outliers.time) / max(weights, 1)
}

func (n *nodeRecord) isOutlier(time float64) bool {
	const factor, least = 8, 1500 // An interrupt takes a few thousand nanoseconds.
	return time > least && n.inLaps > 0 && time > factor*n.usualVisit()
}

func newRecord(nodes int) Record { return Record{nodes: make([]nodeRecord, nodes+1)} }

// Add adds other to r, times a factor.
func (r *Record) Add(other *Record, factor float64) {
	for i := range other.nodes {
		r.nodes[i].add(&other.nodes[i], factor)
	}
	r.laps.add(factor*other.laps.count, factor*other.laps.time)
	r.blocks += factor * other.blocks
	r.reading += factor * other.reading
	r.elapsed += factor * other.elapsed
	r.scheduling += factor * other.scheduling
	r.waiting += factor * other.waiting
	for size, stalls := range other.stalls {
		r.stalls[size].add(factor*stalls.count, factor*stalls.time)
	}
}

func (r *Record) clear() {
	clear(r.nodes)
	*r = Record{nodes: r.nodes}
}

func (r *Record) stalledTime() (total float64) {
	for _, stalls := range r.stalls {
		total += stalls.time
	}
	return total
}

func (n *nodeRecord) add(other *nodeRecord, factor float64) {
	n.visits += factor * other.visits
	n.weights += factor * other.weights
	n.inLaps += factor * other.inLaps
	n.inStalls += factor * other.inStalls
	n.watched += factor * other.watched
	n.rounding += factor * other.rounding
	n.outliers.addAll(other.outliers, factor)
	for size, long := range other.long {
		n.long[size].addAll(long, factor)
	}
	for i, moment := range other.moments {
		n.moments[i] += factor * moment
	}
}
