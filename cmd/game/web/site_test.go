package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// publish puts a page for some program in a folder, and returns the name of the packed file.
func publish(t *testing.T, dir string, program []byte) string {
	t.Helper()
	site, err := openSite(dir)
	if err != nil {
		t.Fatal(err)
	}
	if err := site.publish(program); err != nil {
		t.Fatal(err)
	}
	game, _ := newDownload(program)
	return game.File
}

func writeFiles(t *testing.T, dir string, contents map[string]string) {
	t.Helper()
	for name, text := range contents {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	slices.Sort(want)
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("the folder has %q (%v), want %q", got, err, want)
	}
}

func TestRebuildingRemovesOnlyTheOldBuild(t *testing.T) {
	const releasedPage = `<title>Loading Porta</title> <script src="wasm_exec.js"></script> await fetch("porta.wasm");`
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{
		"index.html": releasedPage, "porta.wasm": "", "wasm_exec.js": "", "notes.txt": "", "porta-0123abcd.bin": "",
	})
	var names []string
	for _, program := range []string{"first", "second", "second"} {
		name := publish(t, dir, []byte(program))
		wantFiles(t, dir, "index.html", name, "notes.txt", "porta-0123abcd.bin")
		names = append(names, name)
	}
	if names[0] == names[1] {
		t.Errorf("two builds are both called %s, so a cache could mix them", names[0])
	}
}

func TestFilesThatNoPageOfOursNamesAreKept(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"porta.wasm": "", "wasm_exec.js": ""})
	publish(t, dir, []byte("first"))
	wantFiles(t, dir, "index.html", publish(t, dir, []byte("second")), "porta.wasm", "wasm_exec.js")
}
