package meter

import "math"

const (
	// The share of the thinking time that timing visits may add. A coarse clock gets
	// more, since it takes many readings to see one tick.
	fineAllowance, coarseAllowance = 0.015, 0.035
	// Slow calls are few, so a node that has them is timed more, for this share of their time.
	slowCallAllowance = 0.06
	// A short run gets this many nanoseconds more, so that it has something to show.
	headStart = 200e3
	// The most nanoseconds that go on noting a reading of the clock. A slow machine is slow at both.
	bookkeeping = 150
	// The share that clocking laps may add.
	lapAllowance  = 0.006
	mostLapBlocks = 64

	// While stalls of some size are unexplained, this share of their time goes on
	// timing more visits, to find whether one node is the cause.
	searchAllowance = 0.3
	// The search begins at the first number of stalls. It ends past the second,
	leastSearchedStalls, mostSearchedStalls = 2, 24
	// once this many have been caught inside timed visits.
	enoughCaught = 6

	// A plan goes by about this many nanoseconds of thinking,
	memory = 1e9
	// and lasts for this many for each node, which makes planning cheap beside it.
	planLife = 50e3

	mostRarity = 20
)

// A claim is a node's part in a plan.
type claim struct {
	reads float64 // What timing all of its recent visits would have taken.
	share float64 // Of the reads allowed.
}

// plan decides how often to time each node, from the recent steps.
func (m *Meter) plan() {
	m.fresh.clear()
	m.addTo(&m.fresh)
	if m.recent.laps.time > memory {
		m.recent.Add(&m.recent, -0.5)
	}
	m.recent.Add(&m.fresh, 1)
	m.recent.Add(&m.planned, -1)
	m.planned, m.fresh = m.fresh, m.planned
	m.nextPlan = m.spent + min(m.spent, planLife*float64(len(m.nodes)))

	readCost := m.readCost()
	if readCost == 0 || m.recent.laps.time <= 0 {
		return
	}
	blockTime := m.recent.laps.time / m.recent.blocks
	m.blocksInLap = int(min(max(1, readCost/lapAllowance/blockTime), mostLapBlocks))
	searched := m.recent.unexplained()
	m.stakeClaims(searched)
	m.setRarities(m.allowance(searched) / readCost)
}

// readCost is all that one reading of the clock adds to a step.
func (m *Meter) readCost() float64 {
	return float64(m.quality.ReadCost + min(m.quality.ReadCost*5/4, bookkeeping))
}

// allowance is the time that timing the recent visits should have taken.
func (m *Meter) allowance(searched [stallSizes]bool) float64 {
	thinking := m.recent.laps.time - min(m.recent.reading, m.recent.laps.time/2)
	allowed := fineAllowance * thinking
	if m.quality.Tick > 10*m.quality.ReadCost {
		allowed = coarseAllowance * thinking
	}
	allowed += headStart
	for size, stalls := range m.recent.stalls {
		if searched[size] {
			allowed += searchAllowance * stalls.time
		}
	}
	for i := range m.recent.nodes {
		own, _ := m.recent.ownStalls(&m.recent.nodes[i])
		allowed += slowCallAllowance * own
	}
	return allowed
}

// unexplained is the sizes of stall that too few samples have fallen on to tell
// whose they are. The shortest are too slight to look into.
func (r *Record) unexplained() (sizes [stallSizes]bool) {
	for size := 1; size < stallSizes; size++ {
		stalls, caught := r.stalls[size].count, 0.0
		for i := range r.nodes {
			caught += r.nodes[i].long[size].count
		}
		sizes[size] = stalls >= leastSearchedStalls && (stalls <= mostSearchedStalls || caught < enoughCaught)
	}
	return sizes
}

// stakeClaims gives a third of the reads to all nodes alike, and the rest by their time.
func (m *Meter) stakeClaims(searched [stallSizes]bool) {
	var visited, total float64
	for i := range m.claims {
		m.claims[i] = claim{}
		if n := &m.recent.nodes[i]; m.rarities[i] != Never && n.visits >= 1 {
			time, _ := m.recent.ownStalls(n)
			time += max(0, n.inLaps+n.inStalls+n.outliers.time)
			for size, long := range n.long {
				if searched[size] {
					time += long.time
				}
			}
			m.claims[i] = claim{reads: 2 * n.visits, share: time}
			visited++
			total += time
		}
	}
	for i := range m.claims {
		m.claims[i].share = 1/(3*visited) + 2*m.claims[i].share/(3*max(total, 1))
	}
}

// setRarities spends as much of some reads as it can. Nodes that are timed on
// every visit leave reads over for the others, so it searches for how much to offer.
func (m *Meter) setRarities(allowed float64) {
	low, high := allowed, 64*allowed
	for range 7 {
		if offer := math.Sqrt(low * high); m.offer(offer) <= allowed {
			low = offer
		} else {
			high = offer
		}
	}
	m.offer(low)
}

// offer gives each node its share of some reads, and returns how many are taken.
func (m *Meter) offer(reads float64) (taken float64) {
	for i, c := range m.claims {
		if m.rarities[i] == Never {
			continue
		}
		rarity := Rarity(0)
		for c.reads > reads*c.share && rarity < mostRarity {
			c.reads /= 2
			rarity++
		}
		m.rarities[i] = rarity
		taken += c.reads
	}
	return taken
}
