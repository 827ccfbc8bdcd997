package rewind

import (
	"slices"
	"time"
)

const (
	// Snapshots are this many steps apart, unless a seek over so many would take longer than longestSeek.
	usualGap    = 120
	longestSeek = 80 * time.Millisecond
	// They come closer only while those that fit still reach back this far: a minute, at 60 steps a second.
	leastReach = 3600
	// Between two, the steps take at least this many times what a snapshot does, which keeps its share under 5%.
	stepsPerSnapshot = 25
	// A game whose steps cost next to nothing would otherwise never get another.
	widestGap = 1800
	// After a failure, the next try waits this many steps, or for the game to shrink.
	retryGap = 3600
)

// spacing decides when the next snapshot is due.
type spacing struct {
	// The steps since the last snapshot, and their time.
	steps int
	spent time.Duration
	// The least of the latest costs counts, so that one pause of the machine's does not leave a long gap.
	costs []time.Duration

	failedAt, failedEstimate int
}

func (s *spacing) addStep(took time.Duration) { s.steps, s.spent = s.steps+1, s.spent+took }

func (s *spacing) addSnapshot(took time.Duration) {
	const remembered = 3
	s.steps, s.spent = 0, 0
	s.costs = append(slices.Delete(s.costs, 0, max(0, len(s.costs)+1-remembered)), took)
}

// restartAt is for when the last snapshot has become another, some steps ago.
func (s *spacing) restartAt(steps int) {
	s.steps, s.spent = steps, s.spent*time.Duration(steps)/time.Duration(max(1, s.steps))
}

// isDue is given how many snapshots fit in memory.
func (s *spacing) isDue(fit int) bool {
	// Of those that fit, one has only just been taken, and the journal may take another's room.
	wanted := s.steps >= usualGap || s.spent >= longestSeek && s.steps*(fit-2) >= leastReach
	return wanted && s.spent >= stepsPerSnapshot*slices.Min(s.costs) || s.steps >= widestGap
}

func (s *spacing) isRetryDue(now, estimate int) bool {
	return now >= s.failedAt+retryGap || estimate < s.failedEstimate/10*9
}
