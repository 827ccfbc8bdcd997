// Package reload tells a running game when its files have been saved.
//
//	folder := reload.Watch(os.DirFS("trees"))
//	err := trees.Load(folder, ".")
//	…
//	if folder.Changed() { // Each frame.
//		err = trees.Load(folder, ".")
//	}
//
// A failed load leaves the last good trees running, and a save that changes no
// meaning restarts nobody; see ai.Crowd.Reload.
package reload

import (
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"time"

	"github.com/porta/porta/ai/files"
)

// Folder is a file system that remembers what has been read from it, or looked for.
// Use it from one goroutine.
//
// It polls just those files, which needs no goroutine and works for any file
// system, whatever the files are called and however they are replaced.
type Folder struct {
	fsys     fs.FS
	loaded   map[probe]string // How each looked when it was read, or when Changed was last true,
	latest   map[probe]string // and at the last poll.
	nextPoll time.Time
}

// A probe is a look at a file, or at the names in a folder.
type probe struct {
	name    string
	listing bool
}

const (
	// Editors save in several moves, and in between a file may be missing or half
	// written. A change counts once two polls this far apart agree.
	pollInterval = 125 * time.Millisecond
	// With very many files, polls are spaced so as to take one part in this of the time.
	pollShare = 50
)

// Watch returns fsys as a Folder.
func Watch(fsys fs.FS) *Folder { return &Folder{fsys: fsys, loaded: map[probe]string{}} }

// Changed reports whether anything that was read has been saved, added or removed
// since it last reported so. It is cheap enough to call every frame.
func (f *Folder) Changed() bool {
	began := time.Now()
	if began.Before(f.nextPoll) {
		return false
	}
	now := make(map[probe]string, len(f.loaded))
	for p := range f.loaded {
		now[p] = f.look(p)
	}
	changed := !maps.Equal(now, f.loaded) && maps.Equal(now, f.latest)
	if changed {
		f.loaded = maps.Clone(now)
	}
	f.latest, f.nextPoll = now, began.Add(max(pollInterval, pollShare*time.Since(began)))
	return changed
}

func (f *Folder) look(p probe) string {
	if !p.listing {
		info, err := fs.Stat(f.fsys, p.name)
		if err != nil {
			return err.Error()
		}
		if info.IsDir() {
			return "a folder"
		}
		return fmt.Sprint(info.Name(), info.Size(), info.Mode(), info.ModTime().UnixNano())
	}
	entries, err := fs.ReadDir(f.fsys, p.name)
	var names strings.Builder
	for _, entry := range entries {
		if !files.IsTemporary(entry.Name()) {
			names.WriteString(entry.Name() + "/")
		}
	}
	return fmt.Sprint(names.String(), err)
}

// note looks before the reading, so that a save just after it is not missed.
func (f *Folder) note(p probe) {
	if _, known := f.loaded[p]; !known {
		f.loaded[p] = f.look(p)
	}
}

// Open implements [fs.FS].
func (f *Folder) Open(name string) (fs.File, error) {
	f.note(probe{name: name})
	return f.fsys.Open(name)
}

// Stat implements [fs.StatFS].
func (f *Folder) Stat(name string) (fs.FileInfo, error) {
	f.note(probe{name: name})
	return fs.Stat(f.fsys, name)
}

// ReadDir implements [fs.ReadDirFS].
func (f *Folder) ReadDir(name string) ([]fs.DirEntry, error) {
	f.note(probe{name, true})
	return fs.ReadDir(f.fsys, name)
}
