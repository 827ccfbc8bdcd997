package scene

import (
	"bytes"
	"io/fs"

	"github.com/porta/porta/cmd/game/internal/progress"
)

// This file saves the player's trees, and goes back to them.

// openPuzzles reads what is saved, once. The error is something to tell the player.
func (a *app) openPuzzles() (trouble error) {
	if a.puzzles != nil {
		return nil
	}
	store := a.PuzzleStore
	if a.photo != nil {
		store = noStore{}
	}
	a.puzzles, trouble = progress.OpenPuzzles(store)
	return trouble
}

// noStore is for a screenshot, which must neither depend on the player's trees nor change them.
type noStore struct{}

func (noStore) Read() ([]byte, error)     { return nil, fs.ErrNotExist }
func (noStore) Write([]byte) error        { return nil }
func (noStore) SetAside() (string, error) { return "", nil }

func (s *solving) saved() progress.Entry { return s.app.puzzles.Of(s.mods, s.puzzle.Name) }

func (s *solving) keepDraft(data []byte) {
	s.edited = true
	s.complain(s.app.puzzles.SaveDraft(s.mods, s.puzzle.Name, data))
}

// asideName is what a draft that was set aside is saved under. No puzzle has a slash in its name.
func (s *solving) asideName() string { return s.puzzle.Name + "/aside" }

// draftSetAside is the player's own work from before the tree was last replaced, or nil.
func (s *solving) draftSetAside() []byte { return s.app.puzzles.Of(s.mods, s.asideName()).Draft }

// differsFrom is false of a nil tree.
func (s *solving) differsFrom(tree []byte) bool {
	return tree != nil && !bytes.Equal(tree, s.solution().XML)
}

// replaceTree is an edit like any other, so it can be undone. Undo ends with the screen, so
// a tree that is kept nowhere else is set aside.
func (s *solving) replaceTree(tree []byte) {
	if !s.differsFrom(tree) {
		return
	}
	old := s.solution().XML
	if s.differsFrom(s.puzzle.Starting.XML) && !bytes.Equal(old, s.saved().Solution) {
		s.Notices.Tell(`Your tree is kept, under "Back to my draft".`)
		s.complain(s.app.puzzles.SaveDraft(s.mods, s.asideName(), old))
	}
	s.complain(s.editor.Put(solutionFile, tree))
	s.editor.Show(s.editor.MainTree())
}
