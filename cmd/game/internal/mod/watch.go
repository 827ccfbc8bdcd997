package mod

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
)

const (
	// Editors save in several moves, and in between a file may be missing, empty
	// or half written. A change counts once the folder has been quiet this long.
	quietTime = 120 * time.Millisecond
	// No mod has this many folders, and systems limit how many can be watched.
	maxFolders = 500
)

// A watcher watches folders rather than files, since a save by rename replaces the file.
type watcher struct {
	dir     string
	events  *fsnotify.Watcher
	settled atomic.Bool
}

func watch(dir string) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s for changes: %w", dir, err)
	}
	whole, err := filepath.Abs(dir)
	if err == nil {
		err = events.Add(whole)
	}
	if err != nil {
		events.Close()
		return nil, fmt.Errorf("cannot watch %s for changes: %w", dir, err)
	}
	w := &watcher{dir: whole, events: events}
	_ = events.Add(filepath.Dir(whole)) // To hear if the mod itself is replaced; it can do without.
	w.addFolders()
	go w.run()
	return w, nil
}

// addFolders watches every folder, the usual ones first. One that has vanished
// or cannot be read is the loader's to report.
func (w *watcher) addFolders() {
	count := 0
	for _, top := range []string{ecs.TreeDir, level.Dir, "."} {
		_ = fs.WalkDir(os.DirFS(w.dir), top, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || !entry.IsDir():
				return nil
			case path != "." && strings.HasPrefix(entry.Name(), ".") || count >= maxFolders:
				return fs.SkipDir
			}
			count++
			_ = w.events.Add(filepath.Join(w.dir, path))
			return nil
		})
	}
}

func (w *watcher) run() {
	quiet := time.NewTimer(quietTime)
	quiet.Stop()
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if w.matters(event) {
				quiet.Reset(quietTime)
			}
		case <-w.events.Errors: // Events were lost, so anything may have changed.
			quiet.Reset(quietTime)
		case <-quiet.C:
			w.addFolders()
			w.settled.Store(true)
		}
	}
}

// matters passes over the mod's neighbours, and writes to such things as a log,
// which would put a reload off for ever.
func (w *watcher) matters(event fsnotify.Event) bool {
	within, err := filepath.Rel(w.dir, event.Name)
	if err != nil || !filepath.IsLocal(within) {
		return false
	}
	kind := strings.ToLower(filepath.Ext(within))
	return kind == ".xml" || kind == level.Extension && filepath.Dir(within) == level.Dir || !event.Has(fsnotify.Write)
}
