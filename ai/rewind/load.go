package rewind

import (
	"bytes"
	"io/fs"

	"github.com/porta/porta/ai/files"
)

// Load calls load, such as a btsys.System's, and notes that as an edit. It keeps all that
// load reads, so that a seek finds the trees as they were, whatever has become of their files.
func (h *History) Load(load func(fs.FS, string) error, fsys fs.FS, dir string) error {
	kept := &keptFS{
		source: fsys, names: files.NamesOf(fsys), infos: map[string]answer[fs.FileInfo]{},
		listings: map[string]answer[[]fs.DirEntry]{}, contents: map[string]answer[*bytes.Buffer]{},
	}
	if err := load(kept, dir); err != nil {
		return err
	}
	kept.source = nil
	h.NoteEdit(func() error { return load(kept, dir) })
	return nil
}
