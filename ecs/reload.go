package ecs

import (
	"bytes"
	"io"
	"io/fs"
	"testing/fstest"
)

// Reload is [World.LoadTrees] as a command. It has the text of each file, by its path.
type Reload map[string]string

func (r Reload) apply(w *World) error {
	files := fstest.MapFS{TreeDir: {Mode: fs.ModeDir}}
	for path, text := range r {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return w.loadTrees(files)
}

// LoadTrees reads the XML files in fsys's trees folder, as [btsys.System.Load] does.
func (w *World) LoadTrees(fsys fs.FS) error {
	err := w.loadTrees(fsys)
	if err == nil && !w.journal.stepping {
		w.journal.note(w.sources)
	}
	return err
}

// Sources is the command that would load the trees that were last loaded. It is only for reading.
func (w *World) Sources() Reload { return w.sources }

func (w *World) loadTrees(fsys fs.FS) error {
	if !w.arche.IsLocked() {
		w.catchUp() // Halt hooks may run, and need whole agents.
	}
	tap := tappedFS{fsys, map[string]*bytes.Buffer{}}
	if err := w.Trees.Load(tap, TreeDir); err != nil {
		return err
	}
	w.sources = Reload{}
	for path, read := range tap.read {
		if read.Len() > 0 {
			w.sources[path] = read.String()
		}
	}
	return nil
}

// A tappedFS keeps what is read from it. To read the files again could catch an editor's next save.
type tappedFS struct {
	fs.FS
	read map[string]*bytes.Buffer
}

func (t tappedFS) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(t.FS, name) }
func (t tappedFS) Stat(name string) (fs.FileInfo, error)      { return fs.Stat(t.FS, name) }

func (t tappedFS) Open(name string) (fs.File, error) {
	file, err := t.FS.Open(name)
	if err != nil {
		return nil, err
	}
	t.read[name] = &bytes.Buffer{}
	return tappedFile{file, io.TeeReader(file, t.read[name])}, nil
}

type tappedFile struct {
	fs.File
	tee io.Reader
}

func (f tappedFile) Read(into []byte) (int, error) { return f.tee.Read(into) }
