package btxml

import (
	"cmp"
	"io/fs"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// Source is a tree file, or a Groot2 project (.btproj). Includes may not leave FS.
type Source struct {
	FS   fs.FS
	Path string
	// Dir, if set, is a folder that the file belongs to, as in [LoadDir].
	// Faults in its other files count only if their trees are called.
	Dir string
}

// Load reads a file or a project, and compiles the tree of that ID. An empty id means
// main_tree_to_execute, or else the file's lone tree. A fault in any tree is an error.
func Load[A any](fsys fs.FS, path, id string, nodes ...ai.Node) (*ai.Tree[A], error) {
	l := newLoader(fsys, nodes)
	top, own := l.open(Source{FS: fsys, Path: path})
	compileAll[A](l, own)
	l.partsPlanned = 0 // The chosen tree has been counted once already.
	return compileChosen[A](l, top, own, id)
}

// Check reports the faults in a file and its includes.
func Check[A any](fsys fs.FS, path string, nodes ...ai.Node) error {
	l := newLoader(fsys, nodes)
	check[A](l, Source{FS: fsys, Path: path})
	return l.err()
}

// CheckAlone is [Check] for a file that is run by itself, and so has to say
// which of its trees is the main one. A project need not.
func CheckAlone[A any](fsys fs.FS, path string, nodes ...ai.Node) error {
	_, err := Review[A](Source{FS: fsys, Path: path}, nodes...)
	return err
}

// Review is [CheckAlone] that also warns of what loads and has no effect.
// A file in a Dir needs no main tree.
func Review[A any](source Source, nodes ...ai.Node) (warnings diag.Problems, err error) {
	l := newLoader(source.FS, nodes)
	top := check[A](l, source)
	if !l.isProject && len(l.ids()) > 1 && top.mainID() == "" && !top.broken {
		l.reportNoneChosen(top)
	}
	return l.warnings.Sorted(), l.err()
}

func check[A any](l *loader, source Source) *file {
	top, own := l.open(source)
	if len(l.definitions) == 0 && !top.broken {
		l.reportNoTrees(top)
	}
	compileAll[A](l, own)
	return top
}

func compileChosen[A any](l *loader, top *file, own []*file, id string) (*ai.Tree[A], error) {
	l.checkMain(top)
	chosen := cmp.Or(id, top.mainID())
	if chosen == "" && top.isProject() && len(l.ids()) == 1 {
		chosen = l.ids()[0]
	}
	if chosen == "" && l.stubs.Assume {
		chosen = l.assumeMain(top)
	}
	if r, ok := l.rootOf(chosen, top); ok {
		compiled := compile[A](l, l.plan(r, noKey))
		if err := l.err(); err != nil {
			return nil, err
		}
		return compiled.tree, nil
	}
	switch {
	case top.broken || id == "" && top.main.Value != "": // Already reported.
	case len(l.definitions) == 0:
		l.reportNoTrees(top)
	case id != "":
		l.problems.Add(top.pos, "there is no tree %q%s", id, diag.SuggestOrList(id, l.ids(), "the trees here are"))
	default:
		l.reportNoneChosen(top)
	}
	compileAll[A](l, own) // Choosing may not be all that is needed.
	return nil, l.err()
}

func (l *loader) reportNoTrees(f *file) {
	l.problems.Add(f.pos, "the file has no tree, and a %s only describes nodes; add a <%s>", modelTag, treeTag)
}

func (l *loader) reportNoneChosen(f *file) {
	l.problems.Add(f.pos, `none of the trees is chosen: %s; pick one, or add %s="..." to <root>`,
		diag.List(l.ids()), mainAttr)
}
