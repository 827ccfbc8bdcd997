package edit

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/porta/porta/ai/edit/document"
)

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

// Open implements [fs.FS]: a workspace reads as the last version of the files that loaded.
func (w *Workspace) Open(name string) (fs.File, error) { return w.running.Open(name) }

// Stat implements [fs.StatFS].
func (w *Workspace) Stat(name string) (fs.FileInfo, error) { return fs.Stat(w.running, name) }

// ReadDir implements [fs.ReadDirFS].
func (w *Workspace) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(w.running, name) }
