package ecs

import (
	"io/fs"
	"testing/fstest"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/ecs/overlay"
)

// Reload is [World.LoadTrees] as a command. It has the text of each file, by its path.
type Reload map[string]string

func (r Reload) apply(w *World) error {
	// An include may have other capitals than its file, and the folder is there even if it has no file.
	fsys := overlay.FS(files.InMemory(r), fstest.MapFS{TreeDir: {Mode: fs.ModeDir}})
	if library := w.Trees.Library(); library != nil {
		fsys = btxml.WithNames(fsys, library.Name)
	}
	return w.loadTrees(fsys)
}

// LoadTrees reads the XML files in fsys's trees folder, as [btsys.System.Load] does.
func (w *World) LoadTrees(fsys fs.FS) error {
	err := w.loadTrees(fsys)
	if err == nil && !w.journal.stepping {
		w.journal.note(w.Sources())
	}
	return err
}

// Sources is the command that would load the trees that were last loaded. It is only for reading.
func (w *World) Sources() Reload {
	if library := w.Trees.Library(); library != nil {
		return library.Texts
	}
	return nil
}

func (w *World) loadTrees(fsys fs.FS) error {
	if !w.arche.IsLocked() {
		w.catchUp() // Halt hooks may run, and need whole agents.
	}
	return w.Trees.Load(fsys, TreeDir)
}
