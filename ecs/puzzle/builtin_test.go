package puzzle_test

import (
	"os"
	"slices"
	"testing"

	"github.com/porta/porta/ai"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func builtIn(name string) *puzzle.Puzzle {
	return must(puzzle.Load(assets.FS(), puzzle.Path(name), nil))
}

func reference(name string) puzzle.Solution {
	return puzzle.Solution{Name: name + ".xml", XML: must(os.ReadFile("testdata/solutions/" + name + ".xml"))}
}

// With -v, this prints what each reference solution scores.
func TestEachPuzzleIsSolvedByItsReferenceAlone(t *testing.T) {
	names := must(puzzle.Names(assets.FS()))
	if len(names) < 10 {
		t.Fatal("too few puzzles:", names)
	}
	for i, name := range names {
		t.Run(name, func(t *testing.T) {
			p := builtIn(name)
			if p.Idea == "" || len(p.Story) == 0 || len(p.Hints) < 3 {
				t.Error("it lacks an idea, a story or three hints")
			}
			result := must(p.Try(reference(name)))
			t.Logf("reference: %v; par: %v", result.Score, p.Par)
			if !result.Solved() || !result.Score.Meets(p.Par) || result.Fault != nil {
				t.Errorf("the reference does not meet par: %v, %v", result.Failure, result.Fault)
			}
			wantFailure(t, p, p.Starting)
			if i > 0 {
				offerEverything(p)
				wantFailure(t, p, reference(names[i-1]))
			}
		})
	}
}

func wantFailure(t *testing.T, p *puzzle.Puzzle, s puzzle.Solution) {
	t.Helper()
	result := must(p.Try(s))
	t.Logf("%s: %v", s.Name, result.Failure)
	if result.Solved() || result.Failure.Cause == puzzle.GhostFault || result.Fault != nil {
		t.Errorf("%s should break a rule, and with no fault: %v", s.Name, result.Fault)
	}
}

// offerEverything makes a tree fail for what it does, and not for its nodes.
func offerEverything(p *puzzle.Puzzle) {
	world := ecs.NewWorld(ecs.Config{Workers: 1})
	defer world.Close()
	for _, n := range slices.Concat(ai.Builtins(), world.Trees.Leaves()) {
		p.Palette.Nodes = append(p.Palette.Nodes, n.ID)
	}
	p.Palette.Subtrees = []string{"GoAndOpen"}
}
