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
)

// A backup is a file that holds the unsaved edits.
type backup struct {
	store Store
	path  string
	err   error
	own   map[string][]byte // The edits in it that are this workspace's. Another window may have some there too.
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
	if damage := json.Unmarshal(data, &drafts); err == nil && damage != nil {
		aside := fmt.Sprintf("%s.damaged-%.4x", path, sha256.Sum256(data))
		if err := store.Write(aside, data); err != nil {
			return err
		}
		w.backup = backup{store: store, path: path}
		w.backUp()
		return fmt.Errorf("the unsaved edits were damaged (%v), and have been set aside as %s",
			damage, store.Locate(aside))
	}
	w.backup = backup{store: store, path: path, own: map[string][]byte{}}
	var s step
	for _, file := range slices.Sorted(maps.Keys(drafts)) {
		w.backup.own[file] = drafts[file].Edited
		if d := drafts[file]; fs.ValidPath(file) && d.Edited != nil && !bytes.Equal(d.Edited, w.Bytes(file)) {
			w.noteSaved(file, d.Saved)
			s.changes = append(s.changes, w.changeTo(file, d.Edited))
		}
	}
	return w.commit(s)
}

func (w *Workspace) backUp() {
	if w.backup.store == nil {
		return
	}
	var drafts map[string]draft
	stored, err := fs.ReadFile(w.backup.store, w.backup.path)
	if err != nil || json.Unmarshal(stored, &drafts) != nil || drafts == nil {
		drafts = map[string]draft{}
	}
	maps.DeleteFunc(drafts, func(path string, d draft) bool { return bytes.Equal(d.Edited, w.backup.own[path]) })
	for path, data := range w.drafts {
		drafts[path] = draft{w.saved[path], data}
	}
	w.backup.own = maps.Clone(w.drafts)
	data, _ := json.Marshal(drafts) // Strings and bytes always marshal.
	w.backup.err = w.backup.store.Write(w.backup.path, data)
}

// BackUp copies the unsaved edits now, and reports whether they will be there at the next start.
func (w *Workspace) BackUp() bool {
	w.backUp()
	return w.backup.store != nil && w.backup.err == nil
}
