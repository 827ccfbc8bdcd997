package edit

import (
	"bytes"
	"fmt"
	"path"
	"strings"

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
	w.undo, w.redo = append(w.undo, s), nil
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

// Put replaces or adds a whole file, as an edit that can be undone.
func (w *Workspace) Put(file string, data []byte) error {
	doc, err := document.Parse(path.Base(file), data)
	if err != nil {
		return err
	}
	if doc.Root.Tag != "root" {
		return fmt.Errorf("%s is not a file of trees: it has no <root>", path.Base(file))
	}
	for known := range w.documents {
		if strings.EqualFold(known, file) {
			file = known
		}
	}
	return w.commit(step{changes: []change{w.changeTo(file, data)}, after: Focus{Tree: w.treeOf(file, doc)}})
}

// treeOf is the tree to show for a file.
func (w *Workspace) treeOf(file string, doc *document.Document) string {
	if main := document.Value(doc.Root, mainAttr); main != "" || len(doc.Trees()) == 0 {
		return main
	}
	if id := document.Value(doc.At(doc.Trees()[0]), "ID"); id != "" {
		return id
	}
	return strings.TrimSuffix(path.Base(file), path.Ext(file))
}

// MainTree is the main tree of [Options.File], or else the first tree, or "".
func (w *Workspace) MainTree() string {
	if doc := w.documents[w.File]; doc != nil {
		return w.treeOf(w.File, doc)
	}
	if len(w.Trees()) == 0 {
		return ""
	}
	return w.Trees()[0]
}
