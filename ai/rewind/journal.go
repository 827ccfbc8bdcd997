package rewind

import (
	"fmt"
	"slices"
	"sort"
)

// A journal is the changes from outside, in the order they were made.
type journal struct {
	changes []change
	edit    change // The latest, if its redo is set.
	editCut bool   // It went with a future that was cut off.
}

type change struct {
	step int // It came after this one.
	redo func() error
}

// changeBytes is a guess at a change with its closure.
const changeBytes = 64

// from is the index of the first change after a step.
func (j *journal) from(step int) int {
	return sort.Search(len(j.changes), func(i int) bool { return j.changes[i].step >= step })
}

// Note records a change that has just been made from outside the game's step. redo must make it again.
// In the past, it cuts off the future. Notes made while the history repeats something are ignored.
func (h *History) Note(redo func() error) {
	if h.takesNotes() {
		h.Cut()
		h.journal.changes = append(h.journal.changes, change{h.now, redo})
	}
}

func (h *History) takesNotes() bool { return !h.ignoresNotes && !h.IsRecording() && len(h.kept) > 0 }

// NoteEdit is [History.Note] for a change that should outlast a rewind, such as new trees. A seek shows the
// past as it was, but running on from before the latest edit makes that edit at once, and cuts off the future.
func (h *History) NoteEdit(redo func() error) {
	if h.takesNotes() {
		h.Note(redo)
		h.journal.edit, h.journal.editCut = change{h.now, redo}, false
	}
}

// IsBeforeEdit reports whether the game lacks the latest edit.
func (h *History) IsBeforeEdit() bool {
	j := &h.journal
	return j.edit.redo != nil && (j.editCut || h.IsPast() && h.now <= j.edit.step)
}

func (h *History) catchUpOnEdit() error {
	if !h.IsBeforeEdit() {
		return nil
	}
	redo := h.journal.edit.redo
	h.Cut()
	h.journal.edit, h.ignoresNotes = change{}, true
	err := redo()
	h.ignoresNotes = false
	if err != nil {
		return fmt.Errorf("the latest edit does not fit step %d, so the game runs on without it: %w", h.now, err)
	}
	h.NoteEdit(redo)
	return nil
}

// Cut drops the steps after this one, which makes it the present. It ends a seek where that has got to.
func (h *History) Cut() {
	if !h.IsPast() || h.IsRecording() {
		return
	}
	j := &h.journal
	j.editCut = h.IsBeforeEdit()
	j.changes = slices.Delete(j.changes, j.from(h.now), len(j.changes))
	later := h.keptBefore(h.now + 1)
	h.spare = append(h.spare, h.kept[later:]...)
	h.kept = slices.Delete(h.kept, later, len(h.kept))
	h.end, h.goal = h.now, h.now
	h.spacing.restartAt(h.now - h.kept[later-1].step)
}

// NextChange is the first step, from some step on, that a change followed.
func (h *History) NextChange(from int) (step int, ok bool) {
	if i := h.journal.from(from); i < len(h.journal.changes) {
		return h.journal.changes[i].step, true
	}
	return 0, false
}

// redoChanges makes those that followed this step.
func (h *History) redoChanges() (err error) {
	j := &h.journal
	h.repeating, h.ignoresNotes = true, true
	for _, c := range j.changes[j.from(h.now):j.from(h.now+1)] {
		if failure := c.redo(); failure != nil && err == nil {
			err = fmt.Errorf("a change after step %d could not be made again: %w", h.now, failure)
		}
	}
	h.repeating, h.ignoresNotes = false, false
	return err
}
