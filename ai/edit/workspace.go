// Package edit changes the trees of a running game, and draws nothing: package panel is its face.
//
//	work := edit.New(trees, edit.Options{Store: edit.Folder("assets"), Dir: "trees"}) // trees is a btsys.System.
//	keeper := work.Outline("Keeper")
//	err := work.Wrap(keeper.Nodes[1], work.Kind("Inverter"))
//
// A [Workspace] gives the game each edit that loads, and otherwise keeps the [Workspace.Faults] while the last good
// version runs. It undoes, saves, and notices what was changed outside. Package document makes the changes to the text.
package edit

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"slices"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/edit/document"
)

// Options say where the trees are.
type Options struct {
	// Store is what is saved to. If it is nil, saving is the host's business, and nothing counts as unsaved.
	Store Store
	// Files is what is read, if that is more than Store: the built-in files under a mod's, say.
	Files fs.FS
	// Dir is the folder of trees, "." by default.
	Dir string
	// File, if set, is the path of the only file that can be changed.
	File string
	// BuiltIn, if set, is the files as the game ships them, which the user can go back to.
	BuiltIn fs.FS
	// Name is what the game's errors call a file, if not its path; see [btxml.WithNames].
	Name func(path string) string
	// OnEdit is told of each file that an edit, an undo or a redo changes. valid means that the game now runs it.
	OnEdit func(path string, data []byte, valid bool)
}

// Workspace is a game's tree files while they are being edited. Use it from the goroutine that steps the game.
type Workspace struct {
	Options
	game Game

	saved     map[string][]byte // As last read or written. A file that is not there has none.
	drafts    map[string][]byte // Those that differ from saved.
	running   fs.FS
	isBuiltIn bool // The user has chosen to run the built-in files.
	faults    diag.Problems

	index             btxml.Index
	documents         map[string]*document.Document // Nil for a file that is not whole XML.
	version, revision int

	undo, redo []step
	focus      Focus
	backup     backup
}

// New reads the files. It takes the game to be running them already; if it is not, call [Workspace.Reload].
func New(game Game, options Options) *Workspace {
	w := &Workspace{Options: options, game: game, saved: map[string][]byte{}, drafts: map[string][]byte{}}
	w.Dir = cmp.Or(w.Dir, ".")
	if w.Files == nil {
		w.Files = w.Store
	}
	if w.Name == nil {
		w.Name = func(path string) string { return path }
	}
	w.running = w.Files
	w.read()
	return w
}

// read finds the files and trees, as they now are.
func (w *Workspace) read() {
	before := w.documents
	w.index = btxml.ReadIndex(layerOf(w.contents(), w.Files), w.Dir)
	w.documents = map[string]*document.Document{}
	for _, path := range w.index.Files() {
		if w.Bytes(path) == nil {
			w.noteSaved(path, w.readSaved(path))
		}
		w.documents[path], _ = document.Parse(path, w.Bytes(path)) // Loading reports it.
	}
	isSame := func(a, b *document.Document) bool {
		return a == b || a != nil && b != nil && bytes.Equal(a.Bytes(), b.Bytes())
	}
	if !maps.EqualFunc(before, w.documents, isSame) {
		w.revision++
	}
	w.version++
}

// contents is every file that has been read, as the editor shows it.
func (w *Workspace) contents() map[string][]byte {
	contents := maps.Clone(w.saved)
	maps.Copy(contents, w.drafts)
	return contents
}

// load gives the game some files. During the load the workspace reads as them.
func (w *Workspace) load(fsys fs.FS) error {
	before := w.running
	w.running = fsys
	err := w.game.Load(btxml.WithNames(fsys, w.Name), w.Dir)
	if err != nil {
		w.running = before
	}
	return err
}

// runOrNoteFaults gives the game the files as they now are.
func (w *Workspace) runOrNoteFaults() {
	w.read()
	w.faults, w.isBuiltIn = nil, false
	w.faults.Merge(w.load(layerOf(w.drafts, w.Files)))
}

// Reload takes in what has been saved outside. A file with unsaved edits keeps them, and [Workspace.Save] will ask.
// The error is for faults that no unsaved edit is to blame for.
func (w *Workspace) Reload() error {
	var outside step
	for _, path := range slices.Sorted(maps.Keys(w.saved)) {
		now := w.readSaved(path)
		if draft := w.drafts[path]; draft != nil && !bytes.Equal(draft, now) {
			continue
		}
		if !bytes.Equal(now, w.Bytes(path)) {
			outside.changes = append(outside.changes, change{path, w.saved[path], now})
		}
		delete(w.drafts, path)
		w.noteSaved(path, now)
	}
	if outside.changes != nil && len(w.undo)+len(w.redo) > 0 { // Or an undo would quietly drop the change too.
		w.undo = append(w.undo, outside)
		w.redo = nil
	}
	if w.isBuiltIn {
		w.read()
		return nil
	}
	w.runOrNoteFaults()
	if len(w.faults) > 0 && len(w.drafts) > 0 {
		return w.load(w.running)
	}
	return w.faults.Err()
}

// RunBuiltIn has the game run the built-in files, or the edited ones again. The next edit does that too.
func (w *Workspace) RunBuiltIn(builtIn bool) error {
	if !builtIn {
		w.runOrNoteFaults()
		return w.faults.Err()
	}
	was := w.isBuiltIn
	w.isBuiltIn = true // The game may ask while it loads.
	err := w.load(w.BuiltIn)
	w.isBuiltIn = was || err == nil
	w.version++
	return err
}

// RunsBuiltIn reports whether [Workspace.RunBuiltIn] is in effect.
func (w *Workspace) RunsBuiltIn() bool { return w.isBuiltIn }

// Bytes is a file as it now is, with or without faults, or nil. Do not change them.
func (w *Workspace) Bytes(path string) []byte {
	if draft := w.drafts[path]; draft != nil {
		return draft
	}
	return w.saved[path]
}

// Faults is why the game is not running the files as they now are, or nil.
func (w *Workspace) Faults() diag.Problems { return w.faults }

// Paths lists the files.
func (w *Workspace) Paths() []string { return slices.Sorted(maps.Keys(w.documents)) }

// Trees lists the IDs of the trees.
func (w *Workspace) Trees() []string { return w.index.IDs() }

// Version changes whenever anything that the workspace tells does.
func (w *Workspace) Version() int { return w.version }

// Revision changes whenever the text of a file does.
func (w *Workspace) Revision() int { return w.revision }
