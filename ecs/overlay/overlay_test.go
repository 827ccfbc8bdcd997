package overlay

import (
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
)

func TestTopWinsAndFoldersMerge(t *testing.T) {
	both := FS(
		fstest.MapFS{"d/b": {Data: []byte("top")}, "d/c": {}},
		fstest.MapFS{"d/a": {}, "d/b": {Data: []byte("bottom")}, "e/f": {}},
	)
	if names, _ := fs.Glob(both, "*/*"); !slices.Equal(names, []string{"d/a", "d/b", "d/c", "e/f"}) {
		t.Errorf("lists %v", names)
	}
	if data, _ := fs.ReadFile(both, "d/b"); string(data) != "top" {
		t.Errorf("reads %q", data)
	}
	if _, err := fs.Stat(both, "e/f"); err != nil {
		t.Error(err)
	}
}

func TestCapitalsMakeNoDifference(t *testing.T) {
	both := FS(
		fstest.MapFS{"Trees/Keeper.XML": {Data: []byte("top")}, "Trees/Mine.xml": {}},
		fstest.MapFS{"trees/keeper.xml": {Data: []byte("bottom")}},
	)
	if names, _ := fs.Glob(both, "*/*"); !slices.Equal(names, []string{"trees/Mine.xml", "trees/keeper.xml"}) {
		t.Errorf("lists %v", names)
	}
	if data, _ := fs.ReadFile(both, "trees/keeper.xml"); string(data) != "top" {
		t.Errorf("reads %q", data)
	}
}
