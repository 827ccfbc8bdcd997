package scene

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel"
	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/puzzle"
)

// solving is a puzzle being solved: the house and a card of text, beside the editor.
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
	s.puzzle, s.edited, s.hintsGiven = found, true, min(s.hintsGiven, len(found.Hints))
	s.fitEditor()
}

// Below this size, which is about the least window's, the key hints give way.
const roomyWidth, roomyHeight = 1000, 560

func (s *solving) update(f *ui.Frame) {
	if s.edited {
		s.followEdit()
	}
	area := f.Screen
	s.header = area.CutTop(headerHeight)
	s.hud, s.hints = s.header.Inset(12, 8), ui.HintBar{}
	if area.W >= roomyWidth && area.H >= roomyHeight && !f.ByTouch() {
		s.hints.Cut(f, &area, puzzleHints())
	}
	s.controls(f)
	s.Timeline(f, &area)
	s.complain(s.FinishSeek()) // A night is short enough to cross in a frame.
	s.hurry(f.Elapsed)
	s.followVerdict()

	column := area.CutLeft(min(area.W*0.39, 620))
	s.Layout(f, &area)
	plan := s.puzzle.Plan
	house := column.CutTop(min(column.W*float64(plan.Height)/float64(plan.Width)+20, column.H*0.44))
	s.updateCard(f, column)
	s.look(f, house, f.Drag(house))
	s.click(f, false)
}

func puzzleHints() []ui.Hint {
	return []ui.Hint{
		{Key: "Space", Does: "run, pause"}, {Key: "1", Does: "slow"}, {Key: "2", Does: "fast"}, {Key: "3", Does: "to the end"},
		{Key: "< >", Does: "a step back, on"}, {Key: "PgUp", Does: "a second back"}, {Key: "?", Does: "hint"},
		{Key: "G", Does: "profiler"}, {Key: "Tab", Does: "read on"}, {Key: "F4", Does: "start over"}, {Key: "Esc", Does: "puzzles"},
	}
}

const slowMotion = 4

// controls handles the header's buttons and their keys.
func (s *solving) controls(f *ui.Frame) {
	if f.Next("Puzzles", &s.hud, false) || f.Pressed(ebiten.KeyEscape) {
		s.app.next = puzzleMenu(s.puzzle.Name)
	}
	if f.Last("To the end", &s.hud, false) || f.Typed('3') > 0 {
		s.skipToEnd()
	}
	if f.Last("Fast", &s.hud, s.fast) || f.Typed('2') > 0 {
		s.fast, s.Slowdown = !s.fast, 1
	}
	if isSlow := s.Slowdown > 1; f.Last("Slow", &s.hud, isSlow) || f.Typed('1', ',') > 0 {
		s.fast, s.Slowdown = false, slowMotion
		if isSlow {
			s.Slowdown = 1
		}
	}
	label, do := s.mainAction()
	if f.Last(label, &s.hud, s.Paused && s.canRun()) || f.Pressed(ebiten.KeySpace) {
		do()
	}
	if f.Pressed(ebiten.KeyP) && !s.isOver() {
		do()
	}
	if f.Typed('.') > 0 && !s.isOver() && s.begin() {
		s.Paused = true
		s.TakeStep()
	}
}

// mainAction is what there is to do next.
func (s *solving) mainAction() (label string, do func()) {
	switch {
	case s.verdict.Outcome == puzzle.Survived:
		return s.onward()
	case s.verdict.Outcome == puzzle.Failed:
		return "Run again", func() { s.playFrom(0) }
	case !s.Paused:
		return "Pause", func() { s.Paused = true }
	}
	return "Run", func() { s.Paused = !s.begin() }
}

func (s *solving) onward() (label string, do func()) {
	if s.next == "" {
		return "All puzzles", func() { s.app.next = puzzleMenu(s.puzzle.Name) }
	}
	return "Next puzzle", func() { s.app.next = Puzzle(s.next) }
}

func (s *solving) draw(c *paint.Canvas) {
	s.drawWorld(c)
	c.Within(s.camera.Viewport, func() { s.drawMarks(c) })
	s.drawFrame(c)
	s.drawStanding(c)
	s.card.draw(c)
}
