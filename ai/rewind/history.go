// Package rewind takes a game back to any recent step. It keeps a snapshot every so often and a journal
// of changes from outside, and reaches the steps between snapshots by taking them again.
//
//	h := rewind.New(rewind.Game[State]{Snapshot: g.snapshot, Restore: g.restore, Step: g.step}, rewind.Options{})
//	err := h.Step()           // In place of the game's step.
//	h.Note(redo)              // After each change from outside, such as the player's.
//	err = h.Seek(h.Now() - 60)
//
// The game must be repeatable: the same snapshot and the same changes give the same steps.
// Give the history to a debug.Debugger or a panel.Panel for a timeline and searches.
package rewind

import (
	"cmp"
	"errors"

	"github.com/porta/porta/ai/clock"
)

// Game is what a history needs of a game whose snapshots are of type S.
type Game[S any] struct {
	// Snapshot should reuse the memory of the S that it is given, which may be the zero S.
	Snapshot, Restore func(*S) error
	Step              func() error
	// Now, if set, is the game's count of steps, which the history's then starts from.
	Now func() int
	// Estimate, if set, is about how many bytes a snapshot would take. One far over the cap is then never tried.
	Estimate func() int
}

// Options are the limits of a history. The zero value is fine.
type Options struct {
	// Bytes caps the memory of the snapshots and the journal. Zero means [DefaultBytes].
	Bytes int
	// Steps caps how far back it reaches. Zero means [DefaultSteps].
	Steps int
	// Recorded, if above zero, is the last step of a recording, whose changes [Game.Step] makes by itself.
	// Every step of it can be sought, Steps does not apply, and notes are ignored.
	Recorded int
	// Clock times steps and snapshots, to space the snapshots. Nil means the system's.
	Clock clock.Clock
}

// The default limits. The steps are ten minutes', at 60 a second.
const (
	DefaultBytes = 256 << 20
	DefaultSteps = 36_000
)

// History is the recent past of one game. It begins just before the first step that it takes.
// Use it from the goroutine that steps the game.
type History struct {
	options      Options
	step         func() error
	count        func() int
	estimate     func() int
	newSnapshot  func() *snapshot
	kept, spare  []*snapshot // kept is in the order of their steps.
	spacing      spacing
	journal      journal
	trouble      error
	isFull       bool
	now, end     int
	goal         int
	repeating    bool
	rewound      bool
	ignoresNotes bool // The history itself is making a change, which the game may note again.
}

// New returns a history that holds nothing yet. *S must tell its size, as ai.Snapshot does.
func New[S any, P interface {
	*S
	Bytes() int
}](game Game[S], options Options) *History {
	options.Bytes, options.Steps = cmp.Or(options.Bytes, DefaultBytes), cmp.Or(options.Steps, DefaultSteps)
	options.Clock = clock.OrSystem(options.Clock)
	h := &History{options: options, step: game.Step, count: game.Now, estimate: game.Estimate, end: options.Recorded}
	h.newSnapshot = func() *snapshot {
		state := new(S)
		return &snapshot{
			take:    func() error { return game.Snapshot(state) },
			restore: func() error { return game.Restore(state) },
			size:    P(state).Bytes,
		}
	}
	return h
}

// Now is the step that the game is at.
func (h *History) Now() int { return h.now }

// Span is the first and last steps that can be sought.
func (h *History) Span() (oldest, newest int) {
	switch {
	case len(h.kept) == 0:
		return h.now, h.now
	case h.IsRecording():
		return h.kept[0].step, h.end
	}
	return max(h.kept[0].step, h.end-h.options.Steps), h.end
}

// IsPast reports whether there are later steps, which running on will repeat.
func (h *History) IsPast() bool { return h.now < h.end }

// IsRecording reports whether the history is of a recording, which cannot be changed.
func (h *History) IsRecording() bool { return h.options.Recorded > 0 }

// IsOver reports whether a recording is at its end, where [History.Step] does nothing.
func (h *History) IsOver() bool { return h.IsRecording() && !h.IsPast() }

// IsRepeating is true during a step or a change that has happened before, so that a game can keep quiet about it.
func (h *History) IsRepeating() bool { return h.repeating }

// WasRewound reports whether the game has ever been sent back to an earlier step.
func (h *History) WasRewound() bool { return h.rewound }

// Step takes the game's next step, and returns its error. In the past that repeats what happened,
// unless an edit has been made since; see [History.NoteEdit].
func (h *History) Step() error { return h.StepWith(h.step) }

// StepWith is [History.Step] with another function for a step that is new. That one
// may make and note changes before it steps the game, as a player's input does.
func (h *History) StepWith(first func() error) error {
	h.Begin()
	if h.IsOver() {
		return nil
	}
	editErr := h.catchUpOnEdit()
	var err error
	if h.IsPast() {
		err = join(h.repeat())
	} else {
		err = h.timed(first)
		h.end = h.now
		h.keep()
	}
	h.goal = h.now
	return join(editErr, err)
}

// Begin starts the history here, unless it has begun. The first step does so by itself.
func (h *History) Begin() {
	if len(h.kept) > 0 {
		return
	}
	if h.count != nil {
		h.now = h.count()
	}
	h.end, h.goal = max(h.now, h.options.Recorded), h.now
	h.keep()
}

func (h *History) timed(step func() error) error {
	began := h.options.Clock.Now()
	err := step()
	h.now++
	if len(h.kept) > 0 && h.now > h.kept[len(h.kept)-1].step {
		h.spacing.addStep(h.options.Clock.Now() - began)
	}
	return err
}

// join leaves a lone error as it is.
func join(a, b error) error {
	if a != nil && b != nil {
		return errors.Join(a, b)
	}
	return cmp.Or(a, b)
}
