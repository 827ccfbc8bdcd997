package edit

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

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
			return err
		}
		w.saved[path] = w.drafts[path]
		delete(w.drafts, path)
	}
	if !w.isBuiltIn {
		w.try() // The files may go by other names now.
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
		if w.saved[c.path] = c.after; c.after == nil {
			delete(w.saved, c.path)
		}
	}
	return w.commit(s)
}

// A backup is a file that holds the unsaved edits.
type backup struct {
	store Store
	path  string
	err   error
}

// A draft is an unsaved file, and the saved one that it began as.
type draft struct {
	Saved  []byte `json:"saved"`
	Edited []byte `json:"edited"`
}

// KeepDrafts copies unsaved edits to a file after each one, so that they outlast a crash, and
// brings back those that an earlier run left there. A damaged file is set aside.
func (w *Workspace) KeepDrafts(store Store, path string) error {
	data, err := fs.ReadFile(store, path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("unsaved edits cannot be read from %s: %w", store.Locate(path), err)
	}
	var drafts map[string]draft
	if err == nil && json.Unmarshal(data, &drafts) != nil {
		aside := fmt.Sprintf("%s.damaged-%.4x", path, sha256.Sum256(data))
		if err := store.Write(aside, data); err != nil {
			return err
		}
		w.backup = backup{store: store, path: path}
		w.backUp()
		return fmt.Errorf("the unsaved edits were damaged, and have been set aside as %s", store.Locate(aside))
	}
	w.backup = backup{store: store, path: path}
	var s step
	for _, file := range slices.Sorted(maps.Keys(drafts)) {
		if d := drafts[file]; fs.ValidPath(file) && d.Edited != nil && !bytes.Equal(d.Edited, w.Bytes(file)) {
			if w.saved[file] = d.Saved; d.Saved == nil {
				delete(w.saved, file)
			}
			s.changes = append(s.changes, w.changeTo(file, d.Edited))
		}
	}
	return w.commit(s)
}

func (w *Workspace) backUp() {
	if w.backup.store == nil {
		return
	}
	drafts := map[string]draft{}
	for path, data := range w.drafts {
		drafts[path] = draft{w.saved[path], data}
	}
	data, _ := json.Marshal(drafts) // Strings and bytes always marshal.
	w.backup.err = w.backup.store.Write(w.backup.path, data)
}

// KeepsDrafts reports whether the unsaved edits will be there at the next start.
func (w *Workspace) KeepsDrafts() bool { return w.backup.store != nil && w.backup.err == nil }
