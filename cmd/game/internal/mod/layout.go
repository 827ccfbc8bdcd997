package mod

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
)

// checkLayout refuses a mod that has tree files but none where they are read, as
// when it is unpacked one folder too deep. It would run as if there were no mod.
func checkLayout(mod fs.FS, dir string) error {
	const mostEntries = 10_000
	if entries, _ := fs.ReadDir(mod, ecs.TreeDir); hasTree(entries) {
		return nil
	}
	seen := 0
	return fs.WalkDir(mod, ".", func(name string, entry fs.DirEntry, err error) error {
		lower := strings.ToLower(name)
		switch seen++; {
		case seen > mostEntries:
			return fs.SkipAll
		case err != nil || name != "." && entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case strings.HasSuffix(lower, ".xml") || strings.HasSuffix(lower, ".xml"+level.Extension):
			return fmt.Errorf("%s would not be read: a mod's trees go straight in %s, and end in .xml",
				filepath.Join(dir, name), filepath.Join(dir, ecs.TreeDir))
		}
		return nil
	})
}

func hasTree(entries []fs.DirEntry) bool {
	for _, entry := range entries {
		if strings.EqualFold(path.Ext(entry.Name()), ".xml") {
			return true
		}
	}
	return false
}
