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
	// Rival is another window's edit of the same file, which was there first.
	Rival []byte `json:"rival,omitempty"`
}

// KeepDrafts copies unsaved edits to a file after each one, so that they outlast a crash, and
// brings back those that an earlier run left there. A damaged file is set aside,
// and so is the earlier edit of a file that two windows have edited.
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
	var told error
	for _, file := range slices.Sorted(maps.Keys(drafts)) {
		told = errors.Join(told, w.backup.setRivalAside(file, drafts[file].Rival))
		w.backup.own[file] = drafts[file].Edited
		if d := drafts[file]; fs.ValidPath(file) && d.Edited != nil && !bytes.Equal(d.Edited, w.Bytes(file)) {
			w.noteSaved(file, d.Saved)
			s.changes = append(s.changes, w.changeTo(file, d.Edited))
		}
	}
	return errors.Join(w.commit(s), told)
}

func (b *backup) asideFor(rival []byte) string {
	return fmt.Sprintf("%s.%.4x.xml", b.path, sha256.Sum256(rival))
}

func (b *backup) isSetAside(rival []byte) bool {
	_, err := fs.Stat(b.store, b.asideFor(rival))
	return err == nil
}

// setRivalAside returns what to tell the user, if there is a rival and it has not been set aside before.
func (b *backup) setRivalAside(file string, rival []byte) error {
	if rival == nil || b.isSetAside(rival) {
		return nil
	}
	aside := b.asideFor(rival)
	if err := b.store.Write(aside, rival); err != nil {
		return err
	}
	return fmt.Errorf("two windows edited %s; the earlier edit has been set aside as %s", file, b.store.Locate(aside))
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
	w.backup.leaveOnlyOthers(drafts)
	for path, data := range w.drafts {
		drafts[path] = draft{Saved: w.saved[path], Edited: data, Rival: drafts[path].Edited}
	}
	w.backup.own = maps.Clone(w.drafts)
	data, _ := json.Marshal(drafts) // Strings and bytes always marshal.
	w.backup.err = w.backup.store.Write(w.backup.path, data)
}

// leaveOnlyOthers takes this workspace's edits out of some drafts, and leaves another window's as the ones edited.
func (b *backup) leaveOnlyOthers(drafts map[string]draft) {
	for path, d := range drafts {
		switch {
		case !bytes.Equal(d.Edited, b.own[path]):
		case d.Rival == nil || b.isSetAside(d.Rival):
			delete(drafts, path)
		default:
			drafts[path] = draft{Saved: d.Saved, Edited: d.Rival}
		}
	}
}

// BackUp copies the unsaved edits now, and reports whether they will be there at the next start.
func (w *Workspace) BackUp() bool {
	w.backUp()
	return w.backup.store != nil && w.backup.err == nil
}
