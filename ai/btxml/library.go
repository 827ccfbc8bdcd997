package btxml

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// Library is the compiled trees of a folder. It never changes.
type Library[A any] struct {
	roots map[string]*ai.Tree[A]
	// callees are the trees that only a caller can run, with the reasons.
	callees map[string]error
}

// LoadDir reads every *.xml file of a folder, each with its own includes. A
// fault in any is an error. It is no fault for a tree to read keys that a caller
// could supply, unless it is its file's main tree and the TreeNodesModel does not
// declare them as its ports.
func LoadDir[A any](fsys fs.FS, dir string, nodes ...ai.Node) (*Library[A], error) {
	l := newLoader(fsys, nodes)
	names, err := l.reader.xmlFiles(dir)
	if err != nil {
		l.problems.Add(diag.Pos{}, "cannot read the folder %s: %s", l.reader.name(dir), l.reader.whyNot(dir, err))
	}
	var tops []*file
	for _, name := range names[:min(len(names), MaxFiles+1)] { // One too many reports the limit.
		tops = append(tops, l.reader.readTop(path.Join(dir, name)))
	}
	definitions, results := l.definitions(), compileAll[A](l, tops...)
	if len(l.problems) > 0 {
		return nil, l.problems.Err()
	}
	library := &Library[A]{map[string]*ai.Tree[A]{}, map[string]error{}}
	for id, d := range definitions {
		if compiled := results[d]; compiled.err == nil {
			library.roots[id] = compiled.tree
		} else {
			var why diag.Problems
			why.Add(d.pos, "the tree %s cannot run by itself, since it needs keys from a caller; call it with a SubTree that gives them", id)
			why.Merge(compiled.err)
			library.callees[id] = why
		}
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
	problems.Add(diag.Pos{}, "there is no tree %q%s", id, hint(nil, id, l.IDs(), "the trees are"))
	return nil, problems
}
