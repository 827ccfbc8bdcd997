package btxml

import (
	"io/fs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// Index tells where the trees of a folder are defined, by the rules of [LoadDir]. It works for trees with faults.
type Index struct{ loader *loader }

// Definition is a <BehaviorTree>, as seen by whoever runs or calls it.
type Definition struct {
	Path string
	Pos  diag.Pos
	// Ports are those that a model declares, with their defaults as values.
	Ports []ai.Attr

	builder *builder
}

// ReadIndex reads a folder and its includes.
func ReadIndex(fsys fs.FS, dir string) Index {
	l := newLoader(fsys, nil)
	l.openFolder(dir)
	return Index{l}
}

// Files lists the paths of all that were read.
func (x Index) Files() []string { return x.loader.reader.paths() }

// IDs lists the trees, sorted.
func (x Index) IDs() []string { return x.loader.ids() }

// IsCalled reports whether another file includes or calls a tree, so that it need not be able to run by itself.
func (x Index) IsCalled(id string) bool {
	r, ok := x.loader.roots[id]
	return ok && r.file.isIncluded || x.loader.calledIDs()[id]
}

// Root is the tree that an agent runs when given an ID.
func (x Index) Root(id string) (Definition, bool) {
	r, ok := x.loader.roots[id]
	if !ok {
		return Definition{}, false
	}
	b := x.loader.builderFor(r.view)
	return Definition{r.file.path, r.pos, b.portsOfTree(id), b}, true
}

// Callee is the tree that a SubTree in this one means by an ID.
func (d Definition) Callee(id string) (Definition, bool) {
	found, _, from := d.builder.resolve(id)
	if found == nil {
		return Definition{}, false
	}
	return Definition{found.file.path, found.pos, d.builder.portsOfTree(id), from}, true
}
