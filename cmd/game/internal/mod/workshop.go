package mod

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/reload"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/overlay"
)

// Workshop is the editor's part in the assets. Only the window has one, so no other command sees the player's own mod.
type Workshop struct {
	*edit.Workspace
	assets  *Assets
	world   func() *ecs.World
	own     edit.Store // Nil if mods were named.
	state   edit.Store // For unsaved edits, and whether the player's own mod is off.
	isOff   bool       // As state has it.
	changed struct {
		version int
		is      bool
	}
}

const switchFile = "my-trees"

// OpenWorkshop has the assets include what is being edited. Edits are saved in the topmost mod, or if there is
// none in own, which is then loaded too. world is the one that edits take effect in.
func (a *Assets) OpenWorkshop(own, state edit.Store, world func() *ecs.World) *Workshop {
	w := &Workshop{assets: a, world: world, state: state}
	store := own
	if a.mods == nil {
		w.own, a.watched = own, reload.Watch(overlay.FS(own, a.FS))
	} else {
		store = a.mods[len(a.mods)-1]
	}
	w.Workspace = edit.New(w, edit.Options{
		Store: store, Files: a.watched, Dir: ecs.TreeDir, BuiltIn: assets.FS(), Name: a.Locate,
	})
	a.workshop = w
	a.readFrom(w.Workspace)
	return w
}

// Resume takes up where the last run left off, in a world that is only for trying the trees. The error is something
// to tell the player. A fault in their own mod leaves the built-in trees running, so that the editor can mend it.
func (w *Workshop) Resume() error {
	world, scratch := w.world, ecs.NewWorld(ecs.Config{Workers: 1})
	w.world = func() *ecs.World { return scratch }
	defer func() { w.world = world; scratch.Close() }()

	if w.own != nil {
		_ = w.RunBuiltIn(true) // They always load, and are what is left running if the next load fails.
	}
	problem := w.RunBuiltIn(false)
	if problem != nil {
		problem = fmt.Errorf("your trees do not load, so the built-in ones are running; F2 edits them:\n%w", problem)
	}
	drafts := fmt.Sprintf("unsaved-%.4x.json", sha256.Sum256([]byte(w.assets.modNames())))
	problem = errors.Join(problem, w.KeepDrafts(w.state, drafts))
	if setting, _ := fs.ReadFile(w.state, switchFile); w.own != nil && string(setting) == "off" {
		w.isOff = true
		return w.RunBuiltIn(true)
	}
	return problem
}

// Leaves implements [edit.Game].
func (w *Workshop) Leaves() []ai.Node { return w.world().Trees.Leaves() }

// Load implements [edit.Game]. The assets already read as the files to load.
func (w *Workshop) Load(fs.FS, string) error { return w.assets.LoadTrees(w.world()) }

// CanSwitchOff is true of the player's own mod. One that was named on the command line is left out there.
func (w *Workshop) CanSwitchOff() bool { return w.own != nil }

// RememberSwitch is for calling each frame, since an edit switches the player's own mod on.
func (w *Workshop) RememberSwitch() error {
	if w.RunsBuiltIn() == w.isOff {
		return nil
	}
	w.isOff = w.RunsBuiltIn()
	if w.isOff {
		return w.state.Write(switchFile, []byte("off"))
	}
	return w.state.Write(switchFile, []byte("on"))
}

// HasChanges reports whether the trees differ from those that the command line asked for.
func (w *Workshop) HasChanges() bool {
	if w.changed.version != w.Version() {
		w.changed.version, w.changed.is = w.Version(), w.IsUnsaved() || w.own != nil && w.differsFromBuiltIn()
	}
	return w.changed.is
}

func (w *Workshop) differsFromBuiltIn() bool {
	for _, file := range w.Paths() {
		if original, _ := fs.ReadFile(assets.FS(), file); !bytes.Equal(original, w.Bytes(file)) {
			return true
		}
	}
	return false
}

// locate finds a file of the player's own mod.
func (w *Workshop) locate(name string) (string, bool) {
	if w == nil || w.own == nil {
		return "", false
	}
	spelt, err := overlay.Find(w.own, name)
	return w.own.Locate(spelt), err == nil
}
