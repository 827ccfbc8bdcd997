package scene

import (
	"cmp"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/porta/porta/ai/rewind"
	"github.com/porta/porta/cmd/game/internal/session"
	"github.com/porta/porta/ecs"
	"github.com/porta/porta/ecs/puzzle"
)

// This file runs the night that the player watches. It is always one that is scored, so an edit starts it afresh.

// A trial is how the tree did on all the nights.
type trial struct {
	puzzle.Result
	isBest  bool               // It beat an earlier solution on some measure.
	isTold  bool               // The player has seen the night end.
	busiest []puzzle.NodeCalls // At that end.
}

const (
	slowMotion, fastForward = 4, 8
	// More keepers than this are a crowd: the tree starts with the figures of all, in place of one's results.
	fewKeepers = 2
)

func (s *solving) keepers() []ecs.Entity { return s.run.Trees.Entities(puzzle.PlayerTree) }

// watch sets the session, which is new, to a run that has yet to start.
func (s *solving) watch(run *puzzle.Run) {
	s.run, s.verdict, s.Paused, s.Editor = run, run.Verdict(), true, s.editor
	s.ProfilerKey = ebiten.KeyF24 // Out of the way: here the profiler is the card's page of calls.
	s.Take = func() error {
		err := run.Step()
		s.Paused = s.Paused || run.Outcome() != puzzle.Playing
		return err
	}
	game := rewind.Game[puzzle.Snapshot]{Snapshot: run.Snapshot, Restore: run.Restore, Step: s.Take, Now: run.Now}
	s.Past = rewind.New(game, rewind.Options{})
	if keepers := s.keepers(); len(keepers) <= fewKeepers {
		s.Select(keepers[0])
	}
}

// restart goes to the start of a night, with the tree as it now is.
func (s *solving) restart(seed uint64) {
	run, err := s.puzzle.Start(s.solution(), seed)
	if err != nil {
		s.complain(err)
		return
	}
	old := s.Session
	old.World.Close()
	s.Session = newStage(s.app, run.World).Session
	s.Notices, s.Slowdown, s.Frames = old.Notices, old.Slowdown, old.Frames
	s.watch(run)
	s.Following = old.Following
}

func (s *solving) followEdit() {
	s.edited, s.trial = false, nil
	if s.canRun() {
		s.restart(s.puzzle.Seeds[0])
	} else {
		s.Seek(0)
	}
	if s.tab == resultTab {
		s.turnTo(storyTab)
	}
}

// begin scores the tree, if that is yet to be done, and reports whether it can be run.
// The night to watch is the one that the result is about.
func (s *solving) begin() bool {
	if !s.canRun() {
		s.Notices.Tell("The tree is unfinished. Mend its pink nodes first, or undo.")
		s.reveal(s.panes.tree, treeTab)
		return false
	}
	if s.trial != nil {
		return true
	}
	s.score()
	if s.trial != nil && s.trial.Seed != s.run.Seed {
		s.restart(s.trial.Seed)
	}
	return s.trial != nil
}

// score records a solution at once, since the player may not stay until dawn.
func (s *solving) score() {
	result, err := s.puzzle.Try(s.solution())
	if err != nil {
		s.complain(err)
		return
	}
	s.trial = &trial{Result: result}
	if !result.Solved() {
		return
	}
	wasSolved := s.saved().Solved()
	isBest, err := s.app.puzzles.Record(s.mods, s.puzzle.Name, s.solution().XML, result.Score)
	s.trial.isBest = isBest && wasSolved
	s.complain(err)
}

func (s *solving) isOver() bool { return s.run.Outcome() != puzzle.Playing }

func (s *solving) playFrom(step int) {
	if !s.begin() {
		return
	}
	s.Seek(step)
	s.complain(s.FinishSeek())
	s.Paused = s.isOver()
	// An upright screen finds room for the house over the tree, now that there is a night to watch.
	if screen := s.app.screen; screen.W >= screen.H {
		s.reveal(s.panes.house, houseTab)
	}
}

func (s *solving) togglePause() {
	if s.Paused {
		s.playFrom(s.Goal())
	} else {
		s.Paused = true
	}
}

func (s *solving) toggleSlow() {
	s.fast = false
	if s.Slowdown > 1 {
		s.Slowdown = 1
	} else {
		s.Slowdown = slowMotion
	}
}

func (s *solving) takeOneStep() {
	if !s.isOver() && s.begin() {
		s.Paused = true
		s.TakeStep()
	}
}

// failure is nil until the player has seen the night lost.
func (s *solving) failure() *puzzle.Failure {
	if s.trial == nil || !s.trial.isTold {
		return nil
	}
	return s.trial.Failure
}

// replay starts a moment before the trouble did, or at nightfall if there was none.
func (s *solving) replay() {
	const leadIn, lastStretch = ecs.StepsPerSecond, 5 * ecs.StepsPerSecond
	s.fast = false
	switch failure := s.failure(); {
	case failure == nil:
		s.playFrom(0)
	case failure.Cause == puzzle.DoorStayedShut:
		s.playFrom(failure.ShutAt - leadIn)
	default:
		s.playFrom(failure.Step - lastStretch)
	}
}

// showFailure goes to the tree, at the step that the failure's message is about.
func (s *solving) showFailure() {
	if failure := s.failure(); failure != nil {
		s.Seek(cmp.Or(failure.Clue, failure.Step))
		s.reveal(s.panes.tree, treeTab)
	}
}

func (s *solving) skipToEnd() {
	if !s.begin() {
		return
	}
	for left := s.run.Haunt.Night().Dawn; left > 0 && !s.isOver(); left-- {
		s.TakeStep()
	}
}

// hurry takes the steps that fast-forward adds to a frame.
func (s *solving) hurry(elapsed time.Duration) {
	const longestFrame = 4 * session.StepTime
	extra := (fastForward - 1) * min(elapsed, longestFrame) / session.StepTime
	for ; s.fast && !s.Paused && extra > 0; extra-- {
		s.TakeStep()
	}
}

// followVerdict turns to the result when the night ends, and to the keeper who is to blame.
func (s *solving) followVerdict() {
	wasOver := s.verdict.Outcome != puzzle.Playing
	s.verdict = s.run.Verdict()
	if wasOver || !s.isOver() || !s.canRun() {
		return
	}
	if s.trial == nil { // A screenshot takes its steps without asking.
		s.score()
	}
	if s.trial == nil || s.trial.isTold {
		return
	}
	s.trial.isTold, s.trial.busiest = true, s.run.Busiest()
	s.turnTo(resultTab)
	if failure := s.verdict.Failure; failure != nil && !failure.Keeper.IsZero() {
		s.Select(failure.Keeper)
	}
}
