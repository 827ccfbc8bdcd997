package treecmd

import (
	"io/fs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ecs/overlay"
)

// CheckFile reports every fault of a tree file and its includes. For a file under
// a folder named trees, an include that is not on disk is looked for in builtIn,
// as it is when the folder above is run as a mod.
func CheckFile[A any](path string, builtIn fs.FS, nodes ...ai.Node) error {
	folder, err := openFolderOf(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	fsys := folder.FS()
	if folder.isMod {
		fsys = overlay.FS(fsys, builtIn)
	}
	name := func(path string) string {
		if _, err := folder.Lstat(path); err != nil {
			if _, err := fs.Stat(fsys, path); err == nil {
				return "(built-in)/" + path
			}
		}
		return folder.asTyped(path)
	}
	return btxml.Check[A](btxml.WithNames(fsys, name), folder.file, nodes...)
}
