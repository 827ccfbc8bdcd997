package edit

import (
	"io/fs"

	"github.com/porta/porta/ai"
)

// Game runs the trees. A btsys.System is one, and [Funcs] makes another.
type Game interface {
	// Leaves lists the game's own nodes and declarations.
	Leaves() []ai.Node
	// Load takes in a folder of trees. After an error, nothing may have changed.
	Load(fsys fs.FS, dir string) error
}

// Funcs is a Game of some leaves and a function that loads.
func Funcs(leaves []ai.Node, load func(fs.FS) error) Game { return funcs{leaves, load} }

type funcs struct {
	leaves []ai.Node
	load   func(fs.FS) error
}

func (f funcs) Leaves() []ai.Node               { return f.leaves }
func (f funcs) Load(fsys fs.FS, _ string) error { return f.load(fsys) }
