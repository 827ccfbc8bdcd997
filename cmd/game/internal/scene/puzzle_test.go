package scene

import (
	"bytes"
	"errors"
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"github.com/porta/porta/ai/edit"
	"github.com/porta/porta/ai/panel/ui"
	"github.com/porta/porta/assets"
	"github.com/porta/porta/ecs/puzzle"
)

// A shelf is a store that outlasts a run of the game.
type shelf struct {
	data []byte
}

func (s *shelf) SetAside() (string, error) { return "", errors.ErrUnsupported }

func (s *shelf) Read() ([]byte, error) {
	if s.data == nil {
		return nil, fs.ErrNotExist
	}
	return s.data, nil
}

func (s *shelf) Write(data []byte) error {
	s.data = data
	return nil
}

// A solver is a visitor who has come for the puzzles.
type solver struct{ *visitor }

func newSolver(t *testing.T, store *shelf, device ui.Device, size screenSize, first Opener) solver {
	return solver{visit(t, size, device, func(a *app) (scene, error) {
		a.PuzzleStore = store
		return first(a)
	})}
}

func (u solver) solving() *solving { return sceneAs[*solving](u.visitor) }

// leastSideways is 680 by 400 in logical pixels.
func leastSideways() screenSize { return screenSize{612, 360} }

// openPuzzle runs the game on a puzzle, and returns a function that shows a frame.
func openPuzzle(t *testing.T, store *shelf, name string) (*solving, func()) {
	u := newSolver(t, store, ui.Keyboard, leastSideways(), Puzzle(name))
	return u.solving(), func() {
		u.Wait(1)
		u.check()
	}
}

func (s *solving) node(index int) *edit.Node { return s.editor.Outline(puzzle.PlayerTree).Nodes[index] }

func TestAPuzzleIsFailedMendedSolvedAndRemembered(t *testing.T) {
	store := &shelf{}
	s, frame := openPuzzle(t, store, "1")
	s.skipToEnd()
	frame()
	if s.tab != resultTab || !s.Paused || !strings.HasPrefix(s.card.entries[1].text, "Door A was shut") {
		t.Fatalf("after a failure the card has %+v", s.card.entries)
	}
	s.replay()
	if shut := s.trial.Failure.ShutAt; s.Paused || s.World.Now() != shut-60 {
		t.Errorf("the door was shut at %d, and the replay starts at %d", shut, s.World.Now())
	}

	must(t, s.editor.Add(edit.Beside(s.node(4)), s.editor.Kind("OpenMyDoor")))
	frame()
	if s.World.Now() != 0 || s.tab != storyTab {
		t.Errorf("after an edit the night is at step %d, and the card on page %d", s.World.Now(), s.tab)
	}
	s.fast = true
	s.playFrom(0)
	for range 200 {
		frame()
	}
	if s.title() != "Porta: The Door, solved" || s.World.Now() != s.World.Haunt.Night().Dawn {
		t.Fatalf("%s, at step %d", s.title(), s.World.Now())
	}
	solution := s.solution().XML
	s.replaceTree(s.puzzle.Starting.XML)

	s, frame = openPuzzle(t, store, "1")
	if s.differsFrom(s.puzzle.Starting.XML) || !bytes.Equal(s.saved().Solution, solution) {
		t.Errorf("after starting over, the game has kept %+v", s.saved())
	}
	s.app.next = puzzleMenu("")
	frame()
	if list := s.app.scene.(*puzzleList); list.title() != "Porta: puzzles, 1 of 11 solved" || list.current != 1 {
		t.Errorf("%s, on row %d", list.title(), list.current)
	}
}

func TestAnUnfinishedTreeIsKeptAndNotRun(t *testing.T) {
	store := &shelf{}
	s, _ := openPuzzle(t, store, "1")
	must(t, s.editor.Delete(s.node(4)))
	draft := s.solution().XML
	s, frame := openPuzzle(t, store, "1")
	s.skipToEnd()
	frame()
	if s.differsFrom(draft) || s.World.Now() != 0 || len(s.node(3).Faults) == 0 {
		t.Errorf("at step %d, the tree is %s", s.World.Now(), s.solution().XML)
	}
}

func TestTheNightOnShowIsTheOneThatFailsHoweverItIsRewound(t *testing.T) {
	names, err := puzzle.Names(assets.FS())
	must(t, err)
	for _, name := range names {
		s, frame := openPuzzle(t, &shelf{}, name)
		s.skipToEnd()
		s.reload()
		frame()
		s.skipToEnd()
		s.playFrom(s.World.Now() / 3)
		s.skipToEnd()
		s.turnTo(callsTab)
		frame()
		want := puzzle.Verdict{Outcome: puzzle.Failed, Score: s.trial.Score, Failure: s.trial.Failure}
		calls := 0
		for _, n := range s.run.Busiest() {
			calls += int(n.Calls)
		}
		if !reflect.DeepEqual(s.verdict, want) || calls != want.Score.Calls {
			t.Errorf("%s shows %+v with %d calls, and was scored %+v", name, s.verdict, calls, want)
		}
		for _, id := range s.puzzle.Palette.Subtrees {
			if s.editor.Kind(id).Category == "" {
				t.Errorf("%s does not offer %s", name, id)
			}
		}
	}
}

func TestHintsComeOneAtATime(t *testing.T) {
	s, frame := openPuzzle(t, &shelf{}, "1")
	for _, want := range []int{1, 2, 3, 3} {
		s.giveHint()
		frame()
		if len(s.card.entries) != want {
			t.Errorf("%d hints are on show, and not %d", len(s.card.entries), want)
		}
	}
}
