package treecmd

import (
	"io/fs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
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
	if folder.isMod {
		return btxml.Check[A](folder.over(builtIn), folder.file, nodes...)
	}
	return btxml.CheckAlone[A](folder.over(builtIn), folder.file, nodes...)
}
