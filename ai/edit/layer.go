package edit

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// A layer is unsaved files over the saved ones.
type layer struct {
	top   Memory
	saved fs.FS
}

func layerOf(drafts map[string][]byte, saved fs.FS) layer { return layer{InMemory(drafts), saved} }

// find ignores capitals, as includes may.
func (l layer) find(name string) (fs.FS, string) {
	if l.top.MapFS[name] != nil {
		return l.top, name
	}
	for _, spelt := range slices.Sorted(maps.Keys(l.top.MapFS)) {
		if strings.EqualFold(spelt, name) {
			return l.top, spelt
		}
	}
	return l.saved, name
}

func (l layer) Open(name string) (fs.File, error) {
	fsys, spelt := l.find(name)
	return fsys.Open(spelt)
}

func (l layer) Stat(name string) (fs.FileInfo, error) { return fs.Stat(l.find(name)) }

func (l layer) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(l.saved, dir)
	added, _ := l.top.ReadDir(path.Clean(dir)) // It need have nothing there.
	for _, entry := range added {
		isNamesake := func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), entry.Name()) }
		if !slices.ContainsFunc(entries, isNamesake) {
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}
