package edit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/files"
)

// readSaved returns nil for a file that is missing or cannot be read; loading reports why.
func (w *Workspace) readSaved(path string) []byte {
	data, err := files.Read(w.Files, path, btxml.MaxBytes+1)
	if err != nil {
		return nil
	}
	return data
}

func (w *Workspace) noteSaved(path string, data []byte) {
	if data == nil {
		delete(w.saved, path)
	} else {
		w.saved[path] = data
	}
}

// IsUnsaved reports whether any edit has not been saved.
func (w *Workspace) IsUnsaved() bool { return w.Store != nil && len(w.drafts) > 0 }

// Unsaved lists the files that have edits to save.
func (w *Workspace) Unsaved() []string { return slices.Sorted(maps.Keys(w.drafts)) }

// Conflict is the files that have unsaved edits, and have been changed outside since those began.
type Conflict []string

func (c Conflict) Error() string { return strings.Join(c, ", ") + " changed outside the editor" }

// Conflicts looks at the saved files.
func (w *Workspace) Conflicts() (paths Conflict) {
	for _, path := range w.Unsaved() {
		if now := w.readSaved(path); !bytes.Equal(now, w.saved[path]) && !bytes.Equal(now, w.drafts[path]) {
			paths = append(paths, path)
		}
	}
	return paths
}

// Save writes the files that have been edited. If there is a [Conflict], it returns that and writes
// nothing; settle it with [Workspace.Overwrite] or [Workspace.Revert].
func (w *Workspace) Save() error {
	if conflict := w.Conflicts(); conflict != nil {
		return conflict
	}
	return w.Overwrite()
}

// Overwrite is Save, whatever has been changed outside.
func (w *Workspace) Overwrite() error {
	if w.Store == nil {
		return errors.New("there is nowhere to save to")
	}
	w.version++
	defer w.backUp()
	if len(w.faults) > 0 && !w.isBuiltIn { // The last good version has to outlast the files that it was read from.
		good := map[string][]byte{}
		for path := range w.drafts {
			if data, err := fs.ReadFile(w.running, path); err == nil {
				good[path] = data
			}
		}
		w.running = layerOf(good, w.running)
	}
	for _, path := range w.Unsaved() {
		if err := w.Store.Write(path, w.drafts[path]); err != nil {
			return fmt.Errorf("%w%s", err, otherWayToSave)
		}
		w.saved[path] = w.drafts[path]
		delete(w.drafts, path)
	}
	if !w.isBuiltIn {
		w.runOrNoteFaults() // The files may go by other names now.
	}
	return nil
}

// Revert drops the edits to some files for what is saved now. It can be undone.
func (w *Workspace) Revert(paths ...string) error {
	var s step
	for _, path := range paths {
		s.changes = append(s.changes, w.changeTo(path, w.readSaved(path)))
	}
	for _, c := range s.changes {
		w.noteSaved(c.path, c.after)
	}
	return w.commit(s)
}
