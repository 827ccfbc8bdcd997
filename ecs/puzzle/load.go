package puzzle

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/ai/btxml"
	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ai/files"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/level"
)

// Load reads and checks a puzzle file and its trees, which lie beside it. Faults call each
// file locate(path), or by its path if locate is nil. The error is a [diag.Problems].
func Load(fsys fs.FS, file string, locate func(path string) string) (*Puzzle, error) {
	if locate == nil {
		locate = path.Clean
	}
	folder, err := fs.Sub(fsys, path.Dir(file))
	if err != nil {
		return nil, diag.Problems{{Pos: diag.Start(locate(file)), Message: "cannot read the puzzle: " + err.Error()}}
	}
	p := &Puzzle{Folder: folder, locate: func(name string) string { return locate(path.Join(path.Dir(file), name)) }}
	r := &reader{Puzzle: p, seeds: defaultSeeds}
	p.Level, err = level.LoadWith(fsys, file, locate(file), checkKeeperTree, r.settings())
	if err != nil {
		return nil, err
	}
	if err := r.checkWhole(diag.Start(locate(file))); err != nil {
		return nil, err
	}
	for seed := range uint64(r.seeds) {
		p.Seeds = append(p.Seeds, seed+1)
	}
	if err := r.readTrees(); err != nil {
		return nil, err
	}
	return p, nil
}

func checkKeeperTree(id string) error {
	if id != PlayerTree {
		return fmt.Errorf("a puzzle's keepers run the player's tree; write %s in place of %q", PlayerTree, id)
	}
	return nil
}

// readTrees checks the palette, the ghost's tree and the starting tree.
func (r *reader) readTrees() error {
	leaves := r.Leaves()
	var problems diag.Problems
	read := func(v level.Value, name string) []byte {
		data, err := files.Read(r.Folder, name, MaxBytes+1)
		if err != nil {
			problems.Add(v.Pos(), "cannot read %s: %v; put the tree file beside the puzzle",
				r.locate(name), files.Cause(err))
		}
		return data
	}
	read(r.ghost, r.ghostFile)
	r.Starting = Solution{Name: r.locate(r.start.String()), XML: read(r.start, r.start.String())}
	problems.Merge(r.readPalette(leaves))
	if len(problems) > 0 {
		return problems.Err()
	}
	run, err := r.Start(r.Starting, r.Seeds[0])
	if err != nil {
		return err
	}
	defer run.Close()
	problems.Merge(r.checkGhostLetters(run.Ghost.Nodes()))
	problems.Merge(r.checkSubtrees(leaves))
	return problems.Err()
}

// checkGhostLetters catches a ghost that would find nothing to slam, and leave a puzzle that any tree solves.
func (r *reader) checkGhostLetters(nodes []ai.NodeInfo) error {
	var problems diag.Problems
	// What is no capital letter may be part of a {key}, and gets the benefit of the doubt.
	onMap := func(letter rune) bool { return letter < 'A' || letter > 'Z' || r.Lettered[letter-'A'] != nil }
	for _, n := range nodes {
		for _, a := range n.Attrs {
			if n.ID == "PickDoor" && a.Port == "letters" && !strings.ContainsFunc(a.Value, onMap) {
				problems.Add(r.ghost.Pos(), "this ghost picks a door of %s (%v), and the map has none; "+
					"give a door such a letter",
					a.Value, n.Pos)
			}
		}
	}
	return problems.Err()
}

func (r *reader) readPalette(leaves []ai.Node) error {
	known := []string{OwnSubtrees}
	for _, n := range slices.Concat(ai.Builtins(), leaves) {
		if n.Category() != ai.Declaration {
			known = append(known, n.ID)
		}
	}
	var problems diag.Problems
	for _, word := range r.nodes {
		if id := word.String(); !slices.Contains(known, id) {
			problems.Add(word.Pos(), `unknown node %q%s ("game nodes" lists them; a subtree goes after "subtrees:")`,
				id, problems.SuggestOrList(id, known, "use"))
		} else if !slices.Contains(r.Palette.Nodes, id) {
			r.Palette.Nodes = append(r.Palette.Nodes, id)
		}
	}
	for _, word := range r.subtrees {
		if len(r.Palette.Subtrees) == maxSubtrees {
			problems.Add(word.Pos(), "the palette has more than %d subtrees, which is the limit; remove some",
				maxSubtrees)
			break
		}
		r.Palette.Subtrees = append(r.Palette.Subtrees, word.String())
	}
	return problems.Err()
}

// checkSubtrees makes sure that the starting tree's file can call each subtree of the palette.
func (r *reader) checkSubtrees(leaves []ai.Node) error {
	var problems diag.Problems
	for _, word := range r.subtrees {
		nodes := append(leaves, ai.AnyKey())
		_, err := btxml.Load[ecs.Agent](r.folderWith(r.Starting), solutionFile, word.String(), nodes...)
		if err != nil {
			problems.Add(word.Pos(), "the starting tree cannot call %s; have it include the file that defines it (%v)",
				word, err)
		}
	}
	return problems.Err()
}
