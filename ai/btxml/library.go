package btxml

import (
	"io/fs"
	"maps"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// Library is the compiled trees of a folder. It never changes.
type Library[A any] struct {
	// Files are the paths of all that were read.
	Files []string
	// Texts has each one's bytes as they were read, and Name what errors call it; see [WithNames].
	Texts map[string]string
	Name  func(path string) string
	// Warnings tell of what loaded and has no effect, such as a port that a subtree never uses.
	Warnings diag.Problems

	roots map[string]*ai.Tree[A]
	// callees are the trees that only a caller can run, with the reasons.
	callees map[string]error
}

// LoadDir reads every *.xml file and Groot2 project of a folder, with their includes.
// Trees can call each other without including each other. A fault in any is an error.
// It is no fault for a tree to read keys that a caller could supply, unless it is
// its file's main tree and the TreeNodesModel does not declare them as its ports.
func LoadDir[A any](fsys fs.FS, dir string, nodes ...ai.Node) (*Library[A], error) {
	l := newLoader(fsys, nodes)
	l.openFolder(dir)
	results := compileAll[A](l, l.reader.files)
	if err := l.err(); err != nil {
		return nil, err
	}
	library := &Library[A]{
		Files: l.reader.paths(), Texts: l.reader.texts, Name: l.reader.name, Warnings: l.warnings.Sorted(),
		roots: map[string]*ai.Tree[A]{}, callees: map[string]error{},
	}
	for id, r := range l.roots {
		compiled, ok := results[r]
		if !ok { // The file that adopted it as its main tree is only an include.
			compiled = compile[A](l, l.plan(r, anyKey))
		}
		if compiled.err == nil {
			library.roots[id] = compiled.tree
			continue
		}
		var why diag.Problems
		why.Add(r.pos, "the tree %s cannot run by itself, since it needs keys from a caller; "+
			"call it with a SubTree that gives them", id)
		why.Merge(compiled.err)
		library.callees[id] = why
	}
	if err := l.err(); err != nil {
		return nil, err
	}
	return library, nil
}

// IDs lists, sorted, the trees that can run as a root.
func (l *Library[A]) IDs() []string { return slices.Sorted(maps.Keys(l.roots)) }

// Tree returns the tree of that ID, the same one each time.
func (l *Library[A]) Tree(id string) (*ai.Tree[A], error) {
	if tree := l.roots[id]; tree != nil {
		return tree, nil
	}
	if why := l.callees[id]; why != nil {
		return nil, why
	}
	var problems diag.Problems
	problems.Add(diag.Pos{}, "there is no tree %q%s", id, diag.SuggestOrList(id, l.IDs(), "the trees are"))
	return nil, problems
}
