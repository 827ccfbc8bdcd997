package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/ecs/puzzle"
)

// This file has the buttons of a puzzle's header, and its keys. The editor claims most letters.

func puzzleHints() []ui.Hint {
	return []ui.Hint{
		{Key: "Space", Does: "run, pause"},
		{Key: "[ ]", Does: "page"},
		{Key: "Tab", Does: "buttons"},
		{Key: "?", Does: "hint"},
		{Key: "Esc", Does: "puzzles"},
		{Key: "1", Does: "slow"},
		{Key: "2", Does: "fast"},
		{Key: "3", Does: "to the end"},
		{Key: "< >", Does: "a step back, on"},
		{Key: "PgUp", Does: "a second back"},
		{Key: "G", Does: "profiler"},
		{For: ui.Gamepad, Key: "Select", Does: "buttons"},
		{For: ui.Gamepad, Button: ui.PadEast, Does: "puzzles"},
	}
}

func (s *solving) headerButtons(f *ui.Frame) {
	const mainWidth = 92 // For any of its labels, so that the other buttons stay put.
	if f.Next("Puzzles", &s.hud, false) || f.Pressed(ebiten.KeyEscape) {
		s.showList()
	}
	label, do := s.mainAction()
	if f.Toggle(label, s.hud.CutRight(mainWidth), s.Paused && s.canRun()) || f.Pressed(ebiten.KeySpace) {
		do()
	}
	s.hud.CutRight(4)
	if f.Last("To the end", &s.hud, false) || f.Pressed(ebiten.Key3) {
		s.skipToEnd()
	}
	if f.Last("Fast", &s.hud, s.fast) || f.Pressed(ebiten.Key2) {
		s.fast, s.Slowdown = !s.fast, 1
	}
	if f.Last("Slow", &s.hud, s.Slowdown > 1) || f.Pressed(ebiten.Key1) || f.Typed(',') > 0 {
		s.toggleSlow()
	}
}

// mainAction is what there is to do next.
func (s *solving) mainAction() (label string, do func()) {
	switch {
	case s.verdict.Outcome == puzzle.Survived && s.next == "":
		return "All puzzles", s.showList
	case s.verdict.Outcome == puzzle.Survived:
		return "Next puzzle", func() { s.app.next = Puzzle(s.next) }
	case s.verdict.Outcome == puzzle.Failed:
		return "Run again", func() { s.playFrom(0) }
	case s.Paused:
		return "Run", s.togglePause
	}
	return "Pause", s.togglePause
}

func (s *solving) showList() { s.app.next = puzzleMenu(s.puzzle.Name) }

func (s *solving) isCloseUp() bool { return s.Following || s.steered }

// closeUpButton is for a house that is too long to make out whole.
func (s *solving) closeUpButton(f *ui.Frame) {
	isClose := s.isCloseUp()
	isChosen := isShown(s.panes.standing) && f.Last("Close up (6)", &s.panes.standing, isClose)
	if !isChosen && !f.Pressed(ebiten.Key6) {
		return
	}
	s.fit()
	s.Following = !isClose
	if s.Inspection() == nil {
		s.Select(s.keepers()[0])
	}
}

// shortcuts are the keys of the card's buttons, which work on any page, and a few that have no button.
func (s *solving) shortcuts(f *ui.Frame) {
	switch {
	case f.Pressed(ebiten.KeyP) && !s.isOver():
		s.togglePause()
	case f.Typed('.') > 0:
		s.takeOneStep()
	case f.Pressed(ebiten.Key4):
		s.replay()
	case f.Pressed(ebiten.Key5):
		s.showFailure()
	case f.Pressed(ebiten.Key7):
		s.inspectNext(false)
	case f.Typed('?') > 0:
		s.giveHint()
	case f.Pressed(ebiten.KeyF4):
		s.replaceTree(s.puzzle.Starting.XML)
	case f.Pressed(ebiten.KeyF7):
		s.replaceTree(s.saved().Solution)
	case f.Pressed(ebiten.KeyF8):
		s.replaceTree(s.draftSetAside())
	}
}
