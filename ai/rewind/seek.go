package rewind

import "fmt"

// Seek puts the game as it was just after a step, or the nearest that [History.Span] has.
// At the newest step, the changes made since are there too.
func (h *History) Seek(step int) error {
	err := h.Aim(step)
	for err == nil && h.Left() > 0 {
		err = h.Approach()
	}
	return err
}

// Aim begins a seek that [History.Approach] carries on, for spreading one over frames. It always
// leaves the last step to take again if it can, so that the step can be watched.
func (h *History) Aim(step int) error {
	h.Begin()
	if len(h.kept) == 0 {
		return h.trouble
	}
	oldest, newest := h.Span()
	h.goal = min(max(step, oldest), newest)
	h.rewound = h.rewound || h.goal < h.now
	from := h.kept[max(0, h.keptBefore(h.goal)-1)]
	if from.step <= h.now && h.now < h.goal {
		return nil
	}
	if err := from.restore(); err != nil {
		h.goal = h.now
		return fmt.Errorf("cannot go back to step %d: %w", from.step, err)
	}
	h.now = from.step
	return h.arrive()
}

// Left is how many steps a seek has yet to take.
func (h *History) Left() int { return h.goal - h.now }

// Approach takes one step of a seek. The step's own error was told the first time, and is
// dropped. A change that cannot be made again is an error, since the game is then not as it was.
func (h *History) Approach() error {
	if h.Left() == 0 {
		return nil
	}
	changeErr, _ := h.repeat()
	return changeErr
}

func (h *History) repeat() (changeErr, stepErr error) {
	changeErr = h.redoChanges()
	h.repeating, h.ignoresNotes = true, true
	stepErr = h.timed(h.step)
	h.repeating, h.ignoresNotes = false, false
	if h.IsRecording() {
		h.keep()
	}
	return join(changeErr, h.arrive()), stepErr
}

// arrive makes the present whole, with the changes that no step has followed yet.
func (h *History) arrive() error {
	if h.IsPast() {
		return nil
	}
	return h.redoChanges()
}
