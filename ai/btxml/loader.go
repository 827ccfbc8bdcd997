package btxml

import (
	"io/fs"
	"slices"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/diag"
)

// A loader is the state of one load.
type loader struct {
	reader   *reader
	problems diag.Problems
	nodes    map[string]ai.Node
	nodeIDs  []string
	stub     func(id string) (ai.Node, error) // Nil if unknown leaves are faults.

	partsBuilt, partsPlanned int
	overLimit                bool
}

func newLoader(fsys fs.FS, own []ai.Node) *loader {
	l := &loader{nodes: map[string]ai.Node{}, nodeIDs: []string{string(ai.SubTreeNode)}}
	l.reader = newReader(fsys, &l.problems)
	for _, n := range slices.Concat(ai.Builtins(), own) {
		if _, taken := l.nodes[n.ID]; taken {
			l.problems.Add(diag.Pos{}, "two nodes have the ID %q; give yours another", n.ID)
		} else if n.ID == "" {
			l.problems.Add(diag.Pos{}, "a node has no ID; make it with a function such as ai.Action")
		} else {
			l.nodes[n.ID], l.nodeIDs = n, append(l.nodeIDs, n.ID)
		}
	}
	return l
}

// exceed reports a limit. Only the first is reported, and it ends all work.
func (l *loader) exceed(pos diag.Pos, format string, args ...any) {
	if !l.overLimit {
		l.problems.Add(pos, format, args...)
	}
	l.overLimit = true
}

func (l *loader) spend(spent *int, parts int, pos diag.Pos) {
	if *spent += parts; *spent > MaxParts {
		l.exceed(pos, "the trees have more than %d nodes and ports in all with their subtrees expanded, which is the limit; use fewer or smaller trees", MaxParts)
	}
}

// definitions returns the tree that each ID means, among all files read. A file
// may replace a tree that it includes; any other repeat is a fault.
func (l *loader) definitions() map[string]*definition {
	byID := map[string]*definition{}
	for _, f := range l.reader.files {
		for _, d := range f.trees {
			if earlier := byID[d.id]; earlier != nil && !f.reaches[earlier.file] {
				l.problems.Add(d.pos, "the tree %s is already defined at %v; rename one", d.id, earlier.pos)
			}
			if _, taken := l.nodes[d.id]; taken {
				l.problems.Add(d.attr("ID").Pos, "the tree %s has the name of a node; give it another ID", d.id)
			}
			byID[d.id] = d
		}
	}
	return byID
}

// checkMain reports a main tree that does not exist.
func (b *builder) checkMain() {
	if main := b.file.main; main.Value != "" && b.trees[main.Value] == nil && !b.file.broken {
		b.problems.Add(main.Pos, "%s names the unknown tree %q%s", mainAttr, main.Value, hint(b.problems, main.Value, b.treeIDs, "the trees here are"))
	}
}
