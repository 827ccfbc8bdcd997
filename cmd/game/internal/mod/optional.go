package mod

import (
	"io/fs"
	"path"
	"slices"

	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ecs"
)

// loadWithoutOptionalTrees is for a mod that fails to load. It may know nothing of the keepers that
// no level needs, and have taken their names or changed what they call. It reports whether that was all.
func (a *Assets) loadWithoutOptionalTrees(world *ecs.World) bool {
	var builtIn []string
	for _, name := range []string{"bellringer.xml", "hothead.xml"} {
		if file := path.Join(ecs.TreeDir, name); a.Locate(file) == file {
			builtIn = append(builtIn, name)
		}
	}
	return a.mods != nil && builtIn != nil && world.LoadTrees(btxml.WithNames(unlisting{a.FS, builtIn}, a.Locate)) == nil
}

// unlisting leaves some names out of its folders.
type unlisting struct {
	fs.FS
	names []string
}

func (u unlisting) Stat(name string) (fs.FileInfo, error) { return fs.Stat(u.FS, name) }

func (u unlisting) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(u.FS, dir)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return slices.Contains(u.names, e.Name()) }), err
}
