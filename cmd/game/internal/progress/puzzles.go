package progress

import (
	"bytes"
	"errors"

	"github.com/porta/porta/ecs/puzzle"
)

// Puzzles is the player's solutions and best scores. They have a store of their
// own, since an older game would drop them when it rewrote the best times.
type Puzzles struct {
	store   Store
	entries map[string]Entry
	unsaved map[string][]byte // Drafts that the store has yet to take.
}

// Entry is what is kept of one puzzle. Trees are bytes, so that they come back exactly, in any encoding.
type Entry struct {
	// Draft is the tree as the player last left it, or nil.
	Draft []byte `json:"draft,omitempty"`
	// Solution is a tree that solved the puzzle, or nil, and Score is its score. It is the
	// latest, unless the one before was as good on every measure and better on one.
	Solution []byte       `json:"solution,omitempty"`
	Score    puzzle.Score `json:"score,omitzero"`
	// Best is the best on each measure, of all solutions.
	Best puzzle.Score `json:"best,omitzero"`
}

// Solved reports whether the puzzle has ever been solved.
func (e Entry) Solved() bool { return e.Solution != nil }

// with takes in the solution of a later entry.
func (e Entry) with(later Entry) Entry {
	if !later.Solved() {
		return e
	}
	if !e.Solved() {
		e.Best = later.Best
	}
	if !e.Solved() || !e.Score.Meets(later.Score) || e.Score == later.Score {
		e.Solution, e.Score = later.Solution, later.Score
	}
	e.Best = e.Best.Best(later.Best)
	return e
}

type savedPuzzles struct {
	Format  int              `json:"format"`
	Entries map[string]Entry `json:"puzzles"`
}

func (s savedPuzzles) format() int { return s.Format }

func (s savedPuzzles) check() error {
	if s.Entries == nil {
		return errors.New(`it lacks "puzzles"`)
	}
	return nil
}

// OpenPuzzles reads what is saved. It always returns a value that can be used; the error is
// something to tell the player.
func OpenPuzzles(store Store) (*Puzzles, error) {
	p := &Puzzles{store, map[string]Entry{}, map[string][]byte{}}
	_, err := p.merge()
	return p, err
}

// Of is what is kept of a puzzle under some mods, which are "" for none.
func (p *Puzzles) Of(mods, name string) Entry { return p.entries[key(mods, name)] }

// SaveDraft keeps the tree that the player is working on, finished or not.
func (p *Puzzles) SaveDraft(mods, name string, xml []byte) error {
	p.unsaved[key(mods, name)] = bytes.Clone(xml)
	writable, err := p.merge() // Another window may have saved since.
	return errors.Join(err, p.save(writable))
}

// Record keeps a tree that has solved a puzzle, as the draft too, and reports whether it sets a best on any measure.
func (p *Puzzles) Record(mods, name string, xml []byte, score puzzle.Score) (isBest bool, err error) {
	k := key(mods, name)
	p.unsaved[k] = bytes.Clone(xml)
	writable, err := p.merge()
	before := p.entries[k]
	p.entries[k] = before.with(Entry{Solution: bytes.Clone(xml), Score: score, Best: score})
	return p.entries[k].Best != before.Best, errors.Join(err, p.save(writable))
}

// merge takes in what the store holds, and reports whether writing over it would lose nothing.
func (p *Puzzles) merge() (writable bool, err error) {
	stored, writable, err := readSaved[savedPuzzles](p.store, "puzzle progress", "solutions")
	for k, theirs := range stored.Entries {
		merged := p.entries[k].with(theirs)
		merged.Draft = theirs.Draft
		p.entries[k] = merged
	}
	for k, draft := range p.unsaved {
		entry := p.entries[k]
		entry.Draft = draft
		p.entries[k] = entry
	}
	return writable, err
}

func (p *Puzzles) save(writable bool) error {
	if !writable {
		return nil // merge has said why.
	}
	err := writeSaved(p.store, "puzzle progress", savedPuzzles{formatVersion, p.entries})
	if err == nil {
		clear(p.unsaved)
	}
	return err
}
