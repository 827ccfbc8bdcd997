package scene

import (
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
	isBest bool // It beat an earlier solution on some measure.
	isTold bool // The player has seen the night end.
}

const (
	fastForward = 8
	// With more keepers than this, the tree starts with the figures of all, in place of one's results.
	mostFollowed = 2
)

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
	if keepers := run.Trees.Entities(puzzle.PlayerTree); len(keepers) <= mostFollowed {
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
}

func (s *solving) followEdit() {
	s.edited, s.trial = false, nil
	if s.canRun() {
		s.restart(s.puzzle.Seeds[0])
	} else {
		s.Seek(0)
	}
	if s.card.page == resultPage {
		s.card.turnTo(s.card.before)
	}
}

// begin scores the tree, if that is yet to be done, and reports whether it can be run.
// The night to watch is the first that it fails on.
func (s *solving) begin() bool {
	if !s.canRun() {
		s.Notices.Tell("The tree is unfinished. Mend its pink nodes first, or undo.")
		return false
	}
	if s.trial == nil {
		s.score()
		if s.trial != nil && !s.trial.Solved() && s.trial.Failure.Seed != s.run.Seed {
			s.restart(s.trial.Failure.Seed)
		}
	}
	return s.trial != nil
}

// score records a solution at once, since the player may not stay until dawn.
func (s *solving) score() {
	result, err := s.puzzle.Try(s.solution())
	if err == nil {
		s.trial = &trial{Result: result}
	}
	if wasSolved := s.saved().Solved(); err == nil && result.Solved() {
		s.trial.isBest, err = s.app.puzzles.Record(s.mods, s.puzzle.Name, s.solution().XML, result.Score)
		s.trial.isBest = s.trial.isBest && wasSolved
	}
	s.complain(err)
}

func (s *solving) isOver() bool { return s.run.Outcome() != puzzle.Playing }

func (s *solving) playFrom(step int) {
	if s.begin() {
		s.Seek(step)
		s.complain(s.FinishSeek())
		s.Paused = s.isOver()
	}
}

// replayFailure starts a moment before the trouble did.
func (s *solving) replayFailure() {
	const leadIn = ecs.StepsPerSecond
	began := s.trial.Failure.Step - 4*leadIn
	if s.trial.Failure.Cause == puzzle.DoorStayedShut {
		began = s.trial.Failure.ShutAt
	}
	s.fast = false
	s.playFrom(began - leadIn)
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
	s.trial.isTold = true
	s.card.turnTo(resultPage)
	if failure := s.verdict.Failure; failure != nil && !failure.Keeper.IsZero() {
		s.Select(failure.Keeper)
	}
}
