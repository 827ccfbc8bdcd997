package btxml

import (
	"cmp"
	"io/fs"

	"github.com/porta/porta/ai"
)

// Load reads a file and its includes, which may not leave fsys, and compiles
// the tree of that ID. An empty id means the file's main_tree_to_execute, or
// else its lone tree. A fault in any of their trees is an error.
func Load[A any](fsys fs.FS, path, id string, nodes ...ai.Node) (*ai.Tree[A], error) {
	l := newLoader(fsys, nodes)
	f := l.reader.readTop(path)
	compileAll[A](l, f)
	return root[A](l, f, id)
}

// LoadStubbed is [Load] for a dry run. It asks stub for each leaf that is not
// built in; stub's error says why there is none. Trees that the chosen one does
// not call are not compiled, so their leaves need no stubs.
func LoadStubbed[A any](fsys fs.FS, path, id string, stub func(id string) (ai.Node, error)) (*ai.Tree[A], error) {
	l := newLoader(fsys, nil)
	l.stub = stub
	return root[A](l, l.reader.readTop(path), id)
}

// Check reports the faults that [LoadDir] would find in a file and its includes.
func Check[A any](fsys fs.FS, path string, nodes ...ai.Node) error {
	l := newLoader(fsys, nodes)
	checkFile[A](l, path)
	return l.problems.Err()
}

// CheckAlone is [Check] for a file that is run by itself, and so has to say
// which of its trees is the main one.
func CheckAlone[A any](fsys fs.FS, path string, nodes ...ai.Node) error {
	l := newLoader(fsys, nodes)
	f := checkFile[A](l, path)
	if ids := l.builderFor(f).treeIDs; len(ids) > 1 && f.mainID() == "" && !f.broken {
		l.reportNoneChosen(f, ids)
	}
	return l.problems.Err()
}

func checkFile[A any](l *loader, path string) *file {
	f := l.reader.readTop(path)
	if len(l.definitions()) == 0 && !f.broken {
		l.reportNoTrees(f)
	}
	compileAll[A](l, f)
	return f
}

// root compiles the chosen tree of a file that has been read.
func root[A any](l *loader, f *file, id string) (*ai.Tree[A], error) {
	l.definitions()
	l.partsBuilt, l.partsPlanned = 0, 0 // The tree may have been counted once already.
	b := l.builderFor(f)
	b.checkMain()
	if d := b.trees[cmp.Or(id, f.mainID())]; d != nil {
		compiled := compile[A](l, b.plan(d, noKey))
		if len(l.problems) == 0 {
			return compiled.tree, nil
		}
		return nil, l.problems.Err()
	}
	switch {
	case f.broken || id == "" && f.main.Value != "": // Already reported.
	case len(b.trees) == 0:
		l.reportNoTrees(f)
	case id != "":
		l.problems.Add(f.pos, "there is no tree %q%s", id, hint(nil, id, b.treeIDs, "the trees here are"))
	default:
		l.reportNoneChosen(f, b.treeIDs)
	}
	compileAll[A](l, f) // Choosing may not be all that is needed.
	return nil, l.problems.Err()
}

func (l *loader) reportNoTrees(f *file) {
	l.problems.Add(f.pos, "the file has no tree, and a %s only describes nodes; add a <%s>", modelTag, treeTag)
}

func (l *loader) reportNoneChosen(f *file, ids []string) {
	l.problems.Add(f.pos, `none of the trees is chosen: %s; pick one, or add %s="..." to <root>`, list(ids), mainAttr)
}
