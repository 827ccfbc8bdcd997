package meter

import (
	"math/bits"
	"math/rand/v2"
	"time"
)

// Worker is one goroutine's share of a meter. For each stretch of blocks, call
// Begin, then BeginBlock and EndBlock for each, then End.
type Worker struct {
	// Counts is by node, for the engine to add to.
	Counts []Counts

	meter  *Meter
	random rand.PCG
	rarity Rarity // Of this block.
	open   []span // The noticed nodes that are being ticked, outermost first.

	lapBegan  time.Duration
	lapBlocks int
	lapReads  int
	samples   []sample // Of this lap.
	usual     float64  // A block's time, lately.
	laps      int

	record Record
	spent  float64 // In this step.

	_ [64]byte // Keeps other workers off this cache line.
}

// A sample is one timed visit. Its children's visits cut it into stretches.
type sample struct {
	node, stretches int
	time            time.Duration
}

type span struct {
	sample
	timed bool
	since time.Duration
}

// NewWorker returns the share of one more goroutine.
func (m *Meter) NewWorker() *Worker {
	const padding = 2 // Keeps the next allocation off the last cache line.
	w := &Worker{
		meter: m, record: newRecord(len(m.nodes)), random: *rand.NewPCG(uint64(len(m.workers)), 1),
		Counts: make([]Counts, len(m.nodes)+1, len(m.nodes)+1+padding),
		open:   make([]span, 0, 16), samples: make([]sample, 0, 2*len(m.nodes)+mostSamplesInLap),
	}
	m.workers = append(m.workers, w)
	return w
}

// A lap ends early at this many samples, so that holding them allocates nothing.
const mostSamplesInLap = 256

func (w *Worker) now() time.Duration {
	w.lapReads++
	return w.meter.clock.Now()
}

// Begin starts the clock.
func (w *Worker) Begin() { w.lapBegan = w.meter.clock.Now() }

// BeginBlock draws the block's Rarity: 1 half the time, 2 a quarter, and so on.
func (w *Worker) BeginBlock() Rarity {
	w.rarity = Rarity(1 + bits.TrailingZeros64(w.random.Uint64()))
	return w.rarity
}

// EndBlock ends a lap if one is due.
func (w *Worker) EndBlock() {
	w.lapBlocks++
	if w.lapBlocks >= w.meter.blocksInLap || len(w.samples) >= mostSamplesInLap {
		w.endLap()
	}
}

// End stops the clock.
func (w *Worker) End() {
	if w.lapBlocks > 0 {
		w.endLap()
	}
	w.rarity = 0
}

// Enter tells that a node's visit begins. Leave must follow.
func (w *Worker) Enter(node int) {
	s := span{node: node, timed: w.meter.rarities[node] < w.rarity}
	outer := w.timedSpan()
	w.open = append(w.open, s)
	if outer < 0 && !s.timed {
		return
	}
	now := w.now()
	w.open[len(w.open)-1].since = now
	if outer >= 0 {
		w.open[outer].stop(now)
	}
}

// Leave tells that the innermost visit has ended.
func (w *Worker) Leave() {
	s := &w.open[len(w.open)-1]
	w.open = w.open[:len(w.open)-1]
	outer := w.timedSpan()
	if outer < 0 && !s.timed {
		return
	}
	now := w.now()
	if s.timed {
		s.stop(now)
		w.samples = append(w.samples, s.sample)
	}
	if outer >= 0 {
		w.open[outer].since = now
	}
}

// timedSpan is the index of the innermost span if it is timed, and otherwise -1.
func (w *Worker) timedSpan() int {
	if top := len(w.open) - 1; top >= 0 && w.open[top].timed {
		return top
	}
	return -1
}

func (s *span) stop(now time.Duration) {
	s.time += now - s.since
	s.stretches++
}

const (
	// A lap is a stall if it takes this many times as long as usual,
	stallFactor = 4
	// and this much more. Shorter pauses, such as interrupts, are too slight to matter.
	leastStall = 20 * time.Microsecond
	// The usual time of a block is an average over about this many laps.
	usualLaps = 16
)

// longTime is the least that counts as a long visit or a stall. A browser's ticks
// come unevenly, so two can fall in an instant.
func (m *Meter) longTime() float64 { return float64(max(leastStall, m.quality.Tick*5/2)) }

func (w *Worker) endLap() {
	now := w.now()
	took, blocks := float64(now-w.lapBegan), float64(w.lapBlocks)
	limit := stallFactor*w.usual*blocks + w.meter.longTime()
	stalled := took > limit
	if stalled {
		w.record.stalls[sizeOfStall(took)].add(1, took)
	} else {
		w.record.laps.add(1, took)
		w.record.blocks += blocks
		w.record.reading += float64(w.lapReads) * w.meter.readCost()
	}
	for _, s := range w.samples {
		w.note(s, stalled)
	}

	w.laps = min(w.laps+1, usualLaps)
	w.usual += (min(took, limit)/blocks - w.usual) / float64(w.laps)
	w.spent += took
	w.lapBegan, w.lapBlocks, w.lapReads, w.samples = now, 0, 0, w.samples[:0]
}

func (w *Worker) note(s sample, inStall bool) {
	n, quality := &w.record.nodes[s.node], w.meter.quality
	weight, clocked := float64(uint64(1)<<w.meter.rarities[s.node]), float64(s.time)
	own := clocked - float64(s.stretches)*float64(quality.ReadCost)
	n.weights += weight
	switch {
	case inStall && clocked > w.meter.longTime():
		n.long[sizeOfStall(clocked)].add(weight, own)
		return
	case !inStall && n.isOutlier(own) && clocked > 2.5*float64(quality.Tick):
		n.outliers.add(weight, own)
		n.watched += clocked
		return
	case inStall:
		n.inStalls += weight * own
	default:
		n.inLaps += weight * own
		n.watched += clocked
	}
	unseen := weight * (weight - 1)
	n.moments[0] += unseen
	n.moments[1] += unseen * own
	n.moments[2] += unseen * own * own
	n.rounding += weight * float64(quality.Tick) * min(clocked, float64(quality.Tick))
}
