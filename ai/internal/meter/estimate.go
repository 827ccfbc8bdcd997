package meter

import (
	"math"
	"time"
)

// Estimate is where the thinking time went; see ai.Times.
type Estimate struct {
	Own, Margin      []time.Duration
	Overlap          float64
	Thinking, Paused time.Duration
	Blur             time.Duration
	Settled          bool
}

// Fewer laps are mostly cold caches, and fewer ticks mostly rounding.
const leastLaps, leastTicks = 50, 100

// The standard error of a calibrated ReadCost, as a share of it.
const readCostError = 0.1

// A part is a node's time in nanoseconds, in ordinary laps and in stalls.
type part struct {
	inLaps, inStalls        float64
	variance, stallVariance float64 // Of ordinary visits, and of long ones.
	// Of one or two long visits, which are more likely the machine's, and so are spread over all nodes.
	unowned  float64
	rounding float64 // The part of variance that comes of the clock's ticks.
}

// Estimate works out the nodes' times from a record of this meter.
func (m *Meter) Estimate(r *Record) Estimate {
	parts := make([]part, len(r.nodes))
	for i := range r.nodes {
		parts[i] = r.timedPart(&r.nodes[i], float64(m.quality.Tick), float64(m.quality.ReadCost))
	}
	m.shareOutTheRest(r, parts)
	parts = parts[:len(m.nodes)]

	// Scheduling, fetching agents and reading the clock are spread over the nodes, by their time.
	var inLaps, inStalls float64
	for _, p := range parts {
		inLaps += p.inLaps
		inStalls += p.inStalls
	}
	stalled := r.stalledTime()
	e := Estimate{Overlap: max(1, (r.laps.time+stalled)/max(r.elapsed, 1))}
	lapScale := (r.laps.time + r.scheduling*e.Overlap) / max(inLaps, 1)
	stallScale := min(1, stalled/max(inStalls, 1))
	onTheWall := func(nanoseconds float64) time.Duration { return time.Duration(math.Round(nanoseconds / e.Overlap)) }
	for _, p := range parts {
		own := onTheWall(p.inLaps*lapScale + p.inStalls*stallScale)
		e.Own, e.Margin = append(e.Own, own), append(e.Margin, onTheWall(2*math.Sqrt(p.variance+p.stallVariance)))
		e.Blur = max(e.Blur, onTheWall(2*math.Sqrt(p.variance)))
		e.Thinking += own
	}
	e.Paused = onTheWall(stalled - inStalls*stallScale + r.waiting*e.Overlap)
	e.Settled = r.laps.count >= leastLaps && e.Thinking > 0 && r.laps.time >= leastTicks*float64(m.quality.Tick)
	return e
}

func (r *Record) timedPart(n *nodeRecord, tick, readCost float64) part {
	if n.weights < 1 {
		return part{}
	}
	// The weights only estimate the visits, which are known.
	correction := n.visits / n.weights
	stalls, stallVariance := r.ownStalls(n)
	outliers, noise, unowned := n.outliers.time, 0.0, 0.0
	if n.outliers.count >= leastLongVisits {
		stallVariance += outliers * outliers / n.outliers.count * max(0, 1-n.outliers.count/n.outliers.weights)
		// Even if every visit was timed, another run would have its interrupts elsewhere.
		noise = math.Pow(outliers/n.outliers.weights, 2) * n.outliers.count
	} else if n.outliers.weights >= 1 {
		outliers, unowned = 0, outliers*n.outliers.count/n.outliers.weights
	}
	// Each visit's time had the cost of reading the clock taken off, which is known only so well.
	noise += math.Pow(readCostError*readCost*n.weights, 2)
	mean := n.usualVisit()
	sampling := max(0, n.moments[2]-2*mean*n.moments[1]+mean*mean*n.moments[0])
	// One more tick might have been seen, even by a node that has seen none.
	nextTick := tick * (1 + n.moments[0]/n.weights)
	return part{
		inLaps:   max(0, n.inLaps+outliers) * correction,
		unowned:  unowned,
		inStalls: (max(0, n.inStalls) + stalls) * correction,
		variance: (sampling + noise + max(0, n.rounding) + nextTick*nextTick) * correction * correction,
		rounding: max(0, n.rounding) * correction * correction,

		stallVariance: stallVariance * correction * correction,
	}
}

// shareOutTheRest gives the plain nodes what the timed ones leave of the ordinary
// laps. A plain node's work is its own visits, and calling its children.
func (m *Meter) shareOutTheRest(r *Record, parts []part) {
	rest, variance := r.laps.time-r.reading, 0.0
	for _, p := range parts {
		rest -= p.inLaps + p.unowned
		variance += p.variance - p.rounding // A tick that fell in a node also fell in its lap.
	}
	variance += max(0, rest) * float64(m.quality.Tick)
	work, allWork := make([]float64, len(m.nodes)), 0.0
	for i, n := range m.nodes {
		for _, doer := range [...]int{i, n.Parent} {
			if doer >= 0 && m.nodes[doer].Plain {
				work[doer] += r.nodes[i].visits
				allWork += r.nodes[i].visits
			}
		}
	}
	for i, w := range work {
		if w >= 1 {
			share := w / allWork
			parts[i] = part{inLaps: max(0, rest) * share, variance: variance * share * share}
		}
	}
}
