package rewind

import (
	"io/fs"
	"testing/fstest"
)

// Load calls load, such as a btsys.System's, and notes that as an edit. It keeps a copy of the
// folder, so that a seek finds the trees as they were, whatever has become of their files.
func (h *History) Load(load func(fs.FS, string) error, fsys fs.FS, dir string) error {
	if err := load(fsys, dir); err != nil {
		return err
	}
	kept := fstest.MapFS{}
	err := fs.WalkDir(fsys, dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() && entry.Type() != fs.ModeSymlink {
			return err
		}
		data, err := fs.ReadFile(fsys, path)
		kept[path] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		h.Forget() // The trees have loaded, but the load could not be repeated.
		return nil
	}
	h.NoteEdit(func() error { return load(kept, dir) })
	return nil
}
