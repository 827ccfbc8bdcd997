package rewind

import (
	"errors"
	"fmt"
	"slices"
	"sort"
)

// A snapshot is the game just after a step, before any change that followed it.
type snapshot struct {
	step, bytes   int
	take, restore func() error
	size          func() int
}

// ErrTooLarge is in the [History.Trouble] of a game of which not even one snapshot fits.
var ErrTooLarge = errors.New("too large to rewind")

// Trouble says why no history is being kept, or is nil. The history tries again now and then.
func (h *History) Trouble() error { return h.trouble }

// Limits are the options, with their defaults filled in.
func (h *History) Limits() Options { return h.options }

// IsFull reports whether the cap on memory, and not that on steps, last made the history drop its oldest steps.
func (h *History) IsFull() bool { return h.isFull }

// Bytes is about how much memory the history holds.
func (h *History) Bytes() int {
	bytes := len(h.journal.changes) * changeBytes
	for _, list := range [...][]*snapshot{h.kept, h.spare} {
		for _, s := range list {
			bytes += s.bytes
		}
	}
	return bytes
}

// Forget drops all history, for when the game has been changed in a way that cannot be noted, as by loading a save.
func (h *History) Forget() {
	h.kept = nil
	h.spare = nil
	h.journal = journal{}
	h.spacing = spacing{}
	h.end = max(h.now, h.options.Recorded)
	h.goal = h.now
	h.isFull = false
	h.trouble = nil
}

// keptBefore is how many snapshots are of steps before one.
func (h *History) keptBefore(step int) int {
	return sort.Search(len(h.kept), func(i int) bool { return h.kept[i].step >= step })
}

func (h *History) estimated() int {
	if h.estimate == nil {
		return 0
	}
	return h.estimate()
}

// keep takes a snapshot if one is due.
func (h *History) keep() {
	var last int
	if len(h.kept) > 0 {
		last = h.kept[len(h.kept)-1].bytes
		if !h.spacing.isDue(h.options.Bytes / max(1, last)) {
			return
		}
	} else if h.trouble != nil && !h.spacing.isRetryDue(h.now, h.estimated()) {
		return
	}
	estimate := h.estimated()
	if estimate > h.options.Bytes {
		h.giveUp(h.tooLarge(estimate))
		return
	}
	s, began := h.makeRoom(max(last, estimate)), h.options.Clock.Now()
	if err := s.take(); err != nil {
		h.giveUp(fmt.Errorf("cannot rewind: %w", err))
		return
	}
	h.spacing.addSnapshot(h.options.Clock.Now() - began)
	s.step, s.bytes = h.now, s.size()
	if s.bytes > h.options.Bytes {
		h.giveUp(h.tooLarge(s.bytes))
		return
	}
	h.kept = append(h.kept, s)
	h.trouble = nil
	h.shrinkTo(h.options.Bytes, 1)
	j := &h.journal
	j.changes = slices.Delete(j.changes, 0, j.from(h.kept[0].step))
}

func (h *History) tooLarge(bytes int) error {
	return fmt.Errorf("%w: a snapshot takes %d MB or more, and the cap is %d MB",
		ErrTooLarge, (bytes+1<<20-1)>>20, h.options.Bytes>>20)
}

func (h *History) giveUp(trouble error) {
	h.Forget()
	h.trouble, h.spacing.failedAt, h.spacing.failedEstimate = trouble, h.now, h.estimated()
}

// makeRoom returns the snapshot to take next, which is an old one if it can be.
func (h *History) makeRoom(bytes int) (s *snapshot) {
	switch {
	case len(h.spare) > 0:
		s, h.spare = h.spare[len(h.spare)-1], slices.Delete(h.spare, len(h.spare)-1, len(h.spare))
	case len(h.kept) > 1 && !h.IsRecording() && h.kept[1].step <= h.now-h.options.Steps:
		s, h.isFull = h.dropOne(), false
	case len(h.kept) > 0 && h.Bytes()+bytes > h.options.Bytes:
		s, h.isFull = h.dropOne(), !h.IsRecording()
	}
	// Memory left by a far larger game would go unused, and uncounted.
	if s == nil || s.bytes > 2*bytes {
		s = h.newSnapshot()
	}
	h.shrinkTo(h.options.Bytes-bytes, 0)
	return s
}

func (h *History) shrinkTo(bytes, leastKept int) {
	if h.Bytes() > bytes {
		h.spare = nil
	}
	for len(h.kept) > leastKept && h.Bytes() > bytes {
		h.dropOne()
		h.isFull = !h.IsRecording()
	}
}

// dropOne takes out the oldest snapshot. A recording keeps its start, and loses the one that leaves the least gap.
func (h *History) dropOne() *snapshot {
	drop := 0
	if h.IsRecording() && len(h.kept) > 1 {
		drop = len(h.kept) - 1
		for i, least := 1, h.now-h.kept[drop-1].step; i < len(h.kept)-1; i++ {
			if gap := h.kept[i+1].step - h.kept[i-1].step; gap < least {
				drop, least = i, gap
			}
		}
	}
	s := h.kept[drop]
	h.kept = slices.Delete(h.kept, drop, drop+1)
	return s
}
