package edit

import (
	"bytes"
	"fmt"
	"path"

	"github.com/porta/porta/ai/edit/document"
)

// A step is what one undo takes back.
type step struct {
	changes       []change
	before, after Focus
}

// A change is to one file. A file that is not there has nil bytes.
type change struct {
	path          string
	before, after []byte
}

// Focus is a node in the outline of a tree.
type Focus struct {
	Tree  string
	Route document.Path // From the top of the outline.
}

// Focus is where the latest edit, undo or redo happened.
func (w *Workspace) Focus() Focus { return w.focus }

func (w *Workspace) changeTo(path string, data []byte) change {
	return change{path, w.Bytes(path), data}
}

// commit takes a step, unless it changes nothing.
func (w *Workspace) commit(s step) error {
	changesAny := false
	for _, c := range s.changes {
		if w.File != "" && c.path != w.File {
			return fmt.Errorf("that is part of %s, which cannot be changed here", path.Base(c.path))
		}
		changesAny = changesAny || !bytes.Equal(c.before, c.after)
	}
	if !changesAny {
		w.focus = s.before
		return nil
	}
	w.undo = append(w.undo, s)
	w.redo = nil
	w.apply(s)
	return nil
}

func (w *Workspace) apply(s step) {
	for _, c := range s.changes {
		w.drafts[c.path] = c.after
		if c.after == nil || bytes.Equal(c.after, w.saved[c.path]) {
			delete(w.drafts, c.path)
		}
	}
	w.focus = s.after
	w.runOrNoteFaults()
	w.backUp()
	for _, c := range s.changes {
		if w.OnEdit != nil {
			w.OnEdit(c.path, w.Bytes(c.path), len(w.faults) == 0)
		}
	}
}

func (s step) reversed() step {
	back := step{before: s.after, after: s.before}
	for _, c := range s.changes {
		back.changes = append(back.changes, change{c.path, c.after, c.before})
	}
	return back
}

// CanUndo reports whether there is anything to undo.
func (w *Workspace) CanUndo() bool { return len(w.undo) > 0 }

// CanRedo reports whether there is anything to redo.
func (w *Workspace) CanRedo() bool { return len(w.redo) > 0 }

// Undo takes back the latest edit, saved or not, if there is one.
func (w *Workspace) Undo() { w.takeBack(&w.undo, &w.redo) }

// Redo takes back the latest Undo, if nothing has been edited since.
func (w *Workspace) Redo() { w.takeBack(&w.redo, &w.undo) }

func (w *Workspace) takeBack(from, to *[]step) {
	if last := len(*from) - 1; last >= 0 {
		back := (*from)[last].reversed()
		*from, *to = (*from)[:last], append(*to, back)
		w.apply(back)
	}
}
