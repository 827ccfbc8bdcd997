package puzzle

import (
	"io/fs"
	"testing/fstest"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/overlay"
)

// Limits on a solution, far above any par.
const (
	MaxBytes = 256 << 10
	MaxNodes = 500 // With its subtrees expanded.
)

// Solution is a tree file, whose main tree the keepers run. It may include the files of [Puzzle.Folder].
type Solution struct {
	Name string // What faults call it.
	XML  []byte
}

// solutionFile is where a solution seems to be, among the puzzle's files.
const solutionFile = "(solution).xml"

func (p *Puzzle) folderWith(s Solution) fs.FS {
	return btxml.WithNames(overlay.FS(fstest.MapFS{solutionFile: {Data: s.XML}}, p.Folder), func(name string) string {
		if name == solutionFile {
			return s.fileName()
		}
		return p.locate(name)
	})
}

func (s Solution) fileName() string {
	if s.Name == "" {
		return "solution.xml"
	}
	return s.Name
}

// Check says why a solution cannot be run, as a [diag.Problems] with each fault on its node, or returns nil.
func (p *Puzzle) Check(s Solution) error {
	_, err := p.compile(s, p.Leaves())
	return err
}

// Leaves describes the nodes and keys that a solution is compiled with, for an editor. They cannot be run.
func (p *Puzzle) Leaves() []ai.Node {
	world := p.newWorld(ecs.Config{Workers: 1})
	defer world.Close()
	return world.Trees.Leaves()
}

func (p *Puzzle) compile(s Solution, leaves []ai.Node) (*ai.Tree[ecs.Agent], error) {
	var problems diag.Problems
	start := diag.Start(s.fileName())
	if len(s.XML) > MaxBytes {
		problems.Add(start, "the file is larger than %d KiB, which is the limit for a solution", MaxBytes>>10)
		return nil, problems
	}
	tree, err := btxml.Load[ecs.Agent](p.folderWith(s), solutionFile, "", leaves...)
	if err != nil {
		return nil, err
	}
	switch nodes := tree.Nodes(); {
	case len(nodes) > MaxNodes:
		problems.Add(start, "the tree has %d nodes with its subtrees expanded, and the limit is %d; remove some",
			len(nodes), MaxNodes)
	case nodes[0].Pos.File != start.File:
		problems.Add(start, "the main tree is in another file; write one of your own in this one")
	default:
		problems = p.Palette.check(nodes, leaves)
	}
	return tree, problems.Err()
}

// nodesUsed counts those written in the solution's own file. A subtree's count once, however often it is called.
func nodesUsed(nodes []ai.NodeInfo) int {
	written := map[diag.Pos]bool{}
	for _, n := range nodes {
		if n.Pos.File == nodes[0].Pos.File {
			written[n.Pos] = true
		}
	}
	return len(written)
}
