package files_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/porta/porta/ai/files"
)

func TestListLeavesOutWhatEditorsLeave(t *testing.T) {
	folder := fstest.MapFS{}
	for _, name := range []string{"a.xml", "B.XML", "._a.xml", ".#a.xml", "#a.xml", "~$a.xml", "a.xml~", "a.txt", "dir.xml/c"} {
		folder[name] = &fstest.MapFile{}
	}
	if names, err := files.List(folder, ".", ".xml"); err != nil || !slices.Equal(names, []string{"B.XML", "a.xml"}) {
		t.Errorf("got %v, %v", names, err)
	}
}

func contents(t *testing.T, dir string) (all []string) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		all = append(all, entry.Name()+"="+string(data))
	}
	return all
}

func TestFilesAreReplacedAllOrNone(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("there is no /dev/full")
	}
	dir := t.TempDir()
	if err := files.Write(filepath.Join(dir, "a"), []byte("old")); err != nil {
		t.Fatal(err)
	}
	var pending []*files.Pending
	for _, path := range []string{filepath.Join(dir, "a"), "/dev/full"} {
		p, err := files.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		p.WriteString("new")
		pending = append(pending, p)
	}
	err := files.Commit(pending...)
	for _, p := range pending {
		p.Discard()
	}
	if got := contents(t, dir); err == nil || !strings.Contains(err.Error(), "/dev/full") || !slices.Equal(got, []string{"a=old"}) {
		t.Errorf("got %v and %v", err, got)
	}
}

func TestALinkStaysAndItsTargetIsWritten(t *testing.T) {
	dir := t.TempDir()
	if os.Symlink("target", filepath.Join(dir, "link")) != nil {
		t.Skip("links cannot be made here")
	}
	for _, text := range []string{"first", "second"} { // At first the link leads nowhere.
		err := files.Write(filepath.Join(dir, "link"), []byte(text))
		if got := contents(t, dir); err != nil || !slices.Equal(got, []string{"link=" + text, "target=" + text}) {
			t.Errorf("got %v and %v", err, got)
		}
	}
}
