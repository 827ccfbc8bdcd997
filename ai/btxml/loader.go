package btxml

import (
	"io/fs"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// A loader is the state of one load.
type loader struct {
	reader             *reader
	problems, warnings diag.Problems
	nodes              map[string]ai.Node
	nodeIDs            []string
	isBuiltin          map[string]bool
	declarations       []ai.Node
	sharedTypes        map[root][]ai.Node // Declarations for a tree, from the others.
	describedTrees     map[string]ai.Node // Those of another game's model.

	stubs      Stubs // Its Leaf is nil if unknown leaves are faults.
	assumed    diag.Problems
	hasAssumed map[string]bool

	// isProject lets trees call those of files that they do not include.
	isProject   bool
	definitions map[string][]*definition // By ID: the original, then its replacements.
	roots       map[string]root
	models      map[string][]*file // By tree: the files whose model declares its ports.
	sortedIDs   []string

	builders map[viewpoint]*builder
	chain    []*definition // The trees being built, outermost first.
	// aside holds the faults of a project's other files, which count only for those in needed.
	aside  diag.Problems
	needed map[*file]bool

	partsBuilt, partsPlanned int
	overLimit                bool
}

func newLoader(fsys fs.FS, own []ai.Node) *loader {
	l := &loader{
		nodes: map[string]ai.Node{}, nodeIDs: []string{string(ai.SubTreeNode)}, definitions: map[string][]*definition{},
		roots: map[string]root{}, models: map[string][]*file{},
		builders: map[viewpoint]*builder{}, needed: map[*file]bool{},
		isBuiltin: map[string]bool{}, describedTrees: map[string]ai.Node{}, hasAssumed: map[string]bool{},
		sharedTypes: map[root][]ai.Node{},
	}
	l.reader = newReader(fsys, &l.problems, &l.warnings)
	for _, n := range ai.Builtins() {
		l.nodes[n.ID] = n
		l.nodeIDs = append(l.nodeIDs, n.ID)
		l.isBuiltin[n.ID] = true
	}
	for _, n := range own {
		l.addOwn(n)
	}
	return l
}

func (l *loader) addOwn(n ai.Node) {
	_, taken := l.nodes[n.ID]
	switch {
	case n.Category() == ai.Declaration:
		l.declarations = append(l.declarations, n)
	case n.ID == "":
		l.problems.Add(diag.Pos{}, "a node has no ID; make it with a function such as ai.Action")
	case n.Category() == ai.SubTreeNode && n.Children == nil:
		l.describedTrees[n.ID] = ai.Modelled(n.ID, ai.ActionNode, n.Ports())
	case taken && (!l.isBuiltin[n.ID] || IsReserved(n.ID)):
		l.problems.Add(diag.Pos{}, "two nodes have the ID %q; give yours another", n.ID)
	default:
		l.nodes[n.ID] = n
		l.nodeIDs = append(l.nodeIDs, n.ID)
		l.isBuiltin[n.ID] = false
	}
}

// open reads a source. It returns its file, and all the files that are its own concern.
func (l *loader) open(source Source) (top *file, own []*file) {
	top = l.reader.readTop(source.Path)
	own, l.isProject = slices.Clone(l.reader.files), top.isProject() || source.Dir != ""
	for _, f := range own {
		l.needed[f] = true
	}
	if source.Dir != "" {
		l.reader.problems, l.reader.warnings = &l.aside, new(diag.Problems)
		l.reader.readFolder(source.Dir)
	}
	l.index(&l.aside)
	return top, own
}

// openFolder reads a whole folder as one project.
func (l *loader) openFolder(dir string) {
	l.isProject = true
	l.reader.readFolder(dir)
	l.index(&l.problems)
}

// err is the faults of the load, or nil.
func (l *loader) err() error {
	names := map[string]bool{}
	for f := range l.needed {
		names[l.reader.name(f.path)] = true
	}
	problems := slices.Clone(l.problems)
	for _, p := range l.aside {
		if names[p.Pos.File] {
			problems = append(problems, p)
		}
	}
	return problems.Err()
}

// exceed reports a limit. Only the first is reported, and it ends all work.
func (l *loader) exceed(pos diag.Pos, format string, args ...any) {
	if !l.overLimit {
		l.problems.Add(pos, format, args...)
	}
	l.overLimit = true
}

func (l *loader) spend(spent *int, parts int, pos diag.Pos) {
	*spent += parts
	if *spent > MaxParts {
		l.exceed(pos, "the trees have more than %d nodes and ports in all with their subtrees expanded, "+
			"which is the limit; use fewer or smaller trees", MaxParts)
	}
}

// checkMain reports a main tree that does not exist.
func (l *loader) checkMain(f *file) {
	if _, exists := l.rootOf(f.main.Value, f); f.main.Value != "" && !exists && !f.broken {
		l.problems.Add(f.main.Pos, "%s names the unknown tree %q%s", mainAttr, f.main.Value,
			l.problems.SuggestOrList(f.main.Value, l.ids(), "the trees here are"))
	}
}
