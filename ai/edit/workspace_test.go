package edit

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAnUnfinishedTreeHasFaultsOnItsNodesWhileTheLastGoodOneRuns(t *testing.T) {
	var told []bool
	w, g := open(t, Options{Store: startingFiles(), OnEdit: func(_ string, _ []byte, valid bool) { told = append(told, valid) }})
	must(t, w.Set(find(w, "Sleep"), "msec", "7"))
	good := g.listing(t)
	must(t, w.Wrap(find(w, "Walk"), w.Kind("Repeat")))
	if faults := find(w, "Repeat").Faults; len(faults) != 1 || find(w, "Fallback").Faults != nil || find(w, "Walk").Faults != nil {
		t.Errorf("the faults are %q, of %v", faults, w.Faults())
	}
	must(t, w.Reload())
	if g.listing(t) != good || !strings.Contains(good, `msec="7"`) || contents(t, w, "guard.xml") != guardFile {
		t.Errorf("the game runs\n%s", g.listing(t))
	}
	must(t, w.Set(find(w, "Repeat"), "num_cycles", "2"))
	if !strings.Contains(g.listing(t), "Repeat") || !slices.Equal(told, []bool{true, false, true}) {
		t.Errorf("the host was told %v, and the game runs\n%s", told, g.listing(t))
	}
}

func TestAChangeOutsideIsNotOverwrittenUnasked(t *testing.T) {
	store := startingFiles()
	w, _ := open(t, Options{Store: store})
	theirs := strings.Replace(libFile, "'5'", "'6'", 1)
	must(t, w.Set(find(w, "Sleep"), "msec", "7"))
	must(t, store.Write("lib.xml", []byte(theirs)))
	must(t, w.Reload())
	if _, isConflict := errors.AsType[Conflict](w.Save()); !isConflict || contents(t, store, "lib.xml") != theirs {
		t.Fatalf("the file is now %s", contents(t, store, "lib.xml"))
	}
	must(t, w.Revert("lib.xml"))
	if find(w, "Sleep").Value("msec") != "6" || w.IsUnsaved() {
		t.Errorf("taking theirs gave %s", w.Bytes("lib.xml"))
	}
	w.Undo()
	must(t, w.Save())
	if !strings.Contains(contents(t, store, "lib.xml"), "'7'") {
		t.Errorf("undoing that gave %s", w.Bytes("lib.xml"))
	}

	must(t, store.Write("lib.xml", []byte(theirs)))
	must(t, w.Reload())
	if find(w, "Sleep").Value("msec") != "6" || w.IsUnsaved() {
		t.Errorf("with nothing unsaved, a change outside gave %s", w.Bytes("lib.xml"))
	}
}

func TestUnsavedEditsOutlastTheProgram(t *testing.T) {
	store, state := startingFiles(), Folder(filepath.Join(t.TempDir(), "new"))
	w, _ := open(t, Options{Store: store})
	must(t, w.KeepDrafts(state, "drafts"))
	must(t, w.Set(find(w, "Sleep"), "msec", "7"))
	must(t, store.Write("lib.xml", []byte(libFile+"\n")))

	w, g := open(t, Options{Store: store})
	must(t, w.KeepDrafts(state, "drafts"))
	if !strings.Contains(g.listing(t), `msec="7"`) || len(w.Conflicts()) != 1 {
		t.Errorf("the conflicts are %v, and the game runs\n%s", w.Conflicts(), g.listing(t))
	}

	must(t, state.Write("drafts", []byte("{half")))
	err := w.KeepDrafts(state, "drafts")
	aside, _ := filepath.Glob(state.Locate("drafts.damaged-*"))
	if err == nil || !strings.Contains(err.Error(), "invalid character 'h'") || len(aside) != 1 {
		t.Errorf("a damaged file gave %v, and %v", err, aside)
	}
}

func TestTwoWindowsKeepEachOthersDrafts(t *testing.T) {
	store, state := startingFiles(), InMemory(nil)
	start := func() *Workspace {
		w, _ := open(t, Options{Store: store})
		must(t, w.KeepDrafts(state, "drafts"))
		return w
	}
	one, other := start(), start()
	must(t, one.Set(find(one, "Sleep"), "msec", "7"))
	must(t, other.Delete(find(other, "Walk")))
	must(t, other.Save())
	if unsaved := start().Unsaved(); !slices.Equal(unsaved, []string{"lib.xml"}) {
		t.Errorf("the next start has edits to %v", unsaved)
	}
}

