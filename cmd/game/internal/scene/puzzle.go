package scene

import (
	"fmt"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/puzzle"
)

// solving is a puzzle being solved: the house, a card of text, and the editor.
type solving struct {
	*stage
	puzzle *puzzle.Puzzle
	next   string // The puzzle after, if any.
	mods   string // What it is saved under.
	editor *panel.Editor
	files  edit.Memory // What the editor reads.

	run     *puzzle.Run
	verdict puzzle.Verdict // As of this frame.
	trial   *trial         // Nil until the tree as it now is has been run.
	edited  bool           // Since the run was made.
	fast    bool

	panes      puzzlePanes
	tab        puzzleTab
	card       card
	hintsGiven int
}

// Puzzle opens a puzzle by its name or number.
func Puzzle(name string) Opener {
	return func(a *app) (scene, error) {
		found, err := a.Assets.FindPuzzle(name)
		if err != nil {
			return nil, err
		}
		trouble := a.openPuzzles()
		s := &solving{puzzle: found, next: a.Assets.PuzzleAfter(found.Name), mods: a.Assets.PuzzleMods()}
		s.openEditor(a.puzzles.Of(s.mods, found.Name).Draft)
		tree := s.solution()
		if !s.canRun() {
			tree = found.Starting // There has to be a house to look at.
		}
		run, err := found.Start(tree, found.Seeds[0])
		if err != nil {
			return nil, err
		}
		s.stage = newStage(a, run.World)
		s.fitsOneRow = true
		s.watch(run)
		s.complain(trouble)
		return s, nil
	}
}

func (s *solving) complain(trouble error) {
	if trouble != nil {
		s.Notices.Tell(trouble.Error())
	}
}

func (s *solving) title() string {
	state := [...]string{puzzle.Playing: "puzzle", puzzle.Survived: "solved", puzzle.Failed: "not solved"}
	return fmt.Sprintf("Porta: %s, %s", s.puzzle.Title, state[s.verdict.Outcome])
}

// reload takes in the puzzle as it now is, and keeps the editor with its undo.
func (s *solving) reload() {
	// The game's own trees have to be reloaded too, and have no place in this world.
	s.World = ecs.NewWorld(ecs.Config{Workers: 1})
	s.reloadTrees()
	s.World.Close()
	s.World = s.run.World

	found, err := s.app.Assets.FindPuzzle(s.puzzle.Name)
	if err != nil {
		s.Notices.Tell("The puzzle was not reloaded:\n" + err.Error())
		return
	}
	s.puzzle, s.edited = found, true
	s.hintsGiven = min(s.hintsGiven, len(found.Hints))
	s.fitEditor()
}

func (s *solving) update(f *ui.Frame) {
	if s.edited {
		s.followEdit()
	}
	s.hurry(f.Elapsed)
	s.followVerdict()

	area := s.frame(f, puzzleHints()...)
	s.headerButtons(f)
	s.shortcuts(f)
	s.layOut(f, area)
	s.complain(s.FinishSeek()) // A night is short enough to cross in a frame.
	s.updateEditor(f)
	s.updateCard(f)
	s.updateHouse(f)
	s.updateTabs(f)
}

func (s *solving) draw(c *paint.Canvas) {
	if isShown(s.panes.house) {
		s.drawWorld(c)
		c.Within(s.panes.house, func() { s.drawMarks(c) })
	}
	c.Fill(s.panes.ground, paint.Panel)
	s.drawFrame(c)
	s.drawStanding(c)
	if isShown(s.panes.card) {
		s.card.draw(c)
	}
}
