package session

import (
	"github.com/porta/porta/ai/rewind"
	"github.com/porta/porta/ecs"
)

// This file gives the debugger the world's past. A step that has been taken before is repeated
// by World.Step after the same commands, without Take.

// leastBytesPerAgent is under what any tree's agents take in a snapshot.
const leastBytesPerAgent = 80

func (s *Session) keepPast() {
	s.Past = rewind.New(s.game(), rewind.Options{})
	s.World.OnCommand(func(c ecs.Command) {
		if s.Past == nil || s.Past.IsRepeating() {
			return
		}
		redo := func() error { return s.World.Do(c) }
		if _, isEdit := c.(ecs.Reload); isEdit {
			s.Past.NoteEdit(redo)
		} else {
			s.Past.Note(redo)
		}
	})
}

func (s *Session) game() rewind.Game[ecs.Snapshot] {
	w := s.World
	return rewind.Game[ecs.Snapshot]{
		Snapshot: w.Snapshot, Restore: w.Restore, Now: w.Now,
		Step:     func() error { return s.unbudgeted(w.Step) },
		Estimate: func() int { return w.Population.Count() * leastBytesPerAgent },
	}
}

// unbudgeted repeats a step. If a budget cut it short the first time, a command has said how short.
func (s *Session) unbudgeted(step func() error) error {
	scheduler := &s.World.Trees.Scheduler
	budget := scheduler.Budget
	scheduler.Budget = 0
	defer func() { scheduler.Budget = budget }()
	return step()
}

// ShowRecording makes the timeline that of a recording, from the world as it is now up to a last step.
// Take must give each step's recorded commands, going by World.Now, and then step the world.
func (s *Session) ShowRecording(lastStep int) {
	game := s.game()
	game.Step = func() error { return s.unbudgeted(s.Take) }
	s.Past = rewind.New(game, rewind.Options{Recorded: lastStep})
	s.Past.Begin()
}

// A pair is a snapshot of the world and of something beside it.
type pair[S any, P sized[S]] struct {
	world ecs.Snapshot
	other S
}

type sized[S any] interface {
	*S
	Bytes() int
}

func (p *pair[S, P]) Bytes() int { return p.world.Bytes() + P(&p.other).Bytes() }

// RewindAlso has a session rewind something that its world's steps change, but that is kept outside
// the world. Call it before the first step.
func RewindAlso[S any, P sized[S]](s *Session, snapshot, restore func(*S) error) {
	world := s.game()
	both := func(first func(*ecs.Snapshot) error, second func(*S) error) func(*pair[S, P]) error {
		return func(p *pair[S, P]) error {
			if err := first(&p.world); err != nil {
				return err
			}
			return second(&p.other)
		}
	}
	s.Past = rewind.New(rewind.Game[pair[S, P]]{
		Snapshot: both(world.Snapshot, snapshot), Restore: both(world.Restore, restore),
		Step: world.Step, Now: world.Now, Estimate: world.Estimate,
	}, rewind.Options{})
}

// LookAhead takes a step and undoes it, so that a world which has just been loaded has what only a step
// notes, such as where its keepers look. Call it before the past or a recording begins.
func (s *Session) LookAhead() error {
	var now ecs.Snapshot
	if err := s.World.Snapshot(&now); err != nil {
		return err
	}
	_ = s.World.Step() // A fault is reported when the step is taken in earnest.
	return s.World.Restore(&now)
}

// Settle ends any seek, so that the world is at the step on the timeline. Call it before changing the world.
func (s *Session) Settle() {
	if err := s.FinishSeek(); err != nil {
		s.Notices.Fault(err)
	}
}

// TakeOver drops what came after the step on show, if the world has been rewound.
func (s *Session) TakeOver() {
	if s.Past != nil {
		s.Settle()
		s.Past.Cut()
	}
}

// WasRewound reports whether the run has ever gone back in time.
func (s *Session) WasRewound() bool { return s.Past != nil && s.Past.WasRewound() }