func TestTwoWindowsEditsOfOneFileAreBothKept(t *testing.T) {
	store, state := startingFiles(), InMemory(nil)
	start := func() (*Workspace, error) {
		w, _ := open(t, Options{Store: store})
		return w, w.KeepDrafts(state, "drafts")
	}
	one, _ := start()
	other, _ := start()
	must(t, one.Set(find(one, "Sleep"), "msec", "7"))
	must(t, other.Set(find(other, "Sleep"), "msec", "8"))
	must(t, other.Set(find(other, "Sleep"), "msec", "9"))

	next, told := start()
	aside := next.backup.asideFor(one.Bytes("lib.xml"))
	kept, _ := fs.ReadFile(state, aside)
	if told == nil || !bytes.Equal(kept, one.Bytes("lib.xml")) || !bytes.Equal(next.Bytes("lib.xml"), other.Bytes("lib.xml")) {
		t.Errorf("the user is told %v, and %s has %q", told, aside, kept)
	}
	must(t, next.Save())
	if last, told := start(); told != nil || last.IsUnsaved() {
		t.Errorf("after a save, the user is told %v, with edits to %v", told, last.Unsaved())
	}
}

func TestASaveThatFailsLosesNothing(t *testing.T) {
	inTheWay := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(inTheWay, nil, 0o666))
	w, _ := open(t, Options{Store: Folder(inTheWay), Files: startingFiles()})
	must(t, w.Delete(find(w, "Walk")))
	if err := w.Save(); err == nil || !w.IsUnsaved() {
		t.Errorf("got %v", err)
	}
}

func TestOffersFitThePort(t *testing.T) {
	w, _ := open(t, Options{Store: startingFiles()})
	must(t, w.Add(Beside(find(w, "Walk")), w.Kind("Timeout")))
	for _, test := range [][3]string{
		{"IsOpen", "door", "{target}"},
		{"Timeout", "msec", "{rest} {health}"},
		{"Sleep", "msec", "{@rest} {health}"},
		{"Script", "code", "target rest mood health"},
	} {
		var texts []string
		for _, offer := range w.Offers(find(w, test[0]), test[1]) {
			texts = append(texts, offer.Text)
		}
		if got := strings.Join(texts, " "); got != test[2] {
			t.Errorf("%v: got %s", test, got)
		}
	}
}

func TestASubtreeKeepsItsKeysAndItsFileItsMainTree(t *testing.T) {
	w, _ := open(t, Options{Store: startingFiles()})
	must(t, w.Set(find(w, "IsOpen"), "door", "{_own}"))
	if err := w.Extract(find(w, "Fallback"), "Go"); err == nil {
		t.Error("a key that starts with _ was cut off from its writer")
	}
	w.Undo()
	must(t, w.Extract(find(w, "Fallback"), "Go"))
	if w.Faults() != nil || !strings.Contains(string(w.Bytes("guard.xml")), `main_tree_to_execute="Guard"`) {
		t.Errorf("%v\n%s", w.Faults(), w.Bytes("guard.xml"))
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	store := startingFiles()
	w, _ := open(t, Options{Files: store, File: "guard.xml"})
	stale := find(w, "Walk")
	must(t, store.Write("guard.xml", []byte(guardFile+"\n")))
	must(t, w.Reload())
	for want, err := range map[string]error{
		"cannot be changed here": w.Delete(find(w, "Sleep")),
		"has changed since":      w.Delete(stale),
		"the tree itself":        w.Delete(find(w, "Guard")),
		"is taken":               w.Extract(find(w, "Walk"), "Rest"),
		"cannot hold":            w.Add(Place{find(w, "Walk"), 0}, w.Kind("Walk")),
		"no room":                w.Replace(find(w, "Sequence"), w.Kind("Inverter")),
		"half-written":           w.Put("guard.xml", []byte("<root>")),
		"no <root>":              w.Put("guard.xml", []byte("<svg/>")),
	} {
		if err == nil || !strings.Contains(err.Error(), want) || w.CanUndo() {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestATreeThatCallsItselfCanStillBeShown(t *testing.T) {
	w, _ := open(t, Options{Store: startingFiles()})
	must(t, w.Add(Beside(find(w, "Sleep")), w.Kind("Guard")))
	nodes := w.Outline("Guard").Nodes
	if last := nodes[len(nodes)-1]; last.Kind.ID != "Guard" || w.Faults() == nil {
		t.Errorf("the last node is %s, and the faults are %v", last.Kind.ID, w.Faults())
	}
}
