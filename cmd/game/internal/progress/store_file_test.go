//go:build !js

package progress

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func storeWith(t *testing.T, contents string) fileStore {
	store := fileStore{path: filepath.Join(t.TempDir(), "porta", "progress.json")}
	if err := store.Write([]byte(contents)); err != nil {
		t.Fatal(err)
	}
	return store
}

func TestKeepsTheBestTimeAcrossTwoWindows(t *testing.T) {
	store := fileStore{path: filepath.Join(t.TempDir(), "porta", "progress.json")}
	first, _ := Open(store)
	second, _ := Open(store)
	for _, win := range []struct {
		by     *Progress
		level  string
		took   time.Duration
		isBest bool
	}{{first, "a", 9 * time.Second, true}, {second, "a", 10 * time.Second, false}, {second, "b", time.Second, true},
		{first, "a", 8 * time.Second, true}} {
		if isBest, err := win.by.Record("", win.level, win.took); isBest != win.isBest || err != nil {
			t.Errorf("%s in %v: %v, %v", win.level, win.took, isBest, err)
		}
	}
	later, err := Open(store)
	a, _ := later.Best("", "a")
	b, _ := later.Best("", "b")
	if a != 8*time.Second || b != time.Second || err != nil {
		t.Errorf("reopened with %v and %v, %v", a, b, err)
	}
}

func TestOpensFormat1AsAnEditorSavesIt(t *testing.T) {
	p, err := Open(storeWith(t, "\ufeff{\r\n\t\"format\": 1, \"best_ms\": {\"1-lodge\": 7450}}\r\n"))
	if best, _ := p.Best("", "1-lodge"); best != 7450*time.Millisecond || err != nil {
		t.Error(best, err)
	}
}

func TestADamagedFileIsSetAsideWhole(t *testing.T) {
	for damaged, cause := range map[string]string{
		"":                                     "line 1: unexpected end",
		`{"format": 1, "best_ms": {"a": 1`:     "line 1: unexpected end",
		"{\n\"format\": 1,\n}":                 "line 3: invalid character '}'",
		"null":                                 `lacks "format": 1`,
		`{"format": 1}`:                        `lacks "best_ms"`,
		`{"format": 1, "best_ms": {"a": -5}}`:  "the time of a is -5",
		`{"format": 1, "best_ms": {"a": 7.5}}`: "best_ms.a cannot take this number 7.5",
	} {
		store := storeWith(t, damaged)
		p, err := Open(store)
		if err == nil || !strings.Contains(err.Error(), "set aside") || !strings.Contains(err.Error(), cause) {
			t.Fatalf("%q: %v", damaged, err)
		}
		if _, err := p.Record("", "a", time.Second); err != nil {
			t.Error(err)
		}
		aside, _ := filepath.Glob(filepath.Join(filepath.Dir(store.path), "*damaged*"))
		if kept, _ := os.ReadFile(aside[0]); string(kept) != damaged {
			t.Errorf("%q was kept as %q", damaged, kept)
		}
	}
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	const newer = `{"format": 2, "best_ms": ["something else"]}`
	store := storeWith(t, newer)
	p, _ := Open(store)
	_, err := p.Record("", "a", time.Second)
	if kept, _ := store.Read(); err == nil || string(kept) != newer {
		t.Errorf("got %v, and the file is now %s", err, kept)
	}
}

func TestEachModHasItsOwnBestTimes(t *testing.T) {
	store := fileStore{path: filepath.Join(t.TempDir(), "progress.json")}
	if err := store.Write([]byte(`{"format": 1, "best_ms": {"1-lodge": 7000, "mod/8-shed": 9000}}`)); err != nil {
		t.Fatal(err)
	}
	p, _ := Open(store)
	for mods, took := range map[string]time.Duration{"/a": time.Second, "/b": 5 * time.Second} {
		if isBest, err := p.Record(mods, "8-shed", took); !isBest || err != nil {
			t.Errorf("%s: best %v, %v", mods, isBest, err)
		}
	}
	p, _ = Open(store)
	for mods, want := range map[string]time.Duration{"/a": time.Second, "/b": 5 * time.Second, "/c": 9 * time.Second,
		"": 0} {
		if got, _ := p.Best(mods, "8-shed"); got != want {
			t.Errorf("%q has the best time %v", mods, got)
		}
	}
}

func TestALinkToTheFileStaysALink(t *testing.T) {
	dir := t.TempDir()
	link, target := filepath.Join(dir, "progress.json"), filepath.Join(dir, "synced.json")
	if os.WriteFile(target, []byte("damaged"), 0o666) != nil || os.Symlink(target, link) != nil {
		t.Skip("links cannot be made here")
	}
	p, _ := Open(fileStore{path: link})
	_, err := p.Record("", "1-lodge", time.Second)
	saved, _ := os.ReadFile(target)
	if _, notALink := os.Readlink(link); err != nil || notALink != nil || !strings.Contains(string(saved), "1-lodge") {
		t.Errorf("got %v and %v, and the target holds %q", err, notALink, saved)
	}
}

func TestATimeThatNamesNoModStandsUntilItIsBeaten(t *testing.T) {
	p, _ := Open(storeWith(t, `{"format": 1, "best_ms": {"mod/8-shed": 9000}}`))
	isBest, err := p.Record("/a", "8-shed", 12*time.Second)
	if best, _ := p.Best("/a", "8-shed"); isBest || err != nil || best != 9*time.Second {
		t.Errorf("after a slower win, the best is %v: %v, %v", best, isBest, err)
	}
	if best, isWon := p.Best(Edited, "8-shed"); isWon {
		t.Errorf("edited trees have a mod's time, %v", best)
	}
}
