package meter

import "math"

const (
	// One or two long visits could be anything.
	leastLongVisits = 3
	// Stalls are a node's own if pauses would fall on it so often only with this chance.
	coincidence = 1e-3
	// A node that takes most of the time gets most of the pauses, so chance can
	// seldom be ruled out. It is charged if it had every stall, and at least this many.
	leastUnsharedStalls = 10
)

// ownStalls is the time of a node's long visits that is its own and not the
// machine's, and the variance of that.
func (r *Record) ownStalls(n *nodeRecord) (time, variance float64) {
	// Pauses also fall on long visits, so sizes are judged from the smallest up.
	var slow sum // The node's own long visits so far, unweighted.
	allTime := r.laps.time
	for size, long := range n.long {
		seen, stalls := math.Round(long.count), math.Round(max(long.count, r.stalls[size].count))
		if seen >= 1 {
			// If all of these are pauses, this much of the node's own slow work is inside them.
			inside := seen * slow.time / max(slow.time+n.watched, 1) * slow.time / max(slow.count, 1)
			exposure := (n.watched + slow.time + inside) / max(allTime+inside, 1)
			share := ownShare(seen, stalls, min(exposure, 1))
			if long.time/long.weights <= stallFactor*n.usualVisit() {
				share = 1 // Its visits are always about that long.
			}
			own := share*long.time + (1-share)*inside*long.weights/seen
			time += own
			variance += own * own / seen * (1 - seen/max(seen, long.weights))
			slow.add(share*seen, share*long.time*seen/long.weights)
		}
		allTime += r.stalls[size].time
	}
	return time, variance
}

// ownShare is the share of a node's long visits that are not pauses, given all
// the stalls of their size and the chance that a pause would be seen in that node.
func ownShare(seen, stalls, exposure float64) float64 {
	switch {
	case seen == stalls && seen >= leastUnsharedStalls:
		return 1
	case seen < leastLongVisits || chanceOfAtLeast(seen, stalls, exposure) >= coincidence:
		return 0
	}
	pauses := (stalls - seen) * exposure / (1 - exposure) // Going by how many fell elsewhere.
	return max(0, 1-pauses/seen)
}

// chanceOfAtLeast is Chernoff's bound on the chance of so many hits in some tries,
// each with probability p.
func chanceOfAtLeast(hits, tries, p float64) float64 {
	rate := hits / tries
	if rate <= p {
		return 1
	}
	return math.Pow(p/rate, hits) * math.Pow((1-p)/(1-rate), tries-hits)
}
